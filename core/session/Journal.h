#pragma once

#include "core/client/Client.h"
#include "core/session/Entry.h"
#include "core/session/Faults.h"
#include "core/session/Pauses.h"
#include "core/session/StateCheck.h"

#include <deque>
#include <functional>
#include <map>

class QTemporaryFile;

namespace ps::streaming {
class SnapshotStore;
}

namespace ps::session {

class Checkpoint;

/// The events that were applied, and enough copies of the state to go back to any of them quickly.
///
/// It keeps no landblock snapshots: those come from a bounded store, or are built again. When it outgrows its limit,
/// the oldest events move to a temporary file. They can no longer be visited, but are still saved in a recording.
class Journal {
public:
    static constexpr std::size_t defaultLimit = std::size_t{48} << 20;

    explicit Journal(const std::shared_ptr<const world::Assets>& assets, std::size_t byteLimit = defaultLimit);
    ~Journal();

    /// Only before any landblock is built: the events so far must give the same states.
    void setAssets(const std::shared_ptr<const world::Assets>& assets);

    const client::Client& client() const { return m_client; }

    /// The earliest state that can be visited. Entries run from the one after it to last().
    client::EventNumber earliest() const { return m_earliest; }
    client::EventNumber last() const { return m_earliest + static_cast<client::EventNumber>(m_entries.size()); }
    bool holds(client::EventNumber number) const { return number > earliest() && number <= last(); }
    const Entry& operator[](client::EventNumber number) const { return m_entries[number - m_earliest - 1]; }

    /// The last event applied by then.
    client::EventNumber numberAt(client::Time time) const;

    std::size_t bytes() const { return m_bytes; }
    std::size_t limit() const { return m_limit; }

    /// Numbers the event, applies it to the state after last(), and writes it down. If a rule throws, the
    /// state is put back and the event is skipped, here and whenever it is passed again.
    const Entry& apply(client::ClientState& head, client::Event event);

    /// Makes `state`, which is one of this journal's, the state after another event. Sends nothing.
    void moveTo(client::ClientState& state, client::EventNumber number) const;

    /// Whether moveTo() has a copy of the state after that event to start from.
    bool hasCheckpointAt(client::EventNumber number) const;

    /// Every event since the session began. Throws Error if some were lost.
    void forEachEvent(const std::function<void(const client::Event&)>& visit) const;

    /// Of the state after a tick, once a second. A long session keeps them further apart.
    const std::vector<StateCheck>& checks() const { return m_checks; }

    const std::vector<FaultChange>& faultChanges() const { return m_faultChanges; }
    void noteFaults(FaultChange change) { m_faultChanges.push_back(std::move(change)); }

    /// Of a recording, those that were made while it was recorded.
    const Pauses& pauses() const { return m_pauses; }
    void notePaused(bool paused, client::Time now) { m_pauses.setPaused(paused, now); }

private:
    client::Effects applyOrSkip(client::ClientState& head, const client::Event& event);
    void addCheck(const client::ClientState& state);
    void addCheckpoint(const client::ClientState& state);
    void spillOldest();
    void restore(client::ClientState& state, const Checkpoint& checkpoint) const;
    void reapply(client::ClientState& state, const client::Event& event) const;

    client::Client m_client;
    std::unique_ptr<streaming::SnapshotStore> m_snapshots;
    std::deque<Entry> m_entries;
    std::deque<std::unique_ptr<const Checkpoint>> m_checkpoints;
    std::map<client::EventNumber, std::string> m_skipped; ///< With what was thrown.
    std::vector<StateCheck> m_checks;
    std::int64_t m_ticksBetweenChecks = 30;
    std::vector<FaultChange> m_faultChanges;
    Pauses m_pauses;
    client::EventNumber m_earliest = 0;
    std::size_t m_bytes = 0;
    std::size_t m_limit;
    int m_work = 0; ///< Since the last checkpoint.
    std::unique_ptr<QTemporaryFile> m_spill;
    std::string m_spillFailure;
};

} // namespace ps::session
