#include "core/client/Client.h"

#include "core/animation/MotionLibrary.h"
#include "core/base/Overloaded.h"
#include "core/client/Features.h"
#include "core/client/login/LoginRules.h"
#include "core/client/login/ServerTiming.h"
#include "core/client/objects/Dressing.h"
#include "core/client/travel/TravelRules.h"

namespace ps::client {
namespace {

void applyTick(Step& step) {
    ++step.state.ticks;
    for (const auto rule : allFeatures().tickRules) {
        rule(step);
    }
}

void applyMessage(Step& step, const net::Message& message) {
    if (message.known() && !message.problem().empty()) {
        step.complain(fmt::format("A malformed {} was skipped: {}", message.name(), message.problem()));
    } else {
        allFeatures().deliver(step, message);
    }
}

void setServerClock(Step& step, double seconds) {
    ServerTiming& timing = step.state.edit<ServerTiming>();
    timing.clock = seconds;
    timing.toldAt = step.event.arrived;
}

void applyCommand(Step& step, const Command& command) {
    Outcome outcome = allFeatures().start(step, command);
    // The game tells the player of its own refusals in the chat, as a server does of its.
    if (outcome.status == RequestStatus::Refused && step.state.login.phase == Login::Phase::InWorld) {
        step.hear(net::ChatType::System, outcome.text);
    }
    addRequest(step, command, std::move(outcome));
}

} // namespace

Client::Client(std::shared_ptr<const world::Assets> assets)
    : m_assets(std::move(assets)), m_motions(std::make_shared<animation::MotionLibrary>(m_assets)) {}

Effects Client::apply(ClientState& state, const Event& event) const {
    state.event = event.number;
    state.time = event.applied;
    Step step{state, event, *m_assets, m_motions, {}};
    std::visit(Overloaded{
                   [&](const event::Tick&) { applyTick(step); },
                   [&](const event::Message& received) { applyMessage(step, received.message); },
                   [&](const event::Disconnected& closed) { disconnected(step, closed.reason); },
                   [&](const event::BuildFinished& finished) { commitBuild(step, finished.build); },
                   [&](const event::Uploaded& upload) { state.window.markUploaded(upload.landblock, upload.job); },
                   [&](const event::StageDue& due) { takeStage(step, due.stage); },
                   [](const event::Hole&) {}, // only the checks care
                   [&](const event::CaptureEnded&) { holdCapturedPosition(step); },
                   [&](const event::ServerClock& told) { setServerClock(step, told.seconds); },
                   [&](const event::ServerSilence& link) { state.edit<ServerTiming>().silent = link.silent; },
                   [&](const Command& given) { applyCommand(step, given); },
               },
               event.what);
    followRequests(step);
    for (const auto rule : allFeatures().afterEachEvent) {
        rule(step);
    }
    return std::move(step.effects);
}

bool Client::needsModel(const net::Message& message) {
    return message.is<net::CreateObject>() || message.is<net::UpdateObject>();
}

void Client::preload(const net::Message& message) const {
    const auto* const update = message.as<net::UpdateObject>();
    if (const auto* const object = update != nullptr ? &update->description : message.as<net::CreateObject>()) {
        const auto model = dressedModel(*m_assets, object->physics, object->appearance);
        const animation::Animator readsItsTable(
            m_motions, object->physics.motionTable.value_or(model->defaultMotionTable), model->defaultAnimation);
    }
}

Effects Client::skip(ClientState& state, const Event& event, const std::string& failure) const {
    state.event = event.number;
    state.time = event.applied;
    Step step{state, event, *m_assets, m_motions, {}};
    const std::string problem = fmt::format("Event {} ({}) was skipped, since it could not be applied: {}.",
                                            event.number, describe(event), failure);
    step.complain(problem);
    if (const auto* const command = event.as<Command>()) {
        addRequest(step, *command, Outcome::refused(problem));
    } else if (event.as<event::StageDue>() != nullptr) {
        abandonTeleport(step); // or the same stage would be due for ever
    }
    return std::move(step.effects);
}

std::string describe(const ClientState& state) {
    std::string text =
        fmt::format("event {} at {}, tick {}, request {}, broken invariants {}\n", state.event, state.time.count(),
                    state.ticks, static_cast<std::int64_t>(state.lastRequest), state.brokenInvariants);
    for (const auto description : allFeatures().descriptions) {
        text += description(state);
    }
    return text + state.slices.description();
}

} // namespace ps::client
