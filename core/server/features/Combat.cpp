#include "core/server/features/Combat.h"

#include "core/animation/Motion.h"
#include "core/base/Format.h"
#include "core/net/messages/Properties.h"
#include "core/server/features/Approach.h"
#include "core/server/features/Creatures.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ps::server {
namespace {

struct CombatState {
    net::CombatMode mode = net::CombatMode::Peace;
    ObjectId target;
    std::int64_t nextSwing = 0;
};

CombatState& combatOf(Player& player) {
    return player.state.get<CombatState>();
}

net::UpdateHealth healthUpdate(const WorldObject& object) {
    return {object.id(), static_cast<float>(object.health) / static_cast<float>(std::max(object.maxHealth(), 1))};
}

/// Null unless it is there to be hit.
WorldObject* targetOf(ServerState& server, Player& player) {
    WorldObject* const target = server.findObject(combatOf(player).target);
    return target != nullptr && isLiveCreature(*target) && player.canAct() ? target : nullptr;
}

void stopAttacking(ServerState& server, Player& player) {
    if (ObjectId& target = combatOf(player).target; target) {
        target = {};
        server.send(player, net::AttackDone{net::ErrorCode::ActionCancelled});
    }
}

void landSwing(ServerState& server, Player& player) {
    WorldObject* const target = targetOf(server, player);
    if (target == nullptr) {
        return;
    }
    provoke(*target, player);
    if (server.roll(1, 8) == 1) {
        server.send(player, net::TargetEvaded{target->name()});
        return;
    }
    const WorldObject* const weapon = server.objects.weaponOf(player.id());
    const int most = (weapon != nullptr ? *weapon : player.character).definition->damage;
    const int damage = std::min(server.roll(most / 2, most), target->health);
    target->health -= damage;
    server.send(player, net::AttackerNotification{.defender = target->name(),
                                                  .damageType = weapon != nullptr ? net::damage_type::slashing
                                                                                  : net::damage_type::bludgeoning,
                                                  .fractionOfHealth = static_cast<double>(damage) / target->maxHealth(),
                                                  .damage = static_cast<std::uint32_t>(damage)});
    server.broadcast(*target, healthUpdate(*target));
    if (target->health == 0) {
        server.send(player, net::KillerNotification{fmt::format("You have slain the {}!", target->name())});
        slay(server, *target);
    }
}

void swing(ServerState& server, Player& player, const WorldObject& target) {
    using enum animation::MotionCommand;
    constexpr int ticksBetweenSwings = 36;
    constexpr int ticksToLand = 12;
    constexpr std::array armed{SlashHigh, SlashMed, ThrustMed};
    constexpr std::array unarmed{AttackHigh1, AttackMed1, AttackLow1};
    WorldObject& self = player.character;
    const auto& attacks = server.objects.weaponOf(self.id()) != nullptr ? armed : unarmed;
    combatOf(player).nextSwing = server.ticks() + ticksBetweenSwings;
    server.animate(self, static_cast<std::uint32_t>(attacks.at(server.roll(0, 2))));
    server.broadcastMovement(
        self, {.type = net::MovementType::TurnToObject, .stance = self.movement().stance, .target = target.id()});
    server.after(ticksToLand, player, landSwing);
}

void continueAttack(ServerState& server, Player& player) {
    const CombatState& combat = combatOf(player);
    if (targetOf(server, player) == nullptr || combat.mode == net::CombatMode::Peace) {
        stopAttacking(server, player);
    } else if (!isApproaching(player) && server.ticks() >= combat.nextSwing) {
        startApproach(server, player, {.target = combat.target, .arrived = swing, .failed = stopAttacking});
    }
}

void changeCombatMode(ServerState& server, Player& player, const net::ChangeCombatMode& change) {
    const bool fights = change.mode != net::CombatMode::Peace && player.character.health > 0;
    setCombatMode(server, player, fights ? net::CombatMode::Melee : net::CombatMode::Peace);
}

void answerHealthQuery(ServerState& server, Player& player, const net::QueryHealth& query) {
    if (const WorldObject* const object = server.findObject(query.object)) {
        server.send(player, healthUpdate(*object));
    }
}

} // namespace

void setCombatMode(ServerState& server, Player& player, net::CombatMode mode) {
    const net::CombatMode before = std::exchange(combatOf(player).mode, mode);
    server.send(player, net::PlayerProperty<std::int32_t>{++player.updateSequence, net::property::intCombatMode,
                                                          static_cast<std::int32_t>(mode)});
    std::uint32_t stance =
        server.objects.weaponOf(player.id()) != nullptr ? net::command::swordCombat : net::command::handCombat;
    if (mode == net::CombatMode::Peace) {
        stance = net::command::nonCombat;
        stopAttacking(server, player);
    }
    if (before != net::CombatMode::Peace || mode != net::CombatMode::Peace) {
        server.broadcastMovement(player.character, {.stance = net::shortCommand(stance)});
    }
}

void renewStance(ServerState& server, Player& player) {
    if (const net::CombatMode mode = combatOf(player).mode; mode != net::CombatMode::Peace) {
        setCombatMode(server, player, mode);
    }
}

void addCombat(Features& features) {
    features.onMessage<net::ChangeCombatMode>(changeCombatMode);
    features.onMessage<net::QueryHealth>(answerHealthQuery);
    features.onMessage<net::MeleeAttack>(
        [](ServerState&, Player& player, const net::MeleeAttack& attack) { combatOf(player).target = attack.target; });
    features.onMessage<net::CancelAttack>(
        [](ServerState& server, Player& player, const net::CancelAttack&) { stopAttacking(server, player); });
    features.playerTick.emplace_back(continueAttack);
    features.beforeTeleport.emplace_back([](ServerState&, Player& player) { combatOf(player).target = {}; });
}

} // namespace ps::server
