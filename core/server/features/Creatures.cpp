#include "core/server/features/Creatures.h"

#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/net/messages/Combat.h"
#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/server/features/Approach.h"
#include "core/server/features/Health.h"
#include "core/world/Assets.h"

namespace ps::server {
namespace {

// Metres from its home.
constexpr float creatureNotices = 6;
constexpr float creatureGivesUp = 10;

struct CreatureState {
    physics::Body body;
    std::optional<Vec3> goal;
    ObjectId target;
    std::int64_t nextDecision = 0;

    net::ShortCommand stance() const {
        return net::shortCommand(target ? net::command::handCombat : net::command::nonCombat);
    }
};

bool isWithinRangeOfHome(const WorldObject& creature, const Player& player, float range) {
    const Vec3 there = player.character.position().originIn(creature.home.landblock());
    return player.canAct() && glm::distance(there, creature.home.frame.origin) < range;
}

void startWalking(ServerState& server, WorldObject& creature, CreatureState& state, const Vec3& goal) {
    if (creature.definition->walkSpeed <= 0) {
        return;
    }
    state.goal = goal;
    server.broadcastMovement(creature, {.type = net::MovementType::MoveToPosition,
                                        .stance = state.stance(),
                                        .destinationCell = creature.position().cell,
                                        .destination = goal,
                                        .parameters = {.distanceToObject = 0}});
}

void stopWalking(ServerState& server, WorldObject& creature, CreatureState& state) {
    state.goal.reset();
    server.broadcastPosition(creature);
    server.broadcastMovement(creature, {.stance = state.stance()});
}

void keepWalking(ServerState& server, WorldObject& creature, CreatureState& state) {
    constexpr int ticksBetweenPositions = 15;
    const std::optional<DataId> setup = creature.description.physics.setup;
    if (!state.goal || !setup) {
        return;
    }
    const world::World& world = server.worldAround(creature.position().landblock());
    const physics::BodyShape shape = physics::BodyShape::of(*server.assets().model(*setup));
    if (!state.body.position.cell) {
        state.body = physics::place(creature.position(), shape, world).body;
    }
    const Vec3 way = *state.goal - state.body.position.frame.origin;
    const float heading = headingOf(way);
    const physics::TickReport report =
        physics::tick(state.body, shape,
                      {.velocity = headingVector(heading) * creature.definition->walkSpeed, .heading = heading}, world);
    server.objects.moveTo(creature, state.body.position);
    if (report.blocked || glm::length(Vec2(way)) < 0.2F) {
        stopWalking(server, creature, state);
    } else if (server.ticks() % ticksBetweenPositions == 0) {
        server.broadcastPosition(creature);
    }
}

void landBlow(ServerState& server, ObjectId attacker, Player& victim) {
    const WorldObject* const creature = server.findObject(attacker);
    if (creature == nullptr || !isLiveCreature(*creature) || !victim.canAct()) {
        return;
    }
    const WorldObject& body = victim.character;
    if (!inReach(server, *creature, body) || server.roll(1, 4) == 1) {
        server.send(victim, net::PlayerEvaded{creature->name()});
        return;
    }
    const int damage = server.roll(creature->definition->damage / 2, creature->definition->damage);
    server.send(victim, net::DefenderNotification{.attacker = creature->name(),
                                                  .damageType = net::damage_type::bludgeoning,
                                                  .fractionOfHealth = static_cast<double>(damage) / body.maxHealth(),
                                                  .damage = static_cast<std::uint32_t>(damage)});
    if (damage >= body.health) {
        die(server, victim, fmt::format("The {} has killed you.", creature->name()));
    } else {
        setHealth(server, victim, body.health - damage);
    }
}

void hunt(ServerState& server, WorldObject& creature, CreatureState& state, const Player& prey) {
    constexpr int ticksBetweenTurns = 20;
    constexpr int ticksBetweenBlows = 50;
    constexpr int ticksToLandABlow = 14;
    Position here = creature.position();
    const Vec3 there = prey.character.position().originIn(here.landblock());
    const bool reaches = inReach(server, creature, prey.character);
    if (server.ticks() < state.nextDecision && !(reaches && state.goal)) {
        return;
    }
    state.nextDecision = server.ticks() + (reaches ? ticksBetweenBlows : ticksBetweenTurns);
    if (!reaches) {
        startWalking(server, creature, state, there);
        return;
    }
    here.frame.orientation = facing(headingOf(there - here.frame.origin));
    server.objects.moveTo(creature, here);
    stopWalking(server, creature, state);
    server.animate(creature, static_cast<std::uint32_t>(animation::MotionCommand::AttackHigh1) + server.roll(0, 2));
    server.after(ticksToLandABlow, prey,
                 [id = creature.id()](ServerState& later, Player& victim) { landBlow(later, id, victim); });
}

void wander(ServerState& server, WorldObject& creature, CreatureState& state) {
    for (const auto& [id, player] : server.players) {
        if (isWithinRangeOfHome(creature, player, creatureNotices)) {
            state.target = id;
            state.nextDecision = 0;
            return;
        }
    }
    if (!state.goal && server.ticks() >= state.nextDecision) {
        state.nextDecision = server.ticks() + server.roll(120, 240);
        const Vec3 spot = headingVector(static_cast<float>(server.roll(0, 359))) * creature.definition->wanderRange;
        startWalking(server, creature, state, creature.home.frame.origin + spot);
    }
}

void tickCreature(ServerState& server, WorldObject& creature) {
    if (!isLiveCreature(creature)) {
        return;
    }
    auto& state = creature.state.get<CreatureState>();
    const Player* const prey = server.findPlayer(state.target);
    if (prey != nullptr && isWithinRangeOfHome(creature, *prey, creatureGivesUp)) {
        hunt(server, creature, state, *prey);
    } else {
        state.target = {};
        wander(server, creature, state);
    }
    keepWalking(server, creature, state);
}

void leaveLoot(ServerState& server, WorldObject& creature) {
    if (!creature.inWorld()) {
        return;
    }
    server.withdraw(creature);
    for (const DefinitionId item : creature.definition->loot) {
        server.spawn(item, creature.position());
    }
}

void respawn(ServerState& server, WorldObject& creature) {
    ++creature.sequences().instance;
    server.objects.moveTo(creature, creature.home);
    creature.description.physics.movement = creature.definition->physics.movement;
    creature.health = creature.maxHealth();
    creature.present = true;
}

} // namespace

bool isLiveCreature(const WorldObject& object) {
    return object.has(net::object_flag::attackable) && !object.has(net::object_flag::player) && object.health > 0 &&
           object.inWorld();
}

void provoke(WorldObject& creature, const Player& attacker) {
    creature.state.get<CreatureState>().target = attacker.id();
}

void slay(ServerState& server, WorldObject& creature) {
    constexpr int ticksLyingSlain = 75;
    constexpr int ticksToRespawn = 60 * 30;
    creature.health = 0;
    creature.state.reset<CreatureState>();
    server.animate(creature, net::command::dead);
    server.after(ticksLyingSlain, creature, leaveLoot);
    server.after(ticksToRespawn, creature, respawn);
}

void addCreatures(Features& features) {
    features.objectTick.emplace_back(tickCreature);
}

} // namespace ps::server
