#include "core/session/Session.h"

#include "core/base/AwaitEvents.h"
#include "core/base/Format.h"
#include "core/client/login/LoginCommands.h"
#include "core/client/travel/TravelCommands.h"
#include "core/dat/GameData.h"
#include "core/session/Pipeline.h"
#include "core/session/Playhead.h"
#include "core/session/TickClock.h"
#include "core/world/Assets.h"

#include <QDeadlineTimer>
#include <QScopedValueRollback>
#include <QTimer>

namespace ps::session {
namespace {

using Finished = std::function<bool()>;

Session::Aspects aspectsOf(const Entry& entry) {
    Session::Aspects aspects = Session::History;
    const auto* const received = entry.event.as<client::event::Message>();
    const auto* const command = entry.event.as<client::Command>();
    if (entry.event.as<client::event::Tick>() != nullptr || (command != nullptr && command->kind().latestOnly)) {
        aspects |= Session::Motion;
    } else if (entry.event.as<client::event::BuildFinished>() != nullptr ||
               entry.event.as<client::event::Uploaded>() != nullptr) {
        aspects |= Session::Streaming | Session::Teleporting;
    } else if (received == nullptr || !received->message.is<net::UpdatePosition>()) {
        aspects |= Session::Things | Session::LoggingIn | Session::Teleporting;
    }
    if (entry.find<client::effect::Request>() != nullptr || entry.find<client::effect::Evicted>() != nullptr) {
        aspects |= Session::Streaming;
    }
    if (entry.find<client::effect::StageReached>() != nullptr) {
        aspects |= Session::Streaming | Session::Teleporting | Session::Motion;
    }
    return aspects;
}

bool reachesStage(const Entry& entry) {
    return entry.find<client::effect::StageReached>() != nullptr;
}

bool isEventful(const Entry& entry) {
    return !entry.idle();
}

} // namespace

struct Session::Parts {
    Parts(Session& owner, std::shared_ptr<const world::Assets> assets, std::unique_ptr<Source> source,
          std::size_t limit, std::function<client::Time()> wallClock)
        : session(owner),
          replay(source->hasEnd()),
          pipeline(std::move(assets), std::move(source), limit, std::move(wallClock)),
          playhead(pipeline.journal(), pipeline.head(), replay) {}

    /// Applies events until paused, `finished`, or out of things to do. On simulated time, ticks are among those only
    /// if `mayTick`.
    void runLive(const Finished& finished, bool mayTick) {
        limitQueue(finished);
        while (!playhead.paused() && !finished()) {
            const Entry* entry = pipeline.applyWaiting();
            if (entry == nullptr && (pipeline.realTime() ? clock.due() : mayTick && !pipeline.holdsTime())) {
                clock.take();
                entry = &pipeline.applyTick();
            }
            if (entry == nullptr) {
                return;
            }
            arriveAt(*entry);
            emit session.shown(*entry); // first, since a script may answer `applied` by seeking
            emit session.applied(*entry);
        }
    }

    /// In a pause, applies what the queue has no room for, and leaves the paused moment on show.
    void limitQueue(const Finished& finished) {
        queueOverflowed = queueOverflowed && playhead.paused();
        while (playhead.paused() && pipeline.queue().size() > queueLimit && !finished()) {
            if (!queueOverflowed) {
                queueOverflowed = true;
                emit session.warned(fmt::format("The pause holds {}, which is its limit. The oldest are being applied; "
                                                "the paused moment stays on show.",
                                                counted(static_cast<long long>(queueLimit), "event")));
            }
            playhead.stayBehind();
            dirty |= History;
            const Entry* const entry = pipeline.applyWaiting();
            if (entry == nullptr) {
                return;
            }
            emit session.applied(*entry);
        }
    }

    void readAhead(const Finished& finished) {
        while (!pipeline.replayEnded() && !finished()) {
            const Entry* const entry = pipeline.applyReplayed();
            dirty |= History;
            if (const auto drift = pipeline.source().checkForDrift(pipeline.head(), pipeline.replayEnded())) {
                emit session.warned(*drift);
            }
            if (entry == nullptr) {
                return;
            }
            emit session.applied(*entry);
        }
    }

    void playReplay(const Finished& finished, bool atOnce) {
        const Journal& journal = pipeline.journal();
        while (!playhead.paused() && !finished() && playhead.shown().event < journal.last()) {
            const Entry& entry = journal[playhead.shown().event + 1];
            if (entry.event.as<client::event::Tick>() != nullptr && !atOnce && !playhead.hasGoal()) {
                if (!clock.due()) {
                    return;
                }
                clock.take();
            }
            playhead.show(entry.event.number);
            arriveAt(entry);
            emit session.shown(entry);
        }
        if (!playhead.paused() && pipeline.replayEnded() && playhead.shown().event == journal.last()) {
            playhead.pause("End of the replay");
        }
    }

    void arriveAt(const Entry& entry) {
        dirty |= aspectsOf(entry);
        if (std::exchange(objectsShown, playhead.shown().objects.size()) != playhead.shown().objects.size()) {
            dirty |= Things;
        }
        playhead.arriveAt(entry);
        pipeline.notePaused(playhead.paused());
    }

    /// One turn of the event loop's worth.
    void pump() {
        if (running) {
            return;
        }
        {
            const QScopedValueRollback guard(running, true);
            const QDeadlineTimer slice(6); // ms, so that the window stays live while there is no end of work
            const Finished outOfTime = [&slice] { return slice.hasExpired(); };
            start();
            clock.update();
            if (replay) {
                playReplay(outOfTime, false);
                readAhead(outOfTime);
            } else {
                runLive(outOfTime, playhead.hasGoal());
            }
            if (outOfTime()) {
                soon.start();
            }
        }
        announce();
    }

    void start() {
        if (!std::exchange(started, true)) {
            pipeline.source().start();
        }
    }

    void announce() {
        const bool ticking = !playhead.paused() && (replay || pipeline.realTime());
        if (ticking != ticker.isActive()) {
            ticking ? ticker.start() : ticker.stop();
        }
        if (std::exchange(wasPaused, playhead.paused()) != playhead.paused()) {
            emit session.controlsChanged();
        }
        if (const Aspects aspects = std::exchange(dirty, {})) {
            emit session.changed(aspects);
        }
    }

    /// After the playhead was moved, paused or set running.
    void steered() {
        pipeline.notePaused(playhead.paused());
        dirty = Everything;
        clock.restart();
        soon.start();
        if (!running) {
            announce();
        }
    }

    Session& session;
    bool replay;
    Pipeline pipeline;
    Playhead playhead;
    TickClock clock;
    QTimer ticker;
    QTimer soon;
    Aspects dirty;
    std::size_t objectsShown = 0;
    std::size_t queueLimit = 0;
    bool queueOverflowed = false; ///< In this pause.
    bool started = false;
    bool running = false;
    bool wasPaused = false;
};

Session::Session(std::shared_ptr<const world::Assets> assets, std::unique_ptr<Source> source, SessionOptions options) {
    // A replay is no larger than its file allows, and all of it must stay in reach.
    const std::size_t usualLimit = source->hasEnd() ? std::numeric_limits<std::size_t>::max() : Journal::defaultLimit;
    m_parts = std::make_unique<Parts>(*this, std::move(assets), std::move(source),
                                      options.historyLimit.value_or(usualLimit), std::move(options.wallClock));
    Parts& parts = *m_parts;
    parts.queueLimit = options.queueLimit;
    parts.ticker.setTimerType(Qt::PreciseTimer);
    parts.ticker.setInterval(std::chrono::duration_cast<std::chrono::milliseconds>(client::tickLength));
    parts.soon.setSingleShot(true);
    connect(&parts.ticker, &QTimer::timeout, this, &Session::catchUp);
    connect(&parts.soon, &QTimer::timeout, this, &Session::catchUp);
    connect(&parts.pipeline, &Pipeline::eventsWaiting, this, [&parts] {
        parts.dirty |= History;
        if (!parts.soon.isActive()) {
            parts.soon.start();
        }
    });
    parts.soon.start();

    const Source& origin = parts.pipeline.source();
    if (origin.isOutsideServer() && origin.takesCommands() && !options.patchFolder.isEmpty()) {
        parts.pipeline.keepPatchesIn(options.patchFolder);
    } else {
        parts.pipeline.layOver(std::move(options.overlay));
    }
    connect(&parts.pipeline, &Pipeline::assetsChanged, this, &Session::assetsChanged);

    if (!origin.holdsEveryEvent()) {
        const dat::GameData& data = parts.pipeline.assets()->data();
        parts.pipeline.post(
            client::command::Begin{{.role = origin.traits().role,
                                    .choice = origin.takesCommands() ? options.choice : client::LoginPlan::Choice::Ask,
                                    .characterName = std::move(options.characterName),
                                    .portalIteration = data.iteration(dat::FileKind::Portal),
                                    .cellIteration = data.iteration(dat::FileKind::Cell),
                                    .languageIteration = data.iteration(dat::FileKind::Language)}});
        parts.pipeline.post(client::command::SetViewDistance{options.viewDistance});
    }
}

Session::~Session() = default;

const std::shared_ptr<const world::Assets>& Session::assets() const {
    return m_parts->pipeline.assets();
}

const Source& Session::source() const {
    return m_parts->pipeline.source();
}

Source& Session::source() {
    return m_parts->pipeline.source();
}

const Journal& Session::journal() const {
    return m_parts->pipeline.journal();
}

const client::ClientState& Session::state() const {
    return m_parts->playhead.shown();
}

const client::ClientState& Session::present() const {
    return m_parts->pipeline.head();
}

std::vector<client::Event> Session::waiting(std::size_t atMost) const {
    return m_parts->replay ? std::vector<client::Event>() : m_parts->pipeline.waiting(atMost);
}

std::size_t Session::waitingCount() const {
    return m_parts->replay ? 0 : m_parts->pipeline.waitingCount();
}

const client::Event* Session::findWaiting(const std::function<bool(const client::Event&)>& matches) const {
    const std::deque<client::Event>& queue = m_parts->pipeline.queue();
    const auto found = std::ranges::find_if(queue, matches);
    return m_parts->replay || found == queue.end() ? nullptr : &*found;
}

client::RequestId Session::post(client::Command command) {
    return m_parts->replay ? client::RequestId::None : m_parts->pipeline.post(std::move(command));
}

client::Time Session::now() const {
    return m_parts->pipeline.now();
}

void Session::catchUp() {
    m_parts->pump();
}

float Session::tickFraction() const {
    return m_parts->ticker.isActive() ? m_parts->clock.fraction() : 1;
}

bool Session::runUntil(const std::function<bool()>& done, client::Time patience) {
    Parts& parts = *m_parts;
    const client::Time start = now();
    const Finished finished = [&] { return done() || now() - start > patience; };
    QTimer alarm; // wakes the wait below
    alarm.start(std::chrono::duration_cast<std::chrono::milliseconds>(client::tickLength));
    QDeadlineTimer stalled(patience);
    {
        const QScopedValueRollback guard(parts.running, true);
        parts.start();
        while (!finished() && !stalled.hasExpired()) {
            const client::EventNumber before = present().event;
            parts.clock.update();
            if (parts.replay) {
                parts.readAhead(finished);
                parts.playReplay(finished, true);
            } else {
                parts.runLive(finished, true);
            }
            if (finished() || (paused() && (!parts.replay || fullyRead()))) {
                break;
            }
            if (present().event != before) {
                stalled = QDeadlineTimer(patience);
            }
            parts.announce();
            awaitEvents();
        }
    }
    parts.announce();
    return done();
}

void Session::setUploadsReported(bool reported) {
    m_parts->pipeline.setUploadsReported(reported);
}

std::vector<world::SnapshotPtr> Session::awaitedUploads() const {
    return m_parts->pipeline.awaitedUploads();
}

void Session::reportUploaded(const world::LandblockSnapshot& snapshot) {
    m_parts->pipeline.reportUploaded(snapshot);
}

bool Session::paused() const {
    return m_parts->playhead.paused();
}

const std::string& Session::pauseReason() const {
    return m_parts->playhead.pauseReason();
}

void Session::pause(std::string reason) {
    m_parts->playhead.pause(std::move(reason));
    m_parts->steered();
}

void Session::resume() {
    if (m_parts->replay && fullyRead() && !lookingBack()) {
        m_parts->playhead.show(0);
    }
    runToGoal({});
}

void Session::stepEvent() {
    runToGoal(isEventful);
}

void Session::stepTick() {
    runToGoal([](const Entry& entry) { return entry.event.as<client::event::Tick>() != nullptr; });
}

void Session::stepStage() {
    runToGoal(reachesStage);
}

void Session::runTo(client::EventNumber number) {
    if (number <= state().event) {
        seek(number);
    } else {
        runToGoal([number](const Entry& entry) { return entry.event.number >= number; });
    }
}

void Session::runToWaiting(std::size_t place) {
    if (auto goal = m_parts->pipeline.recogniserOf(place); goal && !m_parts->replay) {
        runToGoal(std::move(goal));
    }
}

void Session::runToGoal(std::function<bool(const Entry&)> goal) {
    m_parts->playhead.run(std::move(goal));
    m_parts->pipeline.notePaused(paused());
    if (paused()) { // the journal already held the goal
        emit shown(journal()[state().event]);
    }
    m_parts->dirty = Everything;
    m_parts->clock.restart();
    m_parts->soon.start();
    m_parts->pump(); // most steps need only what is waiting, and so are over before anyone sees them run
}

void Session::stepBack() {
    m_parts->playhead.runBack(isEventful);
    m_parts->steered();
}

void Session::stepBackStage() {
    m_parts->playhead.runBack(reachesStage);
    m_parts->steered();
}

void Session::seek(client::EventNumber number) {
    m_parts->playhead.show(number);
    pause();
}

float Session::speed() const {
    return m_parts->clock.speed();
}

void Session::setSpeed(float speed) {
    if (m_parts->replay) {
        m_parts->clock.setSpeed(std::clamp(speed, 0.01F, 100.0F));
        emit controlsChanged();
    }
}

bool Session::fullyRead() const {
    return m_parts->pipeline.replayEnded();
}

const std::vector<Breakpoint>& Session::breakpoints() const {
    return m_parts->playhead.breakpoints();
}

void Session::setBreakpoints(std::vector<Breakpoint> breakpoints) {
    m_parts->playhead.setBreakpoints(std::move(breakpoints));
    emit controlsChanged();
}

const Faults& Session::faults() const {
    return m_parts->pipeline.faults();
}

void Session::setFaults(const Faults& faults) {
    if (!m_parts->replay) {
        m_parts->pipeline.setFaults(faults);
        emit controlsChanged();
    }
}

} // namespace ps::session
