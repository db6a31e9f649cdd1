// A player's combat mode, and the series of attacks on a target.

#include "core/server/features/Combat.h"

#include "core/animation/Motion.h"
#include "core/net/messages/Chat.h"
#include "core/server/features/Approach.h"
#include "core/server/features/Blows.h"
#include "core/server/features/Creatures.h"
#include "core/server/features/Damage.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/ItemTraits.h"

#include <algorithm>
#include <utility>

namespace ps::server {
namespace {

struct CombatState {
    net::CombatMode mode = net::CombatMode::Peace;
    Aim aim;
    bool attacked = false; ///< The next would be a repeat.
    std::int64_t nextAttack = 0;
};

CombatState& combatOf(Player& player) {
    return player.state.get<CombatState>();
}

/// The only one that goes with what the player holds.
net::CombatMode fightingModeOf(ServerState& server, const Player& player) {
    if (server.objects.wieldedIn(player.id(), net::equip_slot::missileWeapon) != nullptr) {
        return net::CombatMode::Missile;
    }
    return server.objects.wieldedIn(player.id(), net::equip_slot::held) != nullptr ? net::CombatMode::Magic
                                                                                   : net::CombatMode::Melee;
}

std::uint32_t stanceFor(const WorldObject* weapon, net::CombatMode mode) {
    if (mode == net::CombatMode::Peace || weapon == nullptr) {
        return mode == net::CombatMode::Peace ? net::command::nonCombat : net::command::handCombat;
    }
    if (const std::uint32_t own = weapon->definition->traits.valueOf<Weapon>().stance; own != 0) {
        return own;
    }
    switch (mode) {
    case net::CombatMode::Missile: return static_cast<std::uint32_t>(animation::MotionCommand::BowCombat);
    case net::CombatMode::Magic: return static_cast<std::uint32_t>(animation::MotionCommand::Magic);
    default: return net::command::swordCombat;
    }
}

/// Null unless it is there to be hit.
WorldObject* targetOf(ServerState& server, Player& player) {
    WorldObject* const target = server.findObject(combatOf(player).aim.target);
    return target != nullptr && isLiveCreature(*target) && player.canAct() ? target : nullptr;
}

void endAttack(ServerState& server, Player& player, net::ErrorCode why) {
    if (std::exchange(combatOf(player).aim.target, {})) {
        server.send(player, net::AttackDone{why});
    }
}

void stopAttacking(ServerState& server, Player& player) {
    endAttack(server, player, net::ErrorCode::ActionCancelled);
}

void noteAttack(const ServerState& server, CombatState& combat) {
    constexpr int quickest = 24; // ticks between attacks, and twice that at full power
    combat.attacked = true;
    combat.nextAttack = server.ticks() + static_cast<int>(quickest * (1 + combat.aim.power));
}

void swing(ServerState& server, Player& player, const WorldObject& target) {
    constexpr int ticksToLand = 12;
    CombatState& combat = combatOf(player);
    noteAttack(server, combat);
    startSwing(server, player, target, combat.aim);
    server.after(ticksToLand, player, [](ServerState& later, Player& attacker) {
        if (WorldObject* const still = targetOf(later, attacker)) {
            landSwing(later, attacker, *still, combatOf(attacker).aim);
        }
    });
}

void looseShot(ServerState& server, Player& player, const WorldObject& target) {
    if (const net::ErrorCode error = whyNotShoot(server, player, target); error != net::ErrorCode::None) {
        endAttack(server, player, error);
        return;
    }
    noteAttack(server, combatOf(player));
    if (!shoot(server, player, target, combatOf(player).aim)) {
        server.send(player, net::TransientText{"You are out of ammunition!"});
        setCombatMode(server, player, net::CombatMode::Peace);
    }
}

void continueAttack(ServerState& server, Player& player) {
    CombatState& combat = combatOf(player);
    const WorldObject* const target = targetOf(server, player);
    const bool shoots = combat.mode == net::CombatMode::Missile;
    if (target == nullptr || (!shoots && combat.mode != net::CombatMode::Melee)) {
        stopAttacking(server, player);
        return;
    }
    if (isApproaching(player) || server.ticks() < combat.nextAttack) {
        return;
    }
    if (std::exchange(combat.attacked, false)) {
        if (!hasOption(player.character, option_number::repeatAttacks)) {
            stopAttacking(server, player);
            return;
        }
        if (shoots || target->trait<Fighter>() != nullptr) {
            server.send(player, net::AttackDone{});
            server.send(player, net::AttackCommenced{});
        }
    }
    if (shoots) {
        looseShot(server, player, *target);
    } else {
        startApproach(server, player, {.target = target->id(), .arrived = swing, .failed = stopAttacking});
    }
}

void takeAim(Player& player, const Aim& aim) {
    CombatState& combat = combatOf(player);
    combat.aim = {aim.target, std::clamp(aim.height, net::AttackHeight::High, net::AttackHeight::Low),
                  aim.power > 0 ? std::min(aim.power, 1.0F) : 0};
    combat.attacked = false;
}

void changeCombatMode(ServerState& server, Player& player, const net::ChangeCombatMode& change) {
    const bool fights = change.mode != net::CombatMode::Peace && player.character.health > 0;
    setCombatMode(server, player, fights ? fightingModeOf(server, player) : net::CombatMode::Peace);
}

void answerHealthQuery(ServerState& server, Player& player, const net::QueryHealth& query) {
    if (const WorldObject* const object = server.findObject(query.object)) {
        server.send(player, healthUpdateOf(*object));
    }
}

} // namespace

net::CombatMode combatModeOf(Player& player) {
    return combatOf(player).mode;
}

void setCombatMode(ServerState& server, Player& player, net::CombatMode mode) {
    const net::CombatMode before = std::exchange(combatOf(player).mode, mode);
    server.send(player, net::PlayerProperty<std::int32_t>{++player.updateSequence, net::property::intCombatMode,
                                                          static_cast<std::int32_t>(mode)});
    if (mode == net::CombatMode::Peace) {
        stopAttacking(server, player);
    }
    if (before != net::CombatMode::Peace || mode != net::CombatMode::Peace) {
        server.broadcastMovement(player.character,
                                 {.stance = net::shortCommand(stanceFor(server.objects.weaponOf(player.id()), mode))});
    }
}

void renewStance(ServerState& server, Player& player) {
    if (combatModeOf(player) != net::CombatMode::Peace) {
        setCombatMode(server, player, fightingModeOf(server, player));
    }
}

void addCombat(Features& features) {
    features.onMessage<net::ChangeCombatMode>(changeCombatMode);
    features.onMessage<net::QueryHealth>(answerHealthQuery);
    features.onMessage<net::MeleeAttack>([](ServerState&, Player& player, const net::MeleeAttack& attack) {
        takeAim(player, {attack.target, attack.height, attack.power});
    });
    features.onMessage<net::MissileAttack>([](ServerState&, Player& player, const net::MissileAttack& attack) {
        takeAim(player, {attack.target, attack.height, attack.accuracy});
    });
    features.onMessage<net::CancelAttack>(
        [](ServerState& server, Player& player, const net::CancelAttack&) { stopAttacking(server, player); });
    features.playerTick.emplace_back(continueAttack);
    features.beforeTeleport.emplace_back([](ServerState&, Player& player) { combatOf(player).aim.target = {}; });
}

} // namespace ps::server
