#include "core/server/features/Creatures.h"

#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/server/features/Approach.h"
#include "core/server/features/Containers.h"
#include "core/server/features/CreatureAttacks.h"
#include "core/server/features/Projectiles.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/world/Assets.h"

namespace ps::server {
namespace {

/// A creature that is no Fighter behaves like this one.
const Fighter& habitsOf(const WorldObject& creature) {
    static const Fighter plain{.noticeRange = 6, .chaseRange = 10, .ticksBetweenAttacks = 50, .respawnTicks = 60 * 30};
    const auto* const fighter = creature.trait<Fighter>();
    return fighter != nullptr ? *fighter : plain;
}

struct CreatureState {
    physics::Body body;
    std::optional<Vec3> goal;
    ObjectId target;
    std::int64_t nextDecision = 0;
    std::int64_t angryUntil = 0; ///< Until this tick it goes beyond its range for whoever attacked it.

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
    server.broadcastMovement(
        creature, {.type = net::MovementType::MoveToPosition,
                   .stance = state.stance(),
                   .destinationCell = creature.position().cell,
                   .destination = goal,
                   .parameters = {.flags = net::move_flag::usual & ~net::move_flag::canRun, .distanceToObject = 0}});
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

void flee(ServerState& server, WorldObject& creature, CreatureState& state, const Player& attacker) {
    constexpr int ticksBetweenDashes = 120;
    constexpr float dash = 4; // metres
    if (server.ticks() >= state.nextDecision) {
        state.nextDecision = server.ticks() + ticksBetweenDashes;
        const Position& here = creature.position();
        const Vec3 away = here.frame.origin - attacker.character.position().originIn(here.landblock());
        startWalking(server, creature, state, here.frame.origin + headingVector(headingOf(away)) * dash);
    }
}

void hunt(ServerState& server, WorldObject& creature, CreatureState& state, Player& prey) {
    constexpr int ticksBetweenTurns = 20;
    Position here = creature.position();
    const Vec3 there = prey.character.position().originIn(here.landblock());
    const bool reaches = inReach(server, creature, prey.character);
    if (server.ticks() < state.nextDecision && !(reaches && state.goal)) {
        return;
    }
    const bool attacks = reaches || canAttackFromAfar(server, creature, prey);
    state.nextDecision = server.ticks() + (attacks ? habitsOf(creature).ticksBetweenAttacks : ticksBetweenTurns);
    if (!attacks) {
        startWalking(server, creature, state, there);
        return;
    }
    here.frame.orientation = facing(headingOf(there - here.frame.origin));
    server.objects.moveTo(creature, here);
    stopWalking(server, creature, state);
    attackPrey(server, creature, prey);
}

bool notices(ServerState& server, const WorldObject& creature, const Player& player) {
    constexpr int ticksBetweenGlances = 10;
    const Fighter& habits = habitsOf(creature);
    return habits.temper == Fighter::Temper::Hostile && isWithinRangeOfHome(creature, player, habits.noticeRange) &&
           (creature.trait<Fighter>() == nullptr ||
            (server.ticks() % ticksBetweenGlances == 0 && hasClearShot(server, creature, player.character)));
}

void wander(ServerState& server, WorldObject& creature, CreatureState& state) {
    for (const auto& [id, player] : server.players) {
        if (notices(server, creature, player)) {
            state.target = id;
            state.nextDecision = 0;
            return;
        }
    }
    if (!state.goal && server.ticks() >= state.nextDecision) {
        Dice& dice = diceFor(server, creature);
        state.nextDecision = server.ticks() + dice.roll(120, 240);
        const Vec3 spot = headingVector(static_cast<float>(dice.roll(0, 359))) * creature.definition->wanderRange;
        startWalking(server, creature, state, creature.home.frame.origin + spot);
    }
}

void tickCreature(ServerState& server, WorldObject& creature) {
    constexpr float angryRange = 80; // metres from its home: further than any shot
    if (!isLiveCreature(creature)) {
        return;
    }
    auto& state = creature.state.get<CreatureState>();
    const Fighter& habits = habitsOf(creature);
    const bool angry = server.ticks() < state.angryUntil;
    Player* const prey = server.findPlayer(state.target);
    if (prey == nullptr || !isWithinRangeOfHome(creature, *prey, angry ? angryRange : habits.chaseRange) ||
        (habits.temper == Fighter::Temper::Passive && !angry)) {
        state.target = {};
        wander(server, creature, state);
    } else if (habits.temper == Fighter::Temper::Passive) {
        flee(server, creature, state, *prey);
    } else {
        hunt(server, creature, state, *prey);
    }
    keepWalking(server, creature, state);
}

void leaveLoot(ServerState& server, WorldObject& creature, ObjectId killer) {
    if (!creature.inWorld()) {
        return;
    }
    if (creature.trait<Fighter>() != nullptr) {
        leaveCorpse(server, creature, killer);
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

Dice& diceFor(ServerState& server, const WorldObject& creature) {
    return creature.trait<Fighter>() != nullptr ? server.dice : server.plainDice;
}

void provoke(const ServerState& server, WorldObject& creature, const Player& attacker) {
    constexpr int ticksAngry = 10 * 30;
    auto& state = creature.state.get<CreatureState>();
    if (creature.trait<Fighter>() != nullptr) {
        state.angryUntil = server.ticks() + ticksAngry;
        state.nextDecision = state.target ? state.nextDecision : 0;
    }
    state.target = attacker.id();
}

void slay(ServerState& server, WorldObject& creature, ObjectId killer) {
    constexpr int ticksLyingSlain = 75;
    constexpr int ticksToFall = 40; // a corpse takes over where the fall ends
    creature.health = 0;
    creature.state = {};
    server.animate(creature, net::command::dead);
    server.after(creature.trait<Fighter>() != nullptr ? ticksToFall : ticksLyingSlain, creature,
                 [killer](ServerState& later, WorldObject& slain) { leaveLoot(later, slain, killer); });
    if (const int delay = habitsOf(creature).respawnTicks; delay > 0) {
        server.after(std::max(delay, ticksLyingSlain), creature, respawn);
    }
}

void addCreatures(Features& features) {
    features.objectTick.emplace_back(tickCreature);
}

} // namespace ps::server
