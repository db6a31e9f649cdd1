#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/net/messages/Properties.h"
#include "core/sandbox/server/Customs.h"

#include <algorithm>

namespace ps::sandbox {
namespace {

constexpr int ticksBetweenSwings = 36;
constexpr int ticksToLandASwing = 12;

float healthShare(const Thing& thing) {
    return static_cast<float>(thing.health) / static_cast<float>(std::max(thing.maxHealth, 1));
}

void breakOff(Commons& commons, Visitor& visitor) {
    if (std::exchange(visitor.foe, {})) {
        commons.tell(visitor, net::AttackDone{net::ErrorCode::ActionCancelled});
    }
}

void slay(Commons& commons, Visitor& visitor, Thing& creature) {
    constexpr int ticksLyingSlain = 75;
    constexpr int ticksToReturn = 60 * 30;
    commons.tell(visitor, net::KillerNotification{fmt::format("You have slain the {}!", creature.name())});
    commons.animate(creature, net::command::dead);
    commons.minds.erase(creature.id());
    commons.after(ticksLyingSlain, [&commons, &creature] {
        commons.withdraw(creature);
        commons.add(makePotion(commons.freshId(), creature.position()));
    });
    commons.after(ticksToReturn, [&creature] {
        ++creature.sequences().instance;
        creature.told.physics.position = creature.home;
        creature.told.physics.movement.reset();
        creature.health = creature.maxHealth;
        creature.present = true;
    });
}

void landSwing(Commons& commons, Visitor& visitor) {
    Thing* const foe = commons.thing(visitor.foe);
    if (foe == nullptr || foe->health <= 0 || !visitor.able()) {
        return;
    }
    commons.minds[foe->id()].foe = visitor.self.id();
    if (commons.roll(1, 8) == 1) {
        commons.tell(visitor, net::TargetEvaded{foe->name()});
        return;
    }
    const Thing* const weapon = commons.weaponOf(visitor.self);
    const int most = (weapon != nullptr ? *weapon : visitor.self).damage;
    const int damage = std::min(commons.roll(most / 2, most), foe->health);
    foe->health -= damage;
    commons.tell(visitor, net::AttackerNotification{.defender = foe->name(),
                                                    .damageType = weapon != nullptr ? net::damage_type::slashing
                                                                                    : net::damage_type::bludgeoning,
                                                    .fractionOfHealth = static_cast<double>(damage) / foe->maxHealth,
                                                    .damage = static_cast<std::uint32_t>(damage)});
    commons.announce(*foe, net::UpdateHealth{foe->id(), healthShare(*foe)});
    if (foe->health == 0) {
        slay(commons, visitor, *foe);
    }
}

void swing(Commons& commons, Visitor& visitor, const Thing& foe) {
    using enum animation::MotionCommand;
    constexpr std::array armed{SlashHigh, SlashMed, ThrustMed};
    constexpr std::array unarmed{AttackHigh1, AttackMed1, AttackLow1};
    Thing& self = visitor.self;
    visitor.nextSwing = commons.ticks() + ticksBetweenSwings;
    commons.animate(
        self, static_cast<std::uint32_t>((commons.weaponOf(self) != nullptr ? armed : unarmed).at(commons.roll(0, 2))));
    commons.announceMovement(
        self,
        {.type = net::MovementType::TurnToObject, .stance = self.told.physics.movement->stance, .target = foe.id()});
    commons.after(ticksToLandASwing, visitor, [&commons](Visitor& fighter) { landSwing(commons, fighter); });
}

} // namespace

void fightingRequest(Commons& commons, Visitor& visitor, const net::Message& message) {
    if (const auto* const change = message.as<net::ChangeCombatMode>()) {
        const bool fights = change->mode != net::CombatMode::Peace && visitor.self.health > 0;
        takeStance(commons, visitor, fights ? net::CombatMode::Melee : net::CombatMode::Peace);
    } else if (const auto* const attack = message.as<net::MeleeAttack>()) {
        visitor.foe = attack->target;
    } else if (message.is<net::CancelAttack>()) {
        breakOff(commons, visitor);
    } else if (const auto* const query = message.as<net::QueryHealth>()) {
        if (const Thing* const asked = commons.thing(query->object)) {
            commons.tell(visitor, net::UpdateHealth{asked->id(), healthShare(*asked)});
        }
    }
}

void takeStance(Commons& commons, Visitor& visitor, net::CombatMode mode) {
    const bool wasAtPeace = std::exchange(visitor.combatMode, mode) == net::CombatMode::Peace;
    commons.tell(visitor, net::PlayerProperty<std::int32_t>{++visitor.updates, net::property::intCombatMode,
                                                            static_cast<std::int32_t>(mode)});
    std::uint32_t stance =
        commons.weaponOf(visitor.self) != nullptr ? net::command::swordCombat : net::command::handCombat;
    if (mode == net::CombatMode::Peace) {
        stance = net::command::nonCombat;
        breakOff(commons, visitor);
    }
    if (!wasAtPeace || mode != net::CombatMode::Peace) {
        commons.announceMovement(visitor.self, {.stance = net::shortCommand(stance)});
    }
}

void tickFighter(Commons& commons, Visitor& visitor) {
    constexpr int ticksToHealOne = 60;
    const Thing& self = visitor.self;
    if (commons.ticks() % ticksToHealOne == 0 && self.health > 0 && self.health < self.maxHealth) {
        setHealth(commons, visitor, self.health + 1);
    }
    if (!visitor.foe) {
        return;
    }
    const Thing* const foe = commons.thing(visitor.foe);
    if (foe == nullptr || foe->health <= 0 || !foe->has(net::object_flag::attackable) || !visitor.able() ||
        visitor.combatMode == net::CombatMode::Peace) {
        breakOff(commons, visitor);
    } else if (!visitor.errand && commons.ticks() >= visitor.nextSwing) {
        sendOnErrand(commons, visitor,
                     {.target = foe->id(),
                      .arrived = [&commons](Visitor& fighter, Thing& near) { swing(commons, fighter, near); },
                      .failed = [&commons](Visitor& fighter) { breakOff(commons, fighter); }});
    }
}

} // namespace ps::sandbox
