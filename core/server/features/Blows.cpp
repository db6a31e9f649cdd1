#include "core/server/features/Blows.h"

#include "core/animation/Motion.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Creatures.h"
#include "core/server/features/Damage.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Projectiles.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Sounds.h"
#include "core/server/features/Splatter.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/ItemTraits.h"

#include <algorithm>
#include <array>

namespace ps::server {
namespace {

struct Blow {
    int skill = 0;
    std::uint32_t defence = skill_number::meleeDefence;
    float most = 0;
    float variance = 0.5F;
    std::uint32_t damageType = net::damage_type::bludgeoning;
    net::AttackHeight height = net::AttackHeight::Medium;
};

/// Halved by exhaustion.
int attackSkillOf(Player& player, std::uint32_t skill) {
    return skillOf(player.character, skill) / (sheetOf(player.character).attributes.stamina.current == 0 ? 2 : 1);
}

void tireFromAttack(ServerState& server, Player& player, float power) {
    if (changeVital(server, player, net::VitalId::Stamina, -1 - static_cast<int>(power * 4)) != 0 &&
        sheetOf(player.character).attributes.stamina.current == 0) {
        server.send(player, net::TransientText{"You're Exhausted!"});
    }
}

void turnToTarget(ServerState& server, WorldObject& self, const WorldObject& target) {
    server.broadcastMovement(
        self, {.type = net::MovementType::TurnToObject, .stance = self.movement().stance, .target = target.id()});
}

void strikeCreature(ServerState& server, Player& player, WorldObject& target, const Blow& blow) {
    const bool bySkill = target.trait<Fighter>() != nullptr;
    Dice& dice = diceFor(server, target);
    provoke(server, target, player);
    if (bySkill ? !dice.chance(skillChance(blow.skill, defenceOf(target, blow.defence))) : dice.roll(1, 8) == 1) {
        server.send(player, net::TargetEvaded{target.name()});
        return;
    }
    const bool critical = bySkill && dice.chance(0.1);
    const auto most = static_cast<int>(blow.most);
    const int rolled = critical ? 2 * most : dice.roll(static_cast<int>(blow.most * (1 - blow.variance)), most);
    const int damage = std::min(damageThrough(server, target, rolled, blow.damageType), target.health);
    server.send(player, net::AttackerNotification{.defender = target.name(),
                                                  .damageType = blow.damageType,
                                                  .fractionOfHealth = static_cast<double>(damage) / target.maxHealth(),
                                                  .damage = static_cast<std::uint32_t>(damage),
                                                  .critical = critical});
    showSplatter(server, player.character, target, damage, blow.height);
    soundBlowOnCreature(server, player, target, damage);
    wound(server, player.character, target, damage);
}

} // namespace

void startSwing(ServerState& server, Player& player, const WorldObject& target, const Aim& aim) {
    using enum animation::MotionCommand;
    constexpr std::array armed{SlashHigh, SlashMed, ThrustMed};
    constexpr std::array unarmed{AttackHigh1, AttackMed1, AttackLow1};
    constexpr std::array aimed{SlashHigh, SlashMed, SlashLow};
    const bool isArmed = server.objects.weaponOf(player.id()) != nullptr;
    animation::MotionCommand motion = (isArmed ? aimed : unarmed).at(static_cast<std::size_t>(aim.height) - 1);
    if (target.trait<Fighter>() != nullptr) {
        tireFromAttack(server, player, aim.power);
    } else {
        motion = (isArmed ? armed : unarmed).at(server.plainDice.roll(0, 2));
    }
    server.animate(player.character, static_cast<std::uint32_t>(motion));
    turnToTarget(server, player.character, target);
}

void landSwing(ServerState& server, Player& player, WorldObject& target, const Aim& aim) {
    const WorldObject* const weapon = server.objects.weaponOf(player.id());
    const ObjectDefinition& kind = *(weapon != nullptr ? *weapon : player.character).definition;
    const auto& stats = kind.traits.valueOf<Weapon>();
    const std::uint32_t usualSkill = weapon != nullptr ? skill_number::heavyWeapons : skill_number::lightWeapons;
    strikeCreature(server, player, target,
                   {.skill = attackSkillOf(player, stats.skill != 0 ? stats.skill : usualSkill),
                    .most = static_cast<float>(kind.damage) * (0.5F + aim.power),
                    .variance = stats.variance,
                    .damageType = weapon != nullptr ? stats.damageType : net::damage_type::bludgeoning,
                    .height = aim.height});
}

net::ErrorCode whyNotShoot(ServerState& server, Player& player, const WorldObject& target) {
    constexpr float longestShot = 77.7F;
    constexpr float gravity = 9.8F;
    const WorldObject* const bow = server.objects.weaponOf(player.id());
    const WorldObject* const arrows = server.objects.wieldedIn(player.id(), net::equip_slot::ammunition);
    if (bow == nullptr || arrows == nullptr || arrows->description.game.ammoType != bow->description.game.ammoType) {
        return error_code::outOfAmmunition;
    }
    const float velocity = bow->definition->traits.valueOf<Weapon>().velocity;
    if (player.character.distanceTo(target) > std::min(velocity * velocity / gravity, longestShot)) {
        return error_code::outOfRange;
    }
    return hasClearShot(server, player.character, target) ? net::ErrorCode::None : error_code::noShot;
}

bool shoot(ServerState& server, Player& player, const WorldObject& target, const Aim& aim) {
    const auto& bow = server.objects.weaponOf(player.id())->definition->traits.valueOf<Weapon>();
    WorldObject& arrows = *server.objects.wieldedIn(player.id(), net::equip_slot::ammunition);
    const ObjectDefinition& kind = *arrows.definition;
    const auto* const arrow = arrows.trait<Weapon>();
    const auto skill =
        static_cast<float>(attackSkillOf(player, bow.skill != 0 ? bow.skill : skill_number::missileWeapons));
    const Blow blow{.skill = static_cast<int>(skill * (0.6F + aim.power)),
                    .defence = skill_number::missileDefence,
                    .most = static_cast<float>(kind.damage) * bow.damageModifier,
                    .variance = arrow != nullptr ? arrow->variance : bow.variance,
                    .damageType = arrow != nullptr ? arrow->damageType : net::damage_type::piercing,
                    .height = aim.height};
    turnToTarget(server, player.character, target);
    tireFromAttack(server, player, aim.power);
    const bool hasMore = arrows.count() > 1;
    useUp(server, player, arrows);
    playSound(server, player.character, sound_cue::bowRelease);
    launch(server, player.character, target, kind, bow.velocity,
           [blow](ServerState& later, WorldObject& archer, WorldObject& struck) {
               if (Player* const still = later.findPlayer(archer.id()); still != nullptr && isLiveCreature(struck)) {
                   strikeCreature(later, *still, struck, blow);
               }
           });
    return hasMore;
}

} // namespace ps::server
