#include "core/server/features/Spellbook.h"

#include "core/base/Error.h"
#include "core/base/Format.h"
#include "core/client/play/magic/Formula.h"
#include "core/dat/GameData.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Magic.h"
#include "core/server/EffectCues.h"
#include "core/server/features/Inventory.h"
#include "core/server/features/Preferences.h"
#include "core/server/features/Sheet.h"
#include "core/server/traits/ItemTraits.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::server {
namespace {

template <class Table>
Table tableOrEmpty(const world::Assets& assets, DataId id) {
    try {
        return assets.data().find<Table>(id).value_or(Table());
    } catch (const Error&) {
        return {};
    }
}

void readScroll(ServerState& server, Player& player, WorldObject& scroll) {
    constexpr int leeway = 50; // a scroll of less power needs no skill
    const std::uint32_t id = scroll.description.game.spell.value_or(0);
    const dat::Spell* const spell = findSpell(server, id);
    const std::uint32_t school = spell != nullptr ? client::schoolOf(*spell).skill : 0;
    if (spell != nullptr && spell->power >= leeway &&
        (!isTrained(player.character, school) || skillOf(player.character, school) < spell->power - leeway)) {
        server.send(player, net::SystemChat{"You are not skilled enough in its school to learn this spell."});
    } else if (learnSpell(server, player, id)) {
        server.send(player, net::SystemChat{"The scroll is destroyed."});
        useUp(server, player, scroll);
    }
    server.send(player, net::UseDone{});
}

void forgetSpell(ServerState& server, Player& player, const net::ForgetSpell& request) {
    if (std::erase_if(sheetOf(player.character).spells.entries,
                      [&](const auto& each) { return each.key == request.spell; }) != 0) {
        for (std::vector<std::uint32_t>& bar : preferencesOf(player.character).spellBars) {
            std::erase(bar, request.spell);
        }
        server.send(player, net::SpellForgotten{{static_cast<std::uint16_t>(request.spell)}});
    }
}

void putOnBar(ServerState&, Player& player, const net::AddToSpellBar& request) {
    auto& bars = preferencesOf(player.character).spellBars;
    if (request.bar < bars.size() && knowsSpell(player, request.spell) &&
        std::ranges::count(bars[request.bar], request.spell) == 0) {
        std::vector<std::uint32_t>& bar = bars[request.bar];
        bar.insert(bar.begin() + std::min<std::ptrdiff_t>(request.index, std::ssize(bar)), request.spell);
    }
}

void takeOffBar(ServerState&, Player& player, const net::RemoveFromSpellBar& request) {
    if (auto& bars = preferencesOf(player.character).spellBars; request.bar < bars.size()) {
        std::erase(bars[request.bar], request.spell);
    }
}

} // namespace

SpellRecords::SpellRecords(const world::Assets& assets)
    : spells(tableOrEmpty<dat::SpellTable>(assets, dat::SpellTable::usualId)),
      components(tableOrEmpty<dat::SpellComponentTable>(assets, dat::SpellComponentTable::usualId)),
      componentClasses(tableOrEmpty<dat::DualDidMapper>(assets, dat::DualDidMapper::componentsId)) {}

const SpellRecords& spellRecords(const ServerState& server) {
    return *server.assets().shared<SpellRecords>();
}

const dat::Spell* findSpell(const ServerState& server, std::uint32_t spell) {
    return spellRecords(server).spells.find(spell);
}

bool knowsSpell(Player& player, std::uint32_t spell) {
    return sheetOf(player.character).spells.find(spell) != nullptr;
}

bool learnSpell(ServerState& server, Player& player, std::uint32_t spell) {
    const dat::Spell* const found = findSpell(server, spell);
    if (found == nullptr || knowsSpell(player, spell)) {
        server.send(player, net::SystemChat{found == nullptr ? fmt::format("The server's data has no spell {}.", spell)
                                                             : fmt::format("You already know {}.", found->name)});
        return false;
    }
    sheetOf(player.character).spells.set(spell, 2);
    server.send(player, net::SpellLearnt{{static_cast<std::uint16_t>(spell)}});
    server.broadcast(player.character, net::PlayEffect{player.id(), effect_cue::spellLearnt});
    server.send(player, net::SystemChat{fmt::format("You learn the {} spell.", found->name)});
    return true;
}

void addSpellbook(Features& features) {
    features.uses.push_back({.where = UseRule::Where::Carried,
                             .use = readScroll,
                             .fits = [](const WorldObject& object) { return object.trait<Scroll>() != nullptr; }});
    features.onMessage<net::ForgetSpell>(forgetSpell);
    features.onMessage<net::AddToSpellBar>(putOnBar);
    features.onMessage<net::RemoveFromSpellBar>(takeOffBar);
    features.onMessage<net::FilterSpellbook>([](ServerState&, Player& player, const net::FilterSpellbook& request) {
        preferencesOf(player.character).spellbookFilters = request.filters;
    });
}

} // namespace ps::server
