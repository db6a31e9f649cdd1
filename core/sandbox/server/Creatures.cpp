#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/sandbox/figures/Figures.h"
#include "core/sandbox/server/Customs.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::sandbox {
namespace {

// Metres from its home.
constexpr float creatureNotices = 6;
constexpr float creatureGivesUp = 10;

float fromHome(const Thing& creature, const Thing& other) {
    return glm::distance(other.position().originIn(creature.home.landblock()), creature.home.frame.origin);
}

net::ShortCommand stanceOf(const Mind& mind) {
    return net::shortCommand(mind.foe ? net::command::handCombat : net::command::nonCombat);
}

void setOff(Commons& commons, Thing& creature, Mind& mind, const Vec3& goal) {
    mind.goal = goal;
    commons.announceMovement(creature, {.type = net::MovementType::MoveToPosition,
                                        .stance = stanceOf(mind),
                                        .destinationCell = creature.position().cell,
                                        .destination = goal,
                                        .parameters = {.distanceToObject = 0}});
}

void halt(Commons& commons, Thing& creature, Mind& mind) {
    mind.goal.reset();
    commons.announcePosition(creature);
    commons.announceMovement(creature, {.stance = stanceOf(mind)});
}

void stride(Commons& commons, Thing& creature, Mind& mind) {
    constexpr int ticksBetweenPositions = 15;
    const world::World& world = commons.worldAround(creature.position().landblock());
    const physics::BodyShape shape = physics::BodyShape::of(*commons.assets().model(*creature.told.physics.setup));
    if (!mind.body.position.cell) {
        mind.body = physics::place(creature.position(), shape, world).body;
    }
    const Vec3 way = *mind.goal - mind.body.position.frame.origin;
    const float heading = headingOf(way);
    const physics::TickReport report = physics::tick(
        mind.body, shape, {.velocity = headingVector(heading) * figure::creatureWalkSpeed, .heading = heading}, world);
    creature.told.physics.position = mind.body.position;
    if (report.blocked || glm::length(Vec2(way)) < 0.2F) {
        halt(commons, creature, mind);
    } else if (commons.ticks() % ticksBetweenPositions == 0) {
        commons.announcePosition(creature);
    }
}

void maul(Commons& commons, const Thing& creature, Visitor& victim) {
    if (creature.health <= 0 || !victim.able()) {
        return;
    }
    if (!inReach(commons, creature, victim.self) || commons.roll(1, 4) == 1) {
        commons.tell(victim, net::PlayerEvaded{creature.name()});
        return;
    }
    const int damage = commons.roll(creature.damage / 2, creature.damage);
    commons.tell(victim,
                 net::DefenderNotification{.attacker = creature.name(),
                                           .damageType = net::damage_type::bludgeoning,
                                           .fractionOfHealth = static_cast<double>(damage) / victim.self.maxHealth,
                                           .damage = static_cast<std::uint32_t>(damage)});
    if (damage >= victim.self.health) {
        die(commons, victim, fmt::format("The {} has killed you.", creature.name()));
    } else {
        setHealth(commons, victim, victim.self.health - damage);
    }
}

void hunt(Commons& commons, Thing& creature, Mind& mind, Visitor& prey) {
    constexpr int ticksBetweenTurns = 20;
    constexpr int ticksBetweenBlows = 50;
    constexpr int ticksToLandABlow = 14;
    const Vec3 there = prey.self.position().originIn(creature.position().landblock());
    const bool near = inReach(commons, creature, prey.self);
    if (commons.ticks() < mind.nextThought && !(near && mind.goal)) {
        return;
    }
    mind.nextThought = commons.ticks() + (near ? ticksBetweenBlows : ticksBetweenTurns);
    if (!near) {
        setOff(commons, creature, mind, there);
        return;
    }
    creature.told.physics.position->frame.orientation = facing(headingOf(there - creature.position().frame.origin));
    halt(commons, creature, mind);
    commons.animate(creature, static_cast<std::uint32_t>(animation::MotionCommand::AttackHigh1) + commons.roll(0, 2));
    commons.after(ticksToLandABlow, prey, [&commons, &creature](Visitor& victim) { maul(commons, creature, victim); });
}

void wander(Commons& commons, Thing& creature, Mind& mind) {
    for (const auto& [id, visitor] : commons.visitors) {
        if (visitor.able() && fromHome(creature, visitor.self) < creatureNotices) {
            mind.foe = id;
            mind.nextThought = 0;
            return;
        }
    }
    if (!mind.goal && commons.ticks() >= mind.nextThought) {
        mind.nextThought = commons.ticks() + commons.roll(120, 240);
        const Vec3 spot = headingVector(static_cast<float>(commons.roll(0, 359))) * creature.wanderRange;
        setOff(commons, creature, mind, creature.home.frame.origin + spot);
    }
}

} // namespace

void tickCreature(Commons& commons, Thing& creature) {
    const auto sees = [&](const auto& visitor) { return visitor.second.inSight.contains(creature.id()); };
    if (creature.health <= 0 || std::ranges::none_of(commons.visitors, sees)) {
        return;
    }
    Mind& mind = commons.minds[creature.id()];
    Visitor* const prey = commons.visitor(mind.foe);
    if (prey != nullptr && prey->able() && fromHome(creature, prey->self) < creatureGivesUp) {
        hunt(commons, creature, mind, *prey);
    } else {
        mind.foe = {};
        wander(commons, creature, mind);
    }
    if (mind.goal) {
        stride(commons, creature, mind);
    }
}

} // namespace ps::sandbox
