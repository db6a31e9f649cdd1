#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/net/messages/Player.h"
#include "core/physics/Speeds.h"
#include "core/sandbox/server/Customs.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::sandbox {
namespace {

constexpr float armsReach = 1;      // metres between two bodies' edges
constexpr float portalTouch = 1.5F; // metres from its middle
constexpr int errandTicks = 15 * 30;

/// What other clients are to play for the keys that one holds.
net::Movement movementFor(const Thing& character, const net::InputState& input) {
    const physics::Gait gait = input.holdKey == net::HoldKey::Run ? physics::Gait::Run : physics::Gait::Walk;
    const physics::Pace pace = physics::paceOf({.runSkill = characterRunSkill}, gait);
    net::Movement movement{.stance = character.told.physics.movement.value_or(net::Movement()).stance};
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
void acceptPosition(Commons& commons, Visitor& visitor, const Position& position, bool grounded) {
    if (!visitor.able() || !isFinite(position.frame) || !(position.cell.isIndoor() || position.cell.isOutdoor())) {
        return;
    }
    visitor.self.told.physics.position = position;
    commons.announcePosition(visitor.self, grounded);
    pursueErrand(commons, visitor);
    for (const ObjectId id : visitor.inSight) {
        const Thing& near = commons.things.at(id);
        if (near.has(net::object_flag::portal) && visitor.able() && near.distanceTo(visitor.self) < portalTouch) {
            teleport(commons, visitor, near.destination);
            break;
        }
    }
}

void dropErrand(Visitor& visitor) {
    if (const std::optional<Visitor::Errand> errand = std::exchange(visitor.errand, std::nullopt)) {
        errand->failed(visitor);
    }
}

void acceptKeys(Commons& commons, Visitor& visitor, const net::MoveToState& keys) {
    if (!visitor.able()) {
        return;
    }
    if (keys.input.forward || keys.input.sidestep) {
        dropErrand(visitor);
    }
    commons.announceMovement(visitor.self, movementFor(visitor.self, keys.input), true);
    acceptPosition(commons, visitor, keys.position, keys.grounded);
}

void acceptJump(Commons& commons, Visitor& visitor, const net::Jump& jump) {
    Thing& self = visitor.self;
    commons.announce(self, net::VectorUpdate{.object = self.id(),
                                             .velocity = jump.position.frame.directionToParent(jump.velocity),
                                             .instanceSequence = self.sequences().instance,
                                             .vectorSequence = ++self.sequences().vector});
}

void recall(Commons& commons, Visitor& visitor) {
    constexpr int recallTicks = 60;
    commons.announce(
        visitor.self,
        net::SystemChat{fmt::format("{} is recalling to the lifestone.", visitor.self.name()), net::ChatType::Recall});
    takeStance(commons, visitor, net::CombatMode::Peace);
    commons.animate(visitor.self, static_cast<std::uint32_t>(animation::MotionCommand::LifestoneRecall));
    commons.after(recallTicks, visitor, [&commons](Visitor& recalled) {
        if (recalled.able()) {
            teleport(commons, recalled, recalled.self.home);
        }
    });
}

} // namespace

void travelRequest(Commons& commons, Visitor& visitor, const net::Message& message) {
    if (const auto* const report = message.as<net::AutonomousPosition>()) {
        acceptPosition(commons, visitor, report->position, report->grounded);
    } else if (const auto* const keys = message.as<net::MoveToState>()) {
        acceptKeys(commons, visitor, *keys);
    } else if (const auto* const jump = message.as<net::Jump>()) {
        acceptJump(commons, visitor, *jump);
    } else if (message.is<net::LoginComplete>()) {
        commons.announceState(visitor.self, net::physics_state::playerInWorld);
    } else if ((message.is<net::Suicide>() || message.is<net::RecallToLifestone>()) && !visitor.able()) {
        commons.tell(visitor, net::WeenieError{net::ErrorCode::TooBusy});
    } else if (message.is<net::Suicide>()) {
        die(commons, visitor, "You have died by your own hand.");
    } else if (message.is<net::RecallToLifestone>()) {
        recall(commons, visitor);
    }
}

void teleport(Commons& commons, Visitor& visitor, const Position& destination) {
    Thing& self = visitor.self;
    dropErrand(visitor);
    visitor.foe = {};
    commons.tell(visitor, net::PlayerTeleport{++self.sequences().teleport});
    self.told.physics.position = destination;
    self.told.physics.position->frame.origin.z += 0.005F;
    commons.announcePosition(self);
    if (!visitor.inPortalSpace()) {
        commons.announceState(self, net::physics_state::playerInPortalSpace);
    }
    commons.announcePosition(self);
    commons.look(visitor);
}

void die(Commons& commons, Visitor& visitor, const std::string& epitaph) {
    constexpr int ticksLyingDead = 60;
    takeStance(commons, visitor, net::CombatMode::Peace);
    setHealth(commons, visitor, 0);
    commons.tell(visitor, net::VictimNotification{epitaph});
    commons.animate(visitor.self, net::command::dead);
    commons.after(ticksLyingDead, visitor, [&commons](Visitor& dead) {
        teleport(commons, dead, dead.self.home);
        commons.animate(dead.self, net::command::ready);
        setHealth(commons, dead, dead.self.maxHealth * 3 / 4);
    });
}

void setHealth(Commons& commons, Visitor& visitor, int health) {
    visitor.self.health = std::clamp(health, 0, visitor.self.maxHealth);
    commons.tell(visitor, net::UpdateVitalLevel{++visitor.updates, net::VitalId::Health,
                                                static_cast<std::uint32_t>(visitor.self.health)});
}

void sendOnErrand(Commons& commons, Visitor& visitor, Visitor::Errand errand) {
    dropErrand(visitor);
    errand.deadline = commons.ticks() + errandTicks;
    const Thing* const target = commons.thing(errand.target);
    visitor.errand = std::move(errand);
    if (target != nullptr && target->inWorld() && visitor.able() && !inReach(commons, visitor.self, *target)) {
        commons.announceMovement(visitor.self,
                                 {.type = net::MovementType::MoveToObject,
                                  .stance = visitor.self.told.physics.movement.value_or(net::Movement()).stance,
                                  .target = target->id(),
                                  .destinationCell = target->position().cell,
                                  .destination = target->position().frame.origin,
                                  .parameters = {.walkRunThreshold = 2},
                                  .runRate = 1.5F});
    }
    pursueErrand(commons, visitor);
}

void pursueErrand(Commons& commons, Visitor& visitor) {
    if (!visitor.errand) {
        return;
    }
    Thing* const target = commons.thing(visitor.errand->target);
    if (target == nullptr || !target->inWorld() || !visitor.able() || commons.ticks() > visitor.errand->deadline) {
        dropErrand(visitor);
    } else if (inReach(commons, visitor.self, *target)) {
        std::exchange(visitor.errand, std::nullopt)->arrived(visitor, *target);
    }
}

bool inReach(const Commons& commons, const Thing& one, const Thing& other) {
    const auto radius = [&](const Thing& thing) { return commons.assets().model(*thing.told.physics.setup)->radius; };
    return one.distanceTo(other) <= radius(one) + radius(other) + armsReach;
}

} // namespace ps::sandbox
