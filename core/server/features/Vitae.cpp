#include "core/server/features/Vitae.h"

#include "core/net/messages/Chat.h"
#include "core/server/features/Sheet.h"

#include <algorithm>
#include <cmath>

namespace ps::server {
namespace {

constexpr std::uint32_t intVitaePool = 129; ///< Experience towards the next 1%.
constexpr std::uint32_t intDeathLevel = 139;

int vitaePercent(const client::Character& sheet) {
    return static_cast<int>(std::lround(sheet.vitae() * 100));
}

void setVitaePercent(ServerState& server, Player& player, int percent) {
    constexpr std::uint16_t category = 204;
    constexpr std::uint32_t vitaeModifier = 0x800000;
    namespace modifier = net::modifier;
    const net::Enchantment penalty{.spell = {vitaeSpell, 0},
                                   .category = category,
                                   .caster = player.id(),
                                   .modifierType = vitaeModifier | modifier::multiplying | modifier::multipleStats |
                                                   modifier::skill | modifier::vital,
                                   .modifierValue = static_cast<float>(percent) / 100};
    std::vector<net::Enchantment>& all = sheetOf(player.character).enchantments;
    std::erase_if(all, [](const net::Enchantment& each) { return each.spell.spell == vitaeSpell; });
    if (percent < 100) {
        all.push_back(penalty);
        server.send(player, net::UpdateEnchantment{penalty});
    } else {
        server.send(player, net::RemoveEnchantment{penalty.spell});
    }
    settleVitals(server, player);
}

} // namespace

void incurVitae(ServerState& server, Player& player) {
    const client::Character& sheet = sheetOf(player.character);
    if (sheet.totalExperience() > 0) {
        setNumber(server, player, intDeathLevel, sheet.level());
        setNumber(server, player, intVitaePool, 0);
        setVitaePercent(server, player, std::max(vitaePercent(sheet) - 5, 60));
    }
}

void workOffVitae(ServerState& server, Player& player, std::uint64_t experience) {
    const client::Character& sheet = sheetOf(player.character);
    const int before = vitaePercent(sheet);
    if (before >= 100) {
        return;
    }
    const double scale = std::pow(sheet.properties.ints.valueOr(intDeathLevel, 1), 2.5) * 2.5 + 20;
    const auto costAt = [scale](int level) { return std::round(scale * std::pow(level / 100.0, 5)); };
    double pool = sheet.properties.ints.valueOr(intVitaePool, 0) + static_cast<double>(experience);
    int percent = before;
    for (; percent < 100 && pool >= costAt(percent); ++percent) {
        pool -= costAt(percent);
    }
    setNumber(server, player, intVitaePool, percent < 100 ? static_cast<int>(pool) : 0);
    if (percent != before) {
        server.send(player, net::SystemChat{"Your experience has reduced your vitae penalty!", net::ChatType::Magic});
        setVitaePercent(server, player, percent);
    }
}

} // namespace ps::server
