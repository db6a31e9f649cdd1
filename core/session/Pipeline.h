#pragma once

#include "core/client/ClientState.h"
#include "core/client/login/ServerTiming.h"
#include "core/session/FaultInjector.h"
#include "core/session/Journal.h"
#include "core/session/Patcher.h"
#include "core/session/Preloader.h"
#include "core/session/Source.h"
#include "core/streaming/Streamer.h"

#include <QElapsedTimer>

#include <atomic>

namespace ps::session {

/// The one door: gathers events from the source, the workers and the user in a queue, applies them at the head of
/// the journal when asked to, and does the work that they call for. For the GUI thread.
///
/// The functions that give an Entry apply one event, and give null if there is none to apply yet.
class Pipeline : public QObject {
    Q_OBJECT

public:
    Pipeline(std::shared_ptr<const world::Assets> assets, std::unique_ptr<Source> source, std::size_t historyLimit,
             std::function<client::Time()> wallClock = {});

    const std::shared_ptr<const world::Assets>& assets() const { return m_assets; }

    /// Both are for before the first event.
    void layOver(std::shared_ptr<const dat::Overlay> overlay);
    void keepPatchesIn(const QString& folder);

    Source& source() const { return *m_source; }
    const Journal& journal() const { return m_journal; }
    const client::ClientState& head() const { return m_head; }

    std::vector<client::Event> waiting(std::size_t atMost) const;
    std::size_t waitingCount() const;
    const std::deque<client::Event>& queue() const { return m_queue; }

    /// Knows the entry that the event at that place in waiting() will become. Empty if there is no such place.
    std::function<bool(const Entry&)> recogniserOf(std::size_t place) const;

    /// Whether time is the wall clock's. Otherwise it passes only by ticks, and builds are applied in the order in
    /// which they were requested, all before the next tick.
    bool realTime() const;
    client::Time now() const;

    /// Tells the journal, so that timings can leave pauses out.
    void notePaused(bool paused);

    client::RequestId post(client::Command command);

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
    void eventsWaiting();
    void assetsChanged();

private:
    void enqueue(client::Happening what);
    void takeMessage(const net::Message& message);
    void obey(const Patcher::Orders& orders, const net::Message* message = nullptr);
    void takeFigures();
    void releaseHeld();
    void noteFaults();
    void takeBuild(const streaming::Build& build);
    void admitNextBuild();
    const Entry* applyRecorded();
    std::optional<client::Effects> effectsWithSecret(const client::Event& event);
    const Entry& apply(client::Event event);
    void carryOut(const client::Effect& effect);

    std::shared_ptr<const world::Assets> m_assets;
    std::unique_ptr<Source> m_source;
    Journal m_journal;
    client::ClientState m_head;
    std::deque<client::Event> m_queue;
    std::size_t m_dequeued = 0;
    client::ServerTiming m_timing; ///< As it will be once the queue is applied.
    std::optional<double> m_lastClockReading;
    client::RequestId m_lastPosted = client::RequestId::None;
    std::map<client::RequestId, client::Command>
        m_secrets; ///< Queued lines that may hold a password, as they were typed.
    std::optional<Patcher> m_patcher;
    Preloader m_preloader;
    FaultInjector m_injector;
    Faults m_notedFaults;
    QElapsedTimer m_clock;
    std::function<client::Time()> m_wallClock; ///< Read in its place, if there is one.

    /// Jobs that are neither cancelled nor admitted. Only on simulated time does a finished one wait here.
    std::map<streaming::JobId, std::optional<streaming::Build>> m_outstanding;
    std::map<LandblockId, streaming::JobId> m_awaitedUploads;
    std::atomic<bool> m_uploadsReported = false; ///< Workers read it, to decode images only for a viewport.

    std::optional<client::Event> m_nextRecorded;
    bool m_replayEnded = false;

    streaming::Streamer m_streamer; ///< Last, so that its workers stop first.
};

} // namespace ps::session
