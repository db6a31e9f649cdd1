#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/net/messages/Properties.h"
#include "core/server/Rules.h"

#include <algorithm>

namespace ps::server {
namespace {

constexpr int ticksBetweenSwings = 36;
constexpr int ticksToLandASwing = 12;

float healthShare(const WorldObject& thing) {
    return static_cast<float>(thing.health) / static_cast<float>(std::max(thing.definition->maxHealth, 1));
}

void breakOff(ServerState& server, Player& visitor) {
    if (std::exchange(visitor.foe, {})) {
        server.tell(visitor, net::AttackDone{net::ErrorCode::ActionCancelled});
    }
}

void slay(ServerState& server, Player& visitor, WorldObject& creature) {
    constexpr int ticksLyingSlain = 75;
    constexpr int ticksToReturn = 60 * 30;
    server.tell(visitor, net::KillerNotification{fmt::format("You have slain the {}!", creature.name())});
    server.animate(creature, net::command::dead);
    server.minds.erase(creature.id());
    server.after(ticksLyingSlain, [&server, &creature] {
        server.withdraw(creature);
        for (const DefinitionId item : creature.definition->loot) {
            server.add(WorldObject::from(server.population().definition(item), server.freshId(), creature.position()));
        }
    });
    server.after(ticksToReturn, [&creature] {
        ++creature.sequences().instance;
        creature.description.physics.position = creature.home;
        creature.description.physics.movement.reset();
        creature.health = creature.definition->maxHealth;
        creature.present = true;
    });
}

void landSwing(ServerState& server, Player& visitor) {
    WorldObject* const foe = server.thing(visitor.foe);
    if (foe == nullptr || foe->health <= 0 || !visitor.able()) {
        return;
    }
    server.minds[foe->id()].foe = visitor.self.id();
    if (server.roll(1, 8) == 1) {
        server.tell(visitor, net::TargetEvaded{foe->name()});
        return;
    }
    const WorldObject* const weapon = server.weaponOf(visitor.self);
    const int most = (weapon != nullptr ? *weapon : visitor.self).definition->damage;
    const int damage = std::min(server.roll(most / 2, most), foe->health);
    foe->health -= damage;
    server.tell(visitor,
                net::AttackerNotification{.defender = foe->name(),
                                          .damageType = weapon != nullptr ? net::damage_type::slashing
                                                                          : net::damage_type::bludgeoning,
                                          .fractionOfHealth = static_cast<double>(damage) / foe->definition->maxHealth,
                                          .damage = static_cast<std::uint32_t>(damage)});
    server.announce(*foe, net::UpdateHealth{foe->id(), healthShare(*foe)});
    if (foe->health == 0) {
        slay(server, visitor, *foe);
    }
}

void swing(ServerState& server, Player& visitor, const WorldObject& foe) {
    using enum animation::MotionCommand;
    constexpr std::array armed{SlashHigh, SlashMed, ThrustMed};
    constexpr std::array unarmed{AttackHigh1, AttackMed1, AttackLow1};
    WorldObject& self = visitor.self;
    visitor.nextSwing = server.ticks() + ticksBetweenSwings;
    server.animate(
        self, static_cast<std::uint32_t>((server.weaponOf(self) != nullptr ? armed : unarmed).at(server.roll(0, 2))));
    server.announceMovement(self, {.type = net::MovementType::TurnToObject,
                                   .stance = self.description.physics.movement->stance,
                                   .target = foe.id()});
    server.after(ticksToLandASwing, visitor, [&server](Player& fighter) { landSwing(server, fighter); });
}

} // namespace

void fightingRequest(ServerState& server, Player& visitor, const net::Message& message) {
    if (const auto* const change = message.as<net::ChangeCombatMode>()) {
        const bool fights = change->mode != net::CombatMode::Peace && visitor.self.health > 0;
        takeStance(server, visitor, fights ? net::CombatMode::Melee : net::CombatMode::Peace);
    } else if (const auto* const attack = message.as<net::MeleeAttack>()) {
        visitor.foe = attack->target;
    } else if (message.is<net::CancelAttack>()) {
        breakOff(server, visitor);
    } else if (const auto* const query = message.as<net::QueryHealth>()) {
        if (const WorldObject* const asked = server.thing(query->object)) {
            server.tell(visitor, net::UpdateHealth{asked->id(), healthShare(*asked)});
        }
    }
}

void takeStance(ServerState& server, Player& visitor, net::CombatMode mode) {
    const bool wasAtPeace = std::exchange(visitor.combatMode, mode) == net::CombatMode::Peace;
    server.tell(visitor, net::PlayerProperty<std::int32_t>{++visitor.updates, net::property::intCombatMode,
                                                           static_cast<std::int32_t>(mode)});
    std::uint32_t stance =
        server.weaponOf(visitor.self) != nullptr ? net::command::swordCombat : net::command::handCombat;
    if (mode == net::CombatMode::Peace) {
        stance = net::command::nonCombat;
        breakOff(server, visitor);
    }
    if (!wasAtPeace || mode != net::CombatMode::Peace) {
        server.announceMovement(visitor.self, {.stance = net::shortCommand(stance)});
    }
}

void tickFighter(ServerState& server, Player& visitor) {
    constexpr int ticksToHealOne = 60;
    const WorldObject& self = visitor.self;
    if (server.ticks() % ticksToHealOne == 0 && self.health > 0 && self.health < self.definition->maxHealth) {
        setHealth(server, visitor, self.health + 1);
    }
    if (!visitor.foe) {
        return;
    }
    const WorldObject* const foe = server.thing(visitor.foe);
    if (foe == nullptr || foe->health <= 0 || !foe->has(net::object_flag::attackable) || !visitor.able() ||
        visitor.combatMode == net::CombatMode::Peace) {
        breakOff(server, visitor);
    } else if (!visitor.approach && server.ticks() >= visitor.nextSwing) {
        sendOnErrand(server, visitor,
                     {.target = foe->id(),
                      .arrived = [&server](Player& fighter, WorldObject& near) { swing(server, fighter, near); },
                      .failed = [&server](Player& fighter) { breakOff(server, fighter); }});
    }
}

} // namespace ps::server
