#pragma once

#include "core/client/ClientState.h"
#include "core/client/session/FaultInjector.h"
#include "core/client/session/Journal.h"
#include "core/client/session/Source.h"
#include "core/streaming/Streamer.h"

#include <QElapsedTimer>

#include <atomic>

namespace ps::client {

/// The one door: gathers events from the source, the workers and the user in a queue, applies them at the head of
/// the journal when asked to, and does the work that they call for. For the GUI thread.
///
/// The functions that give an Entry apply one event, and give null if there is none to apply yet.
class Pipeline : public QObject {
    Q_OBJECT

public:
    Pipeline(std::shared_ptr<const world::Assets> assets, std::unique_ptr<Source> source, std::size_t historyLimit);

    const std::shared_ptr<const world::Assets>& assets() const { return m_assets; }
    Source& source() const { return *m_source; }
    const Journal& journal() const { return m_journal; }
    const ClientState& head() const { return m_head; }
    std::vector<Event> waiting() const;

    /// Whether time is the wall clock's. Otherwise it passes only by ticks, and builds are applied in the order in
    /// which they were requested, all before the next tick.
    bool realTime() const;
    Time now() const;

    RequestId post(Command command);

    /// The teleport's next stage, else the front of the queue.
    const Entry* applyWaiting();

    /// Whether simulated time has to stand still for a worker or the viewport.
    bool holdsTime() const;
    const Entry& applyTick();

    /// The next event of a capture or recording.
    const Entry* applyReplayed();
    bool replayEnded() const { return m_replayEnded; }

    void setUploadsReported(bool reported);
    std::vector<world::SnapshotPtr> awaitedUploads() const;
    void reportUploaded(const world::LandblockSnapshot& snapshot);

    const Faults& faults() const { return m_injector.faults(); }
    void setFaults(const Faults& faults);

signals:
    /// There may be something to apply.
    void stirred();

private:
    void enqueue(Happening what);
    void releaseHeld();
    void takeBuild(const streaming::Build& build);
    void admitNextBuild();
    const Entry* applyRecorded();
    std::optional<Effects> effectsWithSecret(const Event& event);
    const Entry& apply(Event event);
    void carryOut(const Effect& effect);

    std::shared_ptr<const world::Assets> m_assets;
    std::unique_ptr<Source> m_source;
    Journal m_journal;
    ClientState m_head;
    std::deque<Event> m_queue;
    RequestId m_lastPosted = RequestId::None;
    std::map<RequestId, Command> m_secrets; ///< Queued lines that may hold a password, as they were typed.
    FaultInjector m_injector;
    QElapsedTimer m_clock;

    /// Jobs that are neither cancelled nor admitted. Only on simulated time does a finished one wait here.
    std::map<streaming::JobId, std::optional<streaming::Build>> m_outstanding;
    std::map<LandblockId, streaming::JobId> m_awaitedUploads;
    std::atomic<bool> m_uploadsReported = false; ///< Workers read it, to decode images only for a viewport.

    std::optional<Event> m_nextRecorded;
    bool m_replayEnded = false;

    streaming::Streamer m_streamer; ///< Last, so that its workers stop first.
};

} // namespace ps::client
