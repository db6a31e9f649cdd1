// A player's casting, from the request to the UseDone.

#include "core/base/Format.h"
#include "core/client/play/magic/Formula.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Magic.h"
#include "core/physics/Body.h"
#include "core/server/features/Combat.h"
#include "core/server/features/Creatures.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Projectiles.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Spellbook.h"
#include "core/server/features/Spells.h"
#include "core/server/traits/SpellEffects.h"

#include <algorithm>

namespace ps::server {
namespace {

struct CastingState {
    bool busy = false;
};

/// Null if the player has fewer than `count`.
WorldObject* componentCarried(ServerState& server, const Player& player, std::uint32_t component,
                              std::ptrdiff_t count = 1) {
    const std::uint32_t classId = spellRecords(server).componentClasses.weenies.valueOf(component);
    for (const ObjectId id : server.objects.allWithin(player.id())) {
        WorldObject& item = server.objects.at(id);
        if (classId == 0 || item.description.game.classId != classId) {
            continue;
        }
        count -= item.count();
        if (count <= 0) {
            return &item;
        }
    }
    return nullptr;
}

client::Formula formulaNeeded(ServerState& server, const Player& player, const dat::Spell& spell) {
    const std::uint32_t focus = client::schoolOf(spell).focusClass;
    const bool hasFocus = focus != 0 && std::ranges::any_of(server.objects.heldBy(player.id()), [&](ObjectId id) {
                              return server.objects.at(id).description.game.classId == focus;
                          });
    return hasFocus ? client::formulaWithFocus(spell) : client::formulaFor(spell, player.account);
}

net::ErrorCode whyNotTarget(ServerState& server, Player& player, const dat::Spell& spell, const WorldObject* target) {
    if (target == nullptr || !target->inWorld()) {
        return target == nullptr ? error_code::targetGone : error_code::wrongTarget;
    }
    if (target == &player.character) {
        return isBeneficial(spell) || (spell.flags & dat::Spell::SelfTargeted) != 0 ? net::ErrorCode::None
                                                                                    : error_code::wrongTarget;
    }
    if (isBeneficial(spell) ? target->health <= 0 : !isLiveCreature(*target)) {
        return error_code::wrongTarget;
    }
    const net::Skill school = sheetOf(player.character).skills.valueOr(client::schoolOf(spell).skill, {});
    if (player.character.distanceTo(*target) > client::rangeOf(spell, school.start + school.ranks)) {
        return error_code::outOfRange;
    }
    return spell.kind != dat::SpellKind::Projectile || hasClearShot(server, player.character, *target)
               ? net::ErrorCode::None
               : error_code::noPath;
}

net::ErrorCode whyNotCast(ServerState& server, Player& player, const dat::Spell& spell, const WorldObject* target) {
    if (combatModeOf(player) != net::CombatMode::Magic) {
        return error_code::notReadyToCast;
    }
    if (!server.population().traits.valueOf<SpellEffects>().bySpell.contains(spell.id)) {
        server.send(player,
                    net::TransientText{fmt::format("The local server does not know what {} does.", spell.name)});
        return error_code::unknownSpell;
    }
    const bool indoors = player.character.position().cell.isIndoor();
    if ((spell.flags & (indoors ? dat::Spell::NotIndoors : dat::Spell::NotOutdoors)) != 0) {
        return indoors ? error_code::onlyOutdoors : error_code::onlyIndoors;
    }
    const client::Formula formula = formulaNeeded(server, player, spell);
    if (std::ranges::any_of(formula, [&](std::uint32_t each) {
            return componentCarried(server, player, each, std::ranges::count(formula, each)) == nullptr;
        })) {
        return error_code::noComponents;
    }
    if (vitalOf(server, player.character, net::VitalId::Mana).current < spell.mana) {
        return error_code::noMana;
    }
    return whyNotTarget(server, player, spell, target);
}

void burnComponents(ServerState& server, Player& player, const dat::Spell& spell) {
    std::string burnt;
    for (const std::uint32_t id : formulaNeeded(server, player, spell)) {
        const dat::SpellComponent* const component = spellRecords(server).components.find(id);
        WorldObject* const item = componentCarried(server, player, id);
        if (component != nullptr && item != nullptr &&
            server.dice.chance(spell.componentLoss * component->lossFactor)) {
            burnt += (burnt.empty() ? "" : ", ") + item->name();
            useUp(server, player, *item);
        }
    }
    if (!burnt.empty()) {
        server.send(player,
                    net::SystemChat{"The spell consumed the following components: " + burnt, net::ChatType::Magic});
    }
}

void releaseSpell(ServerState& server, Player& player, const dat::Spell& spell, WorldObject& target) {
    constexpr int manaOfAFizzle = 5;
    constexpr double steepness = 0.07;
    const bool works = server.dice.chance(
        skillChance(skillOf(player.character, client::schoolOf(spell).skill), spell.power, steepness));
    changeVital(server, player, net::VitalId::Mana, works ? -spell.mana : -manaOfAFizzle);
    burnComponents(server, player, spell);
    if (works) {
        takeEffect(server, player.character, spell, target);
    } else {
        server.send(player, net::WeenieError{error_code::fizzled});
        server.broadcast(player.character, net::PlayEffect{player.id(), effect_cue::fizzle, 0.5F});
    }
}

void finishCast(ServerState& server, Player& player, const dat::Spell& spell, ObjectId targetId) {
    constexpr int ticksToRecover = 20;
    WorldObject* const target = server.findObject(targetId);
    const net::ErrorCode error =
        player.canAct() ? whyNotCast(server, player, spell, target) : net::ErrorCode::ActionCancelled;
    if (error == net::ErrorCode::None) {
        releaseSpell(server, player, spell, *target);
    }
    if (player.character.health > 0) {
        server.animate(player.character, net::command::ready);
    }
    server.after(ticksToRecover, player, [error](ServerState& later, Player& caster) {
        caster.state.get<CastingState>().busy = false;
        later.send(caster, net::UseDone{error});
    });
}

/// The scarabs wind up, and the talisman casts. Gives how many ticks that takes.
int scheduleGestures(ServerState& server, const Player& player, const dat::Spell& spell) {
    constexpr int shortestCast = 20;
    int ticks = 0;
    for (const std::uint32_t id : spell.components()) {
        const dat::SpellComponent* const component = spellRecords(server).components.find(id);
        if (component == nullptr || net::shortCommand(component->gesture) == 0 ||
            (component->kind != dat::ComponentKind::Scarab && component->kind != dat::ComponentKind::Talisman)) {
            continue;
        }
        server.after(ticks, player, [motion = component->gesture](ServerState& later, Player& caster) {
            if (caster.canAct()) {
                later.animate(caster.character, motion);
            }
        });
        const float seconds = component->gestureSeconds > 0.5F ? std::min(component->gestureSeconds, 3.0F) : 0.5F;
        ticks += static_cast<int>(seconds * physics::ticksPerSecond);
    }
    return std::max(ticks, shortestCast);
}

void beginCast(ServerState& server, Player& player, const net::CastOnTarget& request) {
    bool& busy = player.state.get<CastingState>().busy;
    const dat::Spell* const spell = knowsSpell(player, request.spell) ? findSpell(server, request.spell) : nullptr;
    if (busy || !player.canAct() || spell == nullptr) {
        server.send(player, net::UseDone{spell == nullptr ? error_code::unknownSpell : net::ErrorCode::TooBusy});
        return;
    }
    const ObjectId target = (spell->flags & dat::Spell::SelfTargeted) != 0 ? player.id() : request.target;
    if (const net::ErrorCode error = whyNotCast(server, player, *spell, server.findObject(target));
        error != net::ErrorCode::None) {
        server.send(player, net::UseDone{error});
        return;
    }
    busy = true;
    WorldObject& self = player.character;
    if (target != player.id()) {
        server.broadcastMovement(
            self, {.type = net::MovementType::TurnToObject, .stance = self.movement().stance, .target = target});
    }
    speakWords(server, self, *spell);
    server.after(scheduleGestures(server, player, *spell), player,
                 [spell, target](ServerState& later, Player& caster) { finishCast(later, caster, *spell, target); });
}

} // namespace

void addCasting(Features& features) {
    features.onMessage<net::CastOnTarget>(beginCast);
    features.onMessage<net::CastUntargeted>(
        [](ServerState& server, Player& player, const net::CastUntargeted& request) {
            beginCast(server, player, {player.id(), request.spell});
        });
}

} // namespace ps::server
