#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/net/messages/Player.h"
#include "core/physics/Speeds.h"
#include "core/server/Rules.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::server {
namespace {

constexpr float armsReach = 1;      // metres between two bodies' edges
constexpr float portalTouch = 1.5F; // metres from its middle
constexpr int errandTicks = 15 * 30;

/// What other clients are to play for the keys that one holds.
net::Movement movementFor(const WorldObject& character, const net::InputState& input) {
    const physics::Gait gait = input.holdKey == net::HoldKey::Run ? physics::Gait::Run : physics::Gait::Walk;
    const physics::Pace pace = physics::paceOf({.runSkill = characterRunSkill}, gait);
    net::Movement movement{.stance = character.description.physics.movement.value_or(net::Movement()).stance};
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
void acceptPosition(ServerState& server, Player& visitor, const Position& position, bool grounded) {
    if (!visitor.able() || !isFinite(position.frame) || !(position.cell.isIndoor() || position.cell.isOutdoor())) {
        return;
    }
    visitor.self.description.physics.position = position;
    server.announcePosition(visitor.self, grounded);
    pursueErrand(server, visitor);
    for (const ObjectId id : visitor.inSight) {
        const WorldObject& near = server.things.at(id);
        if (near.definition->destination && visitor.able() && near.distanceTo(visitor.self) < portalTouch) {
            teleport(server, visitor, *near.definition->destination);
            break;
        }
    }
}

void dropErrand(Player& visitor) {
    if (const std::optional<Player::Approach> approach = std::exchange(visitor.approach, std::nullopt)) {
        approach->failed(visitor);
    }
}

void acceptKeys(ServerState& server, Player& visitor, const net::MoveToState& keys) {
    if (!visitor.able()) {
        return;
    }
    if (keys.input.forward || keys.input.sidestep) {
        dropErrand(visitor);
    }
    server.announceMovement(visitor.self, movementFor(visitor.self, keys.input), true);
    acceptPosition(server, visitor, keys.position, keys.grounded);
}

void acceptJump(ServerState& server, Player& visitor, const net::Jump& jump) {
    WorldObject& self = visitor.self;
    server.announce(self, net::VectorUpdate{.object = self.id(),
                                            .velocity = jump.position.frame.directionToParent(jump.velocity),
                                            .instanceSequence = self.sequences().instance,
                                            .vectorSequence = ++self.sequences().vector});
}

void recall(ServerState& server, Player& visitor) {
    constexpr int recallTicks = 60;
    server.announce(visitor.self, net::SystemChat{fmt::format("{} is recalling to the lifestone.", visitor.self.name()),
                                                  net::ChatType::Recall});
    takeStance(server, visitor, net::CombatMode::Peace);
    server.animate(visitor.self, static_cast<std::uint32_t>(animation::MotionCommand::LifestoneRecall));
    server.after(recallTicks, visitor, [&server](Player& recalled) {
        if (recalled.able()) {
            teleport(server, recalled, recalled.self.home);
        }
    });
}

} // namespace

void travelRequest(ServerState& server, Player& visitor, const net::Message& message) {
    if (const auto* const report = message.as<net::AutonomousPosition>()) {
        acceptPosition(server, visitor, report->position, report->grounded);
    } else if (const auto* const keys = message.as<net::MoveToState>()) {
        acceptKeys(server, visitor, *keys);
    } else if (const auto* const jump = message.as<net::Jump>()) {
        acceptJump(server, visitor, *jump);
    } else if (message.is<net::LoginComplete>()) {
        server.announceState(visitor.self, net::physics_state::playerInWorld);
    } else if ((message.is<net::Suicide>() || message.is<net::RecallToLifestone>()) && !visitor.able()) {
        server.tell(visitor, net::WeenieError{net::ErrorCode::TooBusy});
    } else if (message.is<net::Suicide>()) {
        die(server, visitor, "You have died by your own hand.");
    } else if (message.is<net::RecallToLifestone>()) {
        recall(server, visitor);
    }
}

void teleport(ServerState& server, Player& visitor, const Position& destination) {
    WorldObject& self = visitor.self;
    dropErrand(visitor);
    visitor.foe = {};
    server.tell(visitor, net::PlayerTeleport{++self.sequences().teleport});
    self.description.physics.position = destination;
    self.description.physics.position->frame.origin.z += 0.005F;
    server.announcePosition(self);
    if (!visitor.inPortalSpace()) {
        server.announceState(self, net::physics_state::playerInPortalSpace);
    }
    server.announcePosition(self);
    server.look(visitor);
}

void die(ServerState& server, Player& visitor, const std::string& epitaph) {
    constexpr int ticksLyingDead = 60;
    takeStance(server, visitor, net::CombatMode::Peace);
    setHealth(server, visitor, 0);
    server.tell(visitor, net::VictimNotification{epitaph});
    server.animate(visitor.self, net::command::dead);
    server.after(ticksLyingDead, visitor, [&server](Player& dead) {
        teleport(server, dead, dead.self.home);
        server.animate(dead.self, net::command::ready);
        setHealth(server, dead, dead.self.definition->maxHealth * 3 / 4);
    });
}

void setHealth(ServerState& server, Player& visitor, int health) {
    visitor.self.health = std::clamp(health, 0, visitor.self.definition->maxHealth);
    server.tell(visitor, net::UpdateVitalLevel{++visitor.updates, net::VitalId::Health,
                                               static_cast<std::uint32_t>(visitor.self.health)});
}

void sendOnErrand(ServerState& server, Player& visitor, Player::Approach approach) {
    dropErrand(visitor);
    approach.deadline = server.ticks() + errandTicks;
    const WorldObject* const target = server.thing(approach.target);
    visitor.approach = std::move(approach);
    if (target != nullptr && target->inWorld() && visitor.able() && !inReach(server, visitor.self, *target)) {
        server.announceMovement(visitor.self,
                                {.type = net::MovementType::MoveToObject,
                                 .stance = visitor.self.description.physics.movement.value_or(net::Movement()).stance,
                                 .target = target->id(),
                                 .destinationCell = target->position().cell,
                                 .destination = target->position().frame.origin,
                                 .parameters = {.walkRunThreshold = 2},
                                 .runRate = 1.5F});
    }
    pursueErrand(server, visitor);
}

void pursueErrand(ServerState& server, Player& visitor) {
    if (!visitor.approach) {
        return;
    }
    WorldObject* const target = server.thing(visitor.approach->target);
    if (target == nullptr || !target->inWorld() || !visitor.able() || server.ticks() > visitor.approach->deadline) {
        dropErrand(visitor);
    } else if (inReach(server, visitor.self, *target)) {
        std::exchange(visitor.approach, std::nullopt)->arrived(visitor, *target);
    }
}

bool inReach(const ServerState& server, const WorldObject& one, const WorldObject& other) {
    const auto radius = [&](const WorldObject& thing) {
        return server.assets().model(*thing.description.physics.setup)->radius;
    };
    return one.distanceTo(other) <= radius(one) + radius(other) + armsReach;
}

} // namespace ps::server
