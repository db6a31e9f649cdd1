#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/server/Rules.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::server {
namespace {

// Metres from its home.
constexpr float creatureNotices = 6;
constexpr float creatureGivesUp = 10;

float fromHome(const WorldObject& creature, const WorldObject& other) {
    return glm::distance(other.position().originIn(creature.home.landblock()), creature.home.frame.origin);
}

net::ShortCommand stanceOf(const CreatureState& mind) {
    return net::shortCommand(mind.foe ? net::command::handCombat : net::command::nonCombat);
}

void setOff(ServerState& server, WorldObject& creature, CreatureState& mind, const Vec3& goal) {
    mind.goal = goal;
    server.announceMovement(creature, {.type = net::MovementType::MoveToPosition,
                                       .stance = stanceOf(mind),
                                       .destinationCell = creature.position().cell,
                                       .destination = goal,
                                       .parameters = {.distanceToObject = 0}});
}

void halt(ServerState& server, WorldObject& creature, CreatureState& mind) {
    mind.goal.reset();
    server.announcePosition(creature);
    server.announceMovement(creature, {.stance = stanceOf(mind)});
}

void stride(ServerState& server, WorldObject& creature, CreatureState& mind) {
    constexpr int ticksBetweenPositions = 15;
    const world::World& world = server.worldAround(creature.position().landblock());
    const physics::BodyShape shape =
        physics::BodyShape::of(*server.assets().model(*creature.description.physics.setup));
    if (!mind.body.position.cell) {
        mind.body = physics::place(creature.position(), shape, world).body;
    }
    const Vec3 way = *mind.goal - mind.body.position.frame.origin;
    const float heading = headingOf(way);
    const physics::TickReport report =
        physics::tick(mind.body, shape,
                      {.velocity = headingVector(heading) * creature.definition->walkSpeed, .heading = heading}, world);
    creature.description.physics.position = mind.body.position;
    if (report.blocked || glm::length(Vec2(way)) < 0.2F) {
        halt(server, creature, mind);
    } else if (server.ticks() % ticksBetweenPositions == 0) {
        server.announcePosition(creature);
    }
}

void maul(ServerState& server, const WorldObject& creature, Player& victim) {
    if (creature.health <= 0 || !victim.able()) {
        return;
    }
    if (!inReach(server, creature, victim.self) || server.roll(1, 4) == 1) {
        server.tell(victim, net::PlayerEvaded{creature.name()});
        return;
    }
    const int damage = server.roll(creature.definition->damage / 2, creature.definition->damage);
    server.tell(victim, net::DefenderNotification{.attacker = creature.name(),
                                                  .damageType = net::damage_type::bludgeoning,
                                                  .fractionOfHealth =
                                                      static_cast<double>(damage) / victim.self.definition->maxHealth,
                                                  .damage = static_cast<std::uint32_t>(damage)});
    if (damage >= victim.self.health) {
        die(server, victim, fmt::format("The {} has killed you.", creature.name()));
    } else {
        setHealth(server, victim, victim.self.health - damage);
    }
}

void hunt(ServerState& server, WorldObject& creature, CreatureState& mind, Player& prey) {
    constexpr int ticksBetweenTurns = 20;
    constexpr int ticksBetweenBlows = 50;
    constexpr int ticksToLandABlow = 14;
    const Vec3 there = prey.self.position().originIn(creature.position().landblock());
    const bool near = inReach(server, creature, prey.self);
    if (server.ticks() < mind.nextThought && !(near && mind.goal)) {
        return;
    }
    mind.nextThought = server.ticks() + (near ? ticksBetweenBlows : ticksBetweenTurns);
    if (!near) {
        setOff(server, creature, mind, there);
        return;
    }
    creature.description.physics.position->frame.orientation =
        facing(headingOf(there - creature.position().frame.origin));
    halt(server, creature, mind);
    server.animate(creature, static_cast<std::uint32_t>(animation::MotionCommand::AttackHigh1) + server.roll(0, 2));
    server.after(ticksToLandABlow, prey, [&server, &creature](Player& victim) { maul(server, creature, victim); });
}

void wander(ServerState& server, WorldObject& creature, CreatureState& mind) {
    for (const auto& [id, visitor] : server.visitors) {
        if (visitor.able() && fromHome(creature, visitor.self) < creatureNotices) {
            mind.foe = id;
            mind.nextThought = 0;
            return;
        }
    }
    if (!mind.goal && server.ticks() >= mind.nextThought) {
        mind.nextThought = server.ticks() + server.roll(120, 240);
        const Vec3 spot = headingVector(static_cast<float>(server.roll(0, 359))) * creature.definition->wanderRange;
        setOff(server, creature, mind, creature.home.frame.origin + spot);
    }
}

} // namespace

void tickCreature(ServerState& server, WorldObject& creature) {
    const auto sees = [&](const auto& visitor) { return visitor.second.inSight.contains(creature.id()); };
    if (creature.health <= 0 || std::ranges::none_of(server.visitors, sees)) {
        return;
    }
    CreatureState& mind = server.minds[creature.id()];
    Player* const prey = server.visitor(mind.foe);
    if (prey != nullptr && prey->able() && fromHome(creature, prey->self) < creatureGivesUp) {
        hunt(server, creature, mind, *prey);
    } else {
        mind.foe = {};
        wander(server, creature, mind);
    }
    if (mind.goal) {
        stride(server, creature, mind);
    }
}

} // namespace ps::server
