#include "core/net/messages/Movement.h"

#include "core/net/messages/Player.h"
#include "core/physics/Speeds.h"
#include "core/server/features/Approach.h"
#include "core/server/features/Sheet.h"

#include <cmath>

namespace ps::server {
namespace {

/// What other clients are to play for the keys that one holds.
net::Movement movementFor(Player& player, const net::InputState& input) {
    const physics::Gait gait = input.holdKey == net::HoldKey::Run ? physics::Gait::Run : physics::Gait::Walk;
    const int runSkill = skillOf(player.character, net::skill_id::run);
    const physics::Pace pace = physics::paceOf({.runSkill = runSkill}, gait);
    net::Movement movement{.stance = player.character.movement().stance};
    net::MotionState& state = movement.state;
    if (input.forward == net::command::walkForward) {
        const bool runs = gait == physics::Gait::Run;
        state.forward = net::shortCommand(runs ? net::command::runForward : net::command::walkForward);
        state.forwardSpeed = pace.forward;
    } else if (input.forward == net::command::walkBackward) {
        state.forward = net::shortCommand(net::command::walkForward);
        state.forwardSpeed = -std::abs(pace.backward);
    }
    if (input.sidestep) {
        state.sidestep = net::shortCommand(*input.sidestep);
        state.sidestepSpeed = pace.sidestep;
    }
    if (input.turn) {
        state.turn = net::shortCommand(*input.turn);
        state.turnSpeed = pace.turn;
    }
    state.actions = input.actions;
    return movement;
}

/// Like ACE, this takes a position on trust and echoes it.
void acceptPosition(ServerState& server, Player& player, const Position& position, bool grounded) {
    if (!player.canAct() || !isFinite(position.frame) || !(position.cell.isIndoor() || position.cell.isOutdoor())) {
        return;
    }
    player.cameFrom = player.character.position();
    server.objects.moveTo(player.character, position);
    server.broadcastPosition(player.character, grounded);
    for (const PlayerRule& rule : server.features().playerMoved) {
        rule(server, player);
    }
}

void acceptReport(ServerState& server, Player& player, const net::AutonomousPosition& report) {
    acceptPosition(server, player, report.position, report.grounded);
}

void acceptKeys(ServerState& server, Player& player, const net::MoveToState& keys) {
    if (!player.canAct()) {
        return;
    }
    if (keys.input.forward || keys.input.sidestep) {
        cancelApproach(server, player);
    }
    server.broadcastMovement(player.character, movementFor(player, keys.input), true);
    acceptPosition(server, player, keys.position, keys.grounded);
}

void acceptJump(ServerState& server, Player& player, const net::Jump& jump) {
    WorldObject& self = player.character;
    server.broadcast(self, net::VectorUpdate{.object = self.id(),
                                             .velocity = jump.position.frame.directionToParent(jump.velocity),
                                             .instanceSequence = self.sequences().instance,
                                             .vectorSequence = ++self.sequences().vector});
}

} // namespace

void addMovement(Features& features) {
    features.onMessage<net::AutonomousPosition>(acceptReport);
    features.onMessage<net::MoveToState>(acceptKeys);
    features.onMessage<net::Jump>(acceptJump);
}

} // namespace ps::server
