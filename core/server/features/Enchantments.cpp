#include "core/server/features/Enchantments.h"

#include "core/physics/Body.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Sounds.h"
#include "core/server/features/Spellbook.h"
#include "core/server/features/Vitae.h"
#include "core/server/traits/ItemTraits.h"

#include <algorithm>
#include <cmath>

namespace ps::server {
namespace {

/// Enchantments stand still while a character is logged off.
struct LoggedOff {
    double at = 0;
};

double clockSeconds(const ServerState& server) {
    return static_cast<double>(server.ticks()) / physics::ticksPerSecond;
}

/// On the wire its start is minus the seconds that it has run.
net::Enchantment asSent(const ServerState& server, net::Enchantment enchantment) {
    enchantment.start = enchantment.duration < 0 ? 0 : enchantment.start - clockSeconds(server);
    return enchantment;
}

/// The player is sent a Notice for each.
template <class Notice, class Predicate>
std::size_t endEnchantments(ServerState& server, WorldObject& target, Predicate ends) {
    std::vector<net::Enchantment>& all = sheetOf(target).enchantments;
    Player* const player = server.findPlayer(target.id());
    for (const net::Enchantment& each : all) {
        if (player != nullptr && ends(each)) {
            server.send(*player, Notice{each.spell});
        }
    }
    const std::size_t ended = std::erase_if(all, ends);
    if (ended != 0 && player != nullptr) {
        settleVitals(server, *player);
    }
    return ended;
}

void expireEnchantments(ServerState& server, WorldObject& object) {
    if (server.ticks() % physics::ticksPerSecond == 0 && object.state.find<client::Character>() != nullptr) {
        const auto isOver = [now = clockSeconds(server)](const net::Enchantment& each) {
            return each.duration >= 0 && each.start + each.duration <= now;
        };
        Player* const player = server.findPlayer(object.id());
        if (endEnchantments<net::RemoveEnchantment>(server, object, isOver) != 0 && player != nullptr) {
            playSoundTo(server, *player, sound_cue::spellExpired);
        }
    }
}

void describeEnchantments(ServerState& server, Player& player, net::PlayerDescription& description) {
    const double away = clockSeconds(server) - player.character.state.get<LoggedOff>().at;
    for (net::Enchantment& each : sheetOf(player.character).enchantments) {
        each.start += away;
        net::Enchantments& told =
            description.enchantments ? *description.enchantments : description.enchantments.emplace();
        if (each.spell.spell == vitaeSpell) {
            told.vitae = asSent(server, each);
        } else {
            ((each.modifierType & net::modifier::multiplying) != 0 ? told.multiplying : told.adding)
                .push_back(asSent(server, each));
        }
    }
}

} // namespace

void enchant(ServerState& server, WorldObject& target, ObjectId caster, const dat::Spell& spell,
             const effect::Enchant& change, double seconds) {
    namespace modifier = net::modifier;
    constexpr std::uint32_t singleStat = 0x1000;
    const std::uint32_t type = change.type | (change.key != 0 ? singleStat : modifier::multipleStats) |
                               (change.multiplies ? modifier::multiplying : modifier::adding) |
                               ((spell.flags & dat::Spell::Beneficial) != 0 ? modifier::beneficial : 0);
    net::Enchantment made{.spell = {static_cast<std::uint16_t>(spell.id), 1},
                          .category = static_cast<std::uint16_t>(spell.category),
                          .power = static_cast<std::uint32_t>(spell.power),
                          .start = clockSeconds(server),
                          .duration = seconds,
                          .caster = caster,
                          .degradeModifier = spell.degradeModifier,
                          .degradeLimit = spell.degradeLimit,
                          .modifierType = type,
                          .modifierKey = change.key,
                          .modifierValue = change.value};
    std::vector<net::Enchantment>& all = sheetOf(target).enchantments;
    const auto earlier = std::ranges::find_if(
        all, [&](const net::Enchantment& each) { return each.spell.spell == spell.id && each.caster == caster; });
    if (earlier != all.end()) {
        made.spell = earlier->spell;
        all.erase(earlier);
    }
    while (std::ranges::count(all, made.spell, &net::Enchantment::spell) != 0) {
        ++made.spell.layer;
    }
    all.push_back(made);
    if (Player* const player = server.findPlayer(target.id())) {
        server.send(*player, net::UpdateEnchantment{asSent(server, made)});
        settleVitals(server, *player);
    }
}

int enchantedFigure(WorldObject& target, std::uint32_t type, int figure) {
    std::map<std::uint16_t, const net::Enchantment*> strongest;
    for (const net::Enchantment& each : sheetOf(target).enchantments) {
        if ((each.modifierType & type) != 0) {
            const net::Enchantment*& best = strongest[each.category];
            best = best == nullptr || each.power >= best->power ? &each : best;
        }
    }
    auto scaled = static_cast<float>(figure);
    float added = 0;
    for (const auto& [category, each] : strongest) {
        if ((each->modifierType & net::modifier::multiplying) != 0) {
            scaled *= each->modifierValue;
        } else {
            added += each->modifierValue;
        }
    }
    return static_cast<int>(std::lround(scaled + added));
}

std::size_t dispelHarm(ServerState& server, WorldObject& target) {
    return endEnchantments<net::DispelEnchantment>(server, target, [](const net::Enchantment& each) {
        return each.duration >= 0 && (each.modifierType & net::modifier::beneficial) == 0;
    });
}

void purgeEnchantments(ServerState& server, Player& player) {
    if (std::erase_if(sheetOf(player.character).enchantments,
                      [](const net::Enchantment& each) { return each.duration >= 0; }) != 0) {
        server.send(player, net::PurgeEnchantments{});
        settleVitals(server, player);
    }
}

void startItemSpells(ServerState& server, Player& player, const WorldObject& item) {
    const auto& effects = server.population().traits.valueOf<SpellEffects>().bySpell;
    for (const std::uint32_t id : item.definition->traits.valueOf<ItemSpells>().spells) {
        const dat::Spell* const spell = findSpell(server, id);
        const auto* const change = effects.contains(id) ? std::get_if<effect::Enchant>(&effects.at(id)) : nullptr;
        if (spell != nullptr && change != nullptr) {
            enchant(server, player.character, item.id(), *spell, *change, -1);
        }
    }
}

void endItemSpells(ServerState& server, Player& player, const WorldObject& item) {
    endEnchantments<net::DispelEnchantment>(server, player.character, [&](const net::Enchantment& each) {
        return each.caster == item.id() && each.duration < 0;
    });
}

void addEnchantments(Features& features) {
    features.objectTick.emplace_back(expireEnchantments);
    features.describePlayer.emplace_back(describeEnchantments);
    features.leaving.emplace_back(
        [](ServerState& server, Player& player) { player.character.state.get<LoggedOff>().at = clockSeconds(server); });
}

} // namespace ps::server
