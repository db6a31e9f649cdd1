#include "core/client/Client.h"

#include "core/animation/MotionLibrary.h"
#include "core/base/Overloaded.h"
#include "core/client/rules/Rules.h"

namespace ps::client {
namespace {

void applyTick(Step& step) {
    ClientState& state = step.state;
    ++state.ticks;
    if (state.inPortalSpace()) {
        ++state.teleport->ticks;
        state.teleport->ticksPlaced += state.teleport->reached(Stage::Placed) ? 1 : 0;
    }
    for (auto& [id, object] : state.objects) {
        if (id == state.player.id) {
            tickPlayer(step, object);
        } else {
            tickObject(state, object);
        }
    }
    dropOldHeldMessages(step);
    if (state.playing()) {
        carryOut(step, state.window.follow(state.position().cell));
        forgetDistantObjects(step);
    }
}

void applyMessage(Step& step, const net::Message& message) {
    if (message.known() && !message.problem().empty()) {
        step.complain(fmt::format("A malformed {} was skipped: {}", message.name(), message.problem()));
    } else if (message.direction() == net::Direction::ToServer) {
        capturedClientMessage(step, message);
    } else if (admit(step, message)) {
        for (const auto rules : {loginMessage, positionMessage, observerMessage, objectMessage, motionMessage,
                                 characterMessage, enchantmentMessage, actionMessage, equipmentMessage, chatMessage}) {
            rules(step, message);
        }
        const auto* const rebuilt = message.as<net::UpdateObject>();
        if (const auto* const created = rebuilt != nullptr ? &rebuilt->description : message.as<net::CreateObject>()) {
            for (const net::Message& held : takeMessagesHeldFor(step, created->object)) {
                applyMessage(step, held);
            }
        }
    }
}

void face(Step& step, float heading) {
    Object* const avatar = step.avatar();
    if (step.state.playing() && avatar->animator.movement().forward != animation::MotionCommand::Dead) {
        // Not blended from the last tick, or mouse look would drag.
        avatar->previous.frame.orientation = avatar->body.position.frame.orientation = facing(heading);
    }
}

void applyCommand(Step& step, const Command& given) {
    ClientState& state = step.state;
    std::visit(Overloaded{
                   [&](const command::Begin& begin) { state.login.plan = begin.plan; },
                   [&](const command::ChooseCharacter& choice) { chooseCharacter(step, choice.character); },
                   [&](const command::CreateCharacter& creation) { createCharacter(step, *creation.request); },
                   [&](const command::LogOff&) { logOff(step); },
                   [&](const command::Say& speech) { say(step, speech.text); },
                   [&](const command::Steer& steer) { state.player.controls = steer.controls; },
                   [&](const command::Face& turn) { face(step, turn.heading); },
                   [&](const command::JumpKey& key) { jumpKey(state.player, key.down); },
                   [&](const command::Move& move) { state.player.leg = move.leg; },
                   [&](const command::Place& place) { placeWithoutTeleport(step, place.position); },
                   [&](const command::Act& action) { act(step, action); },
                   [&](const command::ToggleCombat&) { toggleCombat(step); },
                   [&](const command::Die&) { step.send(net::Suicide{}); },
                   [&](const command::Recall&) { step.send(net::RecallToLifestone{}); },
                   [&](const command::SetViewDistance& view) { carryOut(step, state.window.resize(view.distance)); },
                   [&](const command::Reload& reload) { carryOut(step, state.window.reload(reload.landblock)); },
               },
               given);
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
                   [&](const Command& given) { applyCommand(step, given); },
               },
               event.what);
    checkInvariants(step);
    return std::move(step.effects);
}

} // namespace ps::client
