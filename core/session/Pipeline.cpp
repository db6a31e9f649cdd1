#include "core/session/Pipeline.h"

#include "core/base/Error.h"
#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/client/play/chat/Chat.h"
#include "core/client/travel/SeededFaults.h"
#include "core/net/Passwords.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"

#include <QRegularExpression>

namespace ps::session {

constexpr std::size_t longestCommand = 400; // so that it fits the one fragment in which a traffic log blanks it

Pipeline::Pipeline(std::shared_ptr<const world::Assets> assets, std::unique_ptr<Source> source,
                   std::size_t historyLimit, std::function<client::Time()> wallClock)
    : m_assets(std::move(assets)),
      m_source(std::move(source)),
      m_journal(m_assets, historyLimit),
      m_wallClock(std::move(wallClock)),
      m_streamer([this](const streaming::Job& job, const std::function<bool()>& cancelled) {
          world::SnapshotPtr snapshot =
              world::LandblockBuilder(*m_assets, job.landblock, job.detail).publish(cancelled);
          if (snapshot && m_uploadsReported) {
              world::preloadImages(*m_assets, *snapshot);
          }
          return snapshot;
      }) {
    m_clock.start();
    connect(&m_streamer, &streaming::Streamer::finished, this, &Pipeline::takeBuild);
    connect(&m_preloader, &Preloader::advanced, this, &Pipeline::eventsWaiting);
    connect(m_source.get(), &Source::received, this, &Pipeline::takeMessage);
    connect(m_source.get(), &Source::closed, this,
            [this](const std::string& reason) { enqueue(client::event::Disconnected{reason}); });
    connect(m_source.get(), &Source::figuresChanged, this, &Pipeline::takeFigures);
    for (FaultChange& change : m_source->recordedFaults()) {
        m_journal.noteFaults(std::move(change));
    }
    for (const Pause& pause : m_source->recordedPauses()) {
        m_journal.notePaused(true, pause.from);
        m_journal.notePaused(false, pause.until);
    }
}

void Pipeline::layOver(std::shared_ptr<const dat::Overlay> overlay) {
    if (overlay) {
        m_assets = std::make_shared<const world::Assets>(
            std::make_shared<const dat::GameData>(m_assets->data(), std::move(overlay)));
        m_journal.setAssets(m_assets);
        emit assetsChanged();
    }
}

void Pipeline::keepPatchesIn(const QString& folder) {
    layOver(m_patcher.emplace(folder, m_source->name(), m_assets->data().identity()).overlay());
}

std::vector<client::Event> Pipeline::waiting(std::size_t atMost) const {
    std::vector<client::Event> events;
    if (const std::optional<client::Stage> stage = dueStage(m_head); stage && atMost > 0) {
        events.push_back({client::event::StageDue{*stage}, m_head.time});
    }
    std::copy_n(m_queue.begin(), std::min(m_queue.size(), atMost - events.size()), std::back_inserter(events));
    for (const auto& [job, build] : m_outstanding) {
        if (build && events.size() < atMost) {
            events.push_back({client::event::BuildFinished{*build}, now()});
        }
    }
    return events;
}

std::size_t Pipeline::waitingCount() const {
    const auto builds = std::ranges::count_if(m_outstanding, [](const auto& job) { return job.second.has_value(); });
    return (dueStage(m_head) ? 1 : 0) + m_queue.size() + static_cast<std::size_t>(builds);
}

std::function<bool(const Entry&)> Pipeline::recogniserOf(std::size_t place) const {
    const client::EventNumber last = m_journal.last();
    const std::size_t stages = dueStage(m_head) ? 1 : 0;
    if (place < stages) {
        return [last](const Entry& entry) { return entry.event.number > last; };
    }
    if (place < stages + m_queue.size()) {
        return [this, count = m_dequeued + place - stages](const Entry&) { return m_dequeued > count; };
    }
    std::size_t next = stages + m_queue.size();
    for (const auto& [job, build] : m_outstanding) {
        if (build && next++ == place) {
            return [id = job](const Entry& entry) {
                const auto* const finished = entry.event.as<client::event::BuildFinished>();
                return finished != nullptr && finished->build.job.id == id;
            };
        }
    }
    return {};
}

bool Pipeline::realTime() const {
    return m_source->runsInRealTime();
}

client::Time Pipeline::now() const {
    if (!realTime()) {
        return m_head.time;
    }
    return m_wallClock ? m_wallClock()
                       : std::chrono::duration_cast<client::Time>(std::chrono::nanoseconds(m_clock.nsecsElapsed()));
}

void Pipeline::notePaused(bool paused) {
    if (realTime()) {
        m_journal.notePaused(paused, now());
    }
}

client::RequestId Pipeline::post(client::Command command) {
    const client::Command* const last = m_queue.empty() ? nullptr : m_queue.back().as<client::Command>();
    if (command.kind().latestOnly && last != nullptr && &last->kind() == &command.kind()) {
        m_queue.pop_back(); // or a pause would collect them
    } else {
        m_lastPosted = following(m_lastPosted);
    }
    if (const auto* const speech = command.as<client::command::Say>()) {
        if (const std::string safe = net::typedWithoutPassword(speech->text); safe != speech->text) {
            const std::size_t kept = net::isPasswordCommand(speech->text) ? longestCommand : std::string::npos;
            m_secrets.emplace(m_lastPosted, client::command::Say{speech->text.substr(0, kept)});
            command = client::command::Say{qstr(safe).replace(QRegularExpression(R"(\*[* ]*)"), "***").toStdString()};
        }
    }
    enqueue(std::move(command));
    return m_lastPosted;
}

const Entry* Pipeline::applyWaiting() {
    if (const std::optional<client::Stage> stage = dueStage(m_head)) {
        return &apply({client::event::StageDue{*stage}, m_head.time, now()});
    }
    if (m_queue.empty()) {
        admitNextBuild();
    }
    if (m_queue.empty() || m_preloader.holds(m_dequeued)) {
        return nullptr;
    }
    client::Event event = std::move(m_queue.front());
    m_queue.pop_front();
    ++m_dequeued;
    event.applied = now();
    return &apply(std::move(event));
}

bool Pipeline::holdsTime() const {
    const bool gateAwaitsViewport =
        m_head.inPortalSpace() && !m_awaitedUploads.empty() && m_head.teleport->nextStage() == client::Stage::GateOpen;
    return !realTime() && (!m_outstanding.empty() || gateAwaitsViewport);
}

const Entry& Pipeline::applyTick() {
    const client::Time time = realTime() ? now() : m_head.time + client::tickLength;
    const Entry& entry = apply({client::event::Tick{}, time, time});
    m_source->tick();
    if (m_patcher && !m_timing.silent) {
        obey(m_patcher->tick());
    }
    releaseHeld();
    return entry;
}

const Entry* Pipeline::applyReplayed() {
    if (m_source->holdsEveryEvent()) {
        return applyRecorded();
    }
    if (const Entry* const entry = applyWaiting()) {
        return entry;
    }
    if (holdsTime()) {
        return nullptr;
    }
    std::optional<client::Event> event = m_source->next();
    m_replayEnded = !event;
    return event ? &apply(std::move(*event)) : nullptr;
}

void Pipeline::setUploadsReported(bool reported) {
    m_uploadsReported = reported;
    if (!reported) {
        for (const auto& [landblock, job] : std::exchange(m_awaitedUploads, {})) {
            enqueue(client::event::Uploaded{landblock, job});
        }
    }
}

std::vector<world::SnapshotPtr> Pipeline::awaitedUploads() const {
    std::vector<world::SnapshotPtr> snapshots;
    snapshots.reserve(m_awaitedUploads.size());
    for (const auto& [landblock, job] : m_awaitedUploads) {
        snapshots.push_back(m_head.world.share(landblock));
    }
    return snapshots;
}

void Pipeline::reportUploaded(const world::LandblockSnapshot& snapshot) {
    const auto awaited = m_awaitedUploads.find(snapshot.id);
    if (awaited != m_awaitedUploads.end() && m_head.world.landblock(snapshot.id) == &snapshot) {
        enqueue(client::event::Uploaded{snapshot.id, m_awaitedUploads.extract(awaited).mapped()});
    }
}

void Pipeline::setFaults(const Faults& faults) {
    if (faults.link != m_injector.faults().link) {
        m_source->setFaults(faults.link);
    }
    if (const Faults& before = m_injector.faults();
        faults.landblockFromXyz != before.landblockFromXyz || faults.sharedBuildList != before.sharedBuildList) {
        post(client::command::SeedFaults{faults.landblockFromXyz, faults.sharedBuildList});
    }
    m_injector.setFaults(faults);
    releaseHeld();
}

void Pipeline::enqueue(client::Happening what) {
    if (const auto* const arrival = std::get_if<client::event::Message>(&what); arrival != nullptr && realTime()) {
        m_preloader.add(m_journal.client(), arrival->message, m_dequeued + m_queue.size());
    }
    m_queue.push_back({std::move(what), now()});
    emit eventsWaiting();
}

/// Patches are kept as they arrive, even in a pause.
void Pipeline::takeMessage(const net::Message& message) {
    try {
        obey(m_patcher ? m_patcher->take(message) : Patcher::Orders(), &message);
    } catch (const Error& error) {
        enqueue(client::event::Disconnected{error.what()});
    }
}

void Pipeline::obey(const Patcher::Orders& orders, const net::Message* message) {
    for (const client::Command& command : orders.before) {
        post(command);
    }
    if (message != nullptr && orders.deliver) {
        m_injector.admit(*message, m_head.player.id);
        releaseHeld();
    }
    for (const client::Command& command : orders.after) {
        post(command);
    }
    if (orders.completed && m_patcher) {
        layOver(m_patcher->overlay());
    }
    for (const streaming::Job& job : orders.builds) {
        m_streamer.request(job);
    }
}

void Pipeline::takeFigures() {
    const net::LinkFigures figures = m_source->figures().value_or(net::LinkFigures());
    if (figures.timeLeft.has_value() != m_timing.silent) {
        m_timing.silent = !m_timing.silent;
        enqueue(client::event::ServerSilence{m_timing.silent});
    }
    if (figures.serverTime && figures.serverTime != m_lastClockReading) {
        m_lastClockReading = figures.serverTime;
        if (m_timing.correct(*figures.serverTime, now())) {
            enqueue(client::event::ServerClock{*figures.serverTime});
        }
    }
}

void Pipeline::noteFaults() {
    if (faults() != m_notedFaults) {
        m_notedFaults = faults();
        m_journal.noteFaults({now(), faults().any() ? toString(faults()) : std::string()});
    }
}

void Pipeline::releaseHeld() {
    noteFaults(); // one of them clears itself
    for (client::Happening& what : m_injector.release(m_head.ticks, !m_outstanding.empty())) {
        enqueue(std::move(what));
    }
}

void Pipeline::takeBuild(const streaming::Build& build) {
    if (realTime()) {
        m_outstanding.erase(build.job.id);
        m_injector.admit(build, m_head.ticks);
        releaseHeld();
    } else if (const auto job = m_outstanding.find(build.job.id); job != m_outstanding.end()) {
        job->second = build;
        emit eventsWaiting();
    }
}

void Pipeline::admitNextBuild() {
    while (m_queue.empty() && !m_outstanding.empty() && m_outstanding.begin()->second) {
        m_injector.admit(std::move(*m_outstanding.extract(m_outstanding.begin()).mapped()), m_head.ticks);
        releaseHeld();
    }
}

const Entry* Pipeline::applyRecorded() {
    // The stages follow from the other events. The recorded ones lend only their times, so that a recording still
    // plays where other data or newer rules take a teleport another way.
    const std::optional<client::Stage> stage = dueStage(m_head);
    while (!m_nextRecorded || (!stage && m_nextRecorded->as<client::event::StageDue>() != nullptr)) {
        m_nextRecorded = m_source->next();
        if (!m_nextRecorded) {
            m_replayEnded = true;
            return nullptr;
        }
    }
    if (stage && m_nextRecorded->as<client::event::StageDue>() == nullptr) {
        return &apply({client::event::StageDue{*stage}, m_head.time, m_head.time});
    }
    if (stage) {
        m_nextRecorded->what = client::event::StageDue{*stage};
    } else if (auto* const finished = std::get_if<client::event::BuildFinished>(&m_nextRecorded->what)) {
        if (const auto job = m_outstanding.find(finished->build.job.id); job != m_outstanding.end()) {
            if (!job->second) {
                return nullptr;
            }
            finished->build.snapshot = m_outstanding.extract(job).mapped()->snapshot;
        }
    }
    m_nextRecorded->applied = std::max(m_nextRecorded->applied, m_head.time);
    return &apply(*std::exchange(m_nextRecorded, std::nullopt));
}

/// The journal has such a line with stars, and the server gets what the rules make of it as it was typed.
std::optional<client::Effects> Pipeline::effectsWithSecret(const client::Event& event) {
    const auto secret = m_secrets.find(following(m_head.lastRequest));
    if (secret == m_secrets.end() || event.as<client::Command>() == nullptr) {
        return std::nullopt;
    }
    client::ClientState scratch = m_head;
    const client::Event typed{m_secrets.extract(secret).mapped(), event.arrived, event.applied};
    try {
        return client::Client(m_assets).apply(scratch, typed);
    } catch (const std::exception&) {
        return client::Effects(); // the line with stars is not what was meant, so nothing is sent
    }
}

const Entry& Pipeline::apply(client::Event event) {
    const bool wasOpen = m_head.login.phase != client::Login::Phase::Closed;
    const std::optional<client::Effects> withSecret = effectsWithSecret(event);
    const Entry& entry = m_journal.apply(m_head, std::move(event));
    m_source->passOn(entry.event);
    if (wasOpen && m_head.login.phase == client::Login::Phase::Closed) {
        m_source->close();
    }
    if (const auto centre = m_head.window.centre(); centre && entry.find<client::effect::Request>() != nullptr) {
        m_streamer.setCentre(*centre);
    }
    for (const client::Effect& effect : withSecret ? *withSecret : entry.effects) {
        carryOut(effect);
    }
    return entry;
}

void Pipeline::carryOut(const client::Effect& effect) {
    std::visit(Overloaded{
                   [this](const client::effect::Send& send) { m_source->send(send.message); },
                   [this](const client::effect::Request& request) {
                       m_outstanding.emplace(request.job.id, std::nullopt);
                       obey(m_patcher ? m_patcher->request(request.job) : Patcher::Orders{.builds = {request.job}});
                   },
                   [this](const client::effect::Cancel& cancel) {
                       m_outstanding.erase(cancel.job.id);
                       m_streamer.cancel(cancel.job.id);
                       if (m_patcher) {
                           m_patcher->cancel(cancel.job.id);
                       }
                   },
                   [this](const client::effect::Committed& commit) {
                       if (m_uploadsReported && !m_source->hasEnd()) {
                           m_awaitedUploads[commit.job.landblock] = commit.job.id;
                       } else if (!m_source->holdsEveryEvent()) {
                           enqueue(client::event::Uploaded{commit.job.landblock, commit.job.id});
                       }
                   },
                   [this](const client::effect::Evicted& eviction) { m_awaitedUploads.erase(eviction.landblock); },
                   [](const auto& /*news*/) {},
               },
               effect);
}

} // namespace ps::session
