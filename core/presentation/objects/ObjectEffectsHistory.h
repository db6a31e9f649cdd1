#pragma once

#include "core/presentation/objects/ObjectEffects.h"

#include <QObject>

#include <deque>
#include <set>

namespace ps::session {
class Session;
struct Entry;
} // namespace ps::session

namespace ps::presentation {

/// The objects' effects at any moment of a session, the same however it is reached. For the GUI thread.
///
/// It follows the head of the journal, and keeps a copy of the effects wherever the journal keeps one of the state.
/// An earlier moment is played again from the copy before it. When the copies outgrow their limit they are thinned
/// out, which makes seeking slower but no less exact.
class ObjectEffectsHistory : public QObject {
    Q_OBJECT

public:
    /// The session must outlive it. The usual limit is 32 MiB, or half the size of a journal that is more than twice
    /// so.
    explicit ObjectEffectsHistory(const session::Session& session, std::optional<std::size_t> byteLimit = {});

    /// Those of the state on show. Good until the next event or seek.
    const ObjectEffects& shown();

    /// Of the copies.
    std::size_t bytes() const { return m_bytes; }

signals:
    /// As the moment on show passes it going forward.
    void sounded(const ps::effects::PlacedSound& sound);

    /// Once for each record.
    void damaged(const ps::world::Problem& problem);

private:
    struct Copy {
        ObjectEffects effects;
        std::size_t bytes = 0;

        client::EventNumber event() const { return effects.event(); }
    };

    void start();
    void pass(const session::Entry& entry);
    void followHead(client::EventNumber number);
    void stepHead(const client::ClientState& state);
    void keepCopy();
    ObjectEffects& pastAt(client::EventNumber number);

    /// Gives `visit` the state after each event that lies after `from`, up to `to`.
    template <class Visit>
    void forEachState(client::EventNumber from, client::EventNumber to, const Visit& visit) const;

    const session::Session& m_session;
    std::optional<std::size_t> m_limit;
    std::shared_ptr<const effects::EffectLibrary> m_library;
    ObjectEffects m_head;
    std::optional<ObjectEffects> m_past; ///< While what is on show is not the head.
    std::deque<Copy> m_copies;           ///< Oldest first.
    std::size_t m_bytes = 0;
    EffectNews m_news; ///< Of the event that was followed last.
    std::set<DataId> m_damaged;
};

} // namespace ps::presentation
