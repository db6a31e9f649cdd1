#include "core/client/play/magic/Enchantments.h"

#include "core/client/Features.h"
#include "core/client/play/character/Character.h"
#include "core/client/play/magic/SpellTables.h"

#include <algorithm>
#include <cmath>

namespace ps::client {
namespace {

using SpellAndLayer = std::pair<std::uint16_t, std::uint16_t>;

/// An enchantment's start is counted from the moment at which it is told.
struct EnchantmentClocks {
    Time describedAt{};
    std::map<SpellAndLayer, Time> toldSince;
};

std::string describe(const EnchantmentClocks& clocks) {
    std::string text = fmt::format("enchantments told at {}", clocks.describedAt.count());
    for (const auto& [spell, time] : clocks.toldSince) {
        text += fmt::format(", {}.{} at {}", spell.first, spell.second, time.count());
    }
    return text;
}

void startClocks(Step& step, const std::vector<net::Enchantment>& told) {
    std::map<SpellAndLayer, Time>& times = step.state.edit<EnchantmentClocks>().toldSince;
    for (const net::Enchantment& each : told) {
        times[{each.spell.spell, each.spell.layer}] = step.event.arrived;
    }
    const std::vector<net::Enchantment>& present = step.state.slice<Character>().enchantments;
    std::erase_if(times, [&present](const auto& entry) {
        return std::ranges::count(present, net::SpellLayer{entry.first.first, entry.first.second},
                                  &net::Enchantment::spell) == 0;
    });
}

std::optional<double> secondsLeftOf(const ClientState& state, const net::Enchantment& enchantment) {
    constexpr double longest = 1e8;
    if (!(enchantment.duration >= 0)) {
        return std::nullopt;
    }
    const EnchantmentClocks& clocks = state.slice<EnchantmentClocks>();
    const auto told = clocks.toldSince.find({enchantment.spell.spell, enchantment.spell.layer});
    const std::chrono::duration<double> run =
        state.time - (told != clocks.toldSince.end() ? told->second : clocks.describedAt);
    const double left = enchantment.duration + enchantment.start - run.count();
    return left > 0 ? std::min(left, longest) : 0;
}

ActiveEnchantment::Kind kindOfEnchantment(const net::Enchantment& enchantment, const dat::Spell* spell) {
    using enum ActiveEnchantment::Kind;
    constexpr std::uint16_t vitaeSpell = 666;
    constexpr std::uint32_t cooldownModifier = 0x1000000;
    if (enchantment.spell.spell == vitaeSpell) {
        return Vitae;
    }
    if ((enchantment.modifierType & cooldownModifier) != 0) {
        return Cooldown;
    }
    if (enchantment.duration < 0) {
        return FromItem;
    }
    const bool kindly = spell != nullptr ? (spell->flags & dat::Spell::Beneficial) != 0
                                         : (enchantment.modifierType & net::modifier::beneficial) != 0;
    return kindly ? Helpful : Harmful;
}

/// A cooldown's spell number is that of the items which share it, with the top bit set.
std::string cooldownName(const ClientState& state, const net::Enchantment& cooldown) {
    for (const Object* const item : state.belongings()) {
        if (item->game().cooldownId == (cooldown.spell.spell & 0x7FFFU)) {
            return item->name() + " cooldown";
        }
    }
    return "Item cooldown";
}

} // namespace

std::vector<ActiveEnchantment> activeEnchantments(const ClientState& state, const SpellTables& tables) {
    const std::vector<net::Enchantment>& all = state.slice<Character>().enchantments;
    std::vector<ActiveEnchantment> active;
    for (const net::Enchantment& one : all) {
        const auto outdoesIt = [&one](const net::Enchantment& other) {
            return other.category == one.category &&
                   std::tuple(other.power, other.start, &other) > std::tuple(one.power, one.start, &one);
        };
        const ActiveEnchantment::Kind kind = kindOfEnchantment(one, tables.find(one.spell.spell));
        ActiveEnchantment& made = active.emplace_back(ActiveEnchantment{one, kind});
        made.secondsLeft = secondsLeftOf(state, one);
        if (kind == ActiveEnchantment::Kind::Cooldown) {
            made.name = cooldownName(state, one);
        } else if (kind == ActiveEnchantment::Kind::Vitae) {
            made.name = "Vitae";
        } else {
            made.name = tables.nameOf(one.spell.spell);
            made.outdone = std::ranges::any_of(all, outdoesIt);
        }
    }
    std::ranges::sort(active, {}, [](const ActiveEnchantment& each) {
        return std::tuple(each.kind, each.secondsLeft.value_or(0), each.sent.spell.spell, each.sent.spell.layer);
    });
    return active;
}

std::string countdownText(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::ceil(seconds));
    return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                        : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

void addEnchantmentClocks(Features& features) {
    features.onBody<net::PlayerDescription>([](Step& step, const net::PlayerDescription&) {
        step.state.edit<EnchantmentClocks>() = {.describedAt = step.event.arrived};
    });
    features.onBody<net::UpdateEnchantment>(
        [](Step& step, const net::UpdateEnchantment& update) { startClocks(step, {update.enchantment}); });
    features.onBody<net::UpdateEnchantments>(
        [](Step& step, const net::UpdateEnchantments& update) { startClocks(step, update.enchantments); });
}

} // namespace ps::client
