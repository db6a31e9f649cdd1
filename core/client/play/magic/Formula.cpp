#include "core/client/play/magic/Formula.h"

#include "core/dat/records/StringHash.h"

#include <algorithm>

namespace ps::client {
namespace {

constexpr std::uint32_t taperColours = 12;
constexpr std::uint32_t accountModulus = 0x13D573;

struct Scarab {
    std::uint32_t component = 0;
    int level = 0;
    std::size_t prismaticTapers = 0;
};

constexpr std::array<Scarab, 10> scarabs{{{1, 1, 1},
                                          {2, 2, 2},
                                          {3, 3, 3},
                                          {4, 4, 3},
                                          {5, 5, 4},
                                          {6, 6, 4},
                                          {110, 6, 3},
                                          {112, 7, 4},
                                          {192, 7, 4},
                                          {193, 8, 4}}};

const Scarab* scarabOf(std::uint32_t component) {
    const auto found = std::ranges::find(scarabs, component, &Scarab::component);
    return found != scarabs.end() ? &*found : nullptr;
}

const Scarab* leadingScarab(const dat::Spell& spell) {
    const Formula formula = spell.components();
    return formula.empty() ? nullptr : scarabOf(formula.front());
}

std::uint32_t taper(std::uint32_t number) {
    constexpr std::uint32_t red = 63;
    return red + number % taperColours;
}

std::uint32_t accountShare(std::uint32_t hash, std::uint32_t divisor) {
    return divisor == 0 ? 0 : hash % accountModulus / divisor;
}

/// A formula has eight places. Those for tapers are 1, 3 and 6, and a shorter one goes without the later of them.
using Places = std::array<std::uint32_t, 8>;

// The sums in these three wrap at 32 bits, as the game's do.

void chooseFirstWay(Places& places, std::size_t length, std::uint32_t hash) {
    if (length < 6) {
        return;
    }
    const std::uint32_t scarab = places[0];
    const std::uint32_t herb = places[2];
    const std::uint32_t powderAndPotion = places[4] + places[length == 6 ? 3 : 5];
    const std::uint32_t talisman = places[length - 1];
    const std::uint32_t all = scarab + herb + powderAndPotion + talisman;
    places[1] = taper(all + herb);
    if (length >= 7) {
        places[3] = taper((all + powderAndPotion) * accountShare(hash, scarab + powderAndPotion));
    }
    if (length == 8) {
        places[6] = taper((all + talisman) * accountShare(hash, scarab + talisman));
    }
}

void chooseSecondWay(Places& places, std::uint32_t hash) {
    const auto [scarab, firstTaper, herb, secondTaper, powder, potion, thirdTaper, talisman] = places;
    places[3] = taper(3 * scarab + firstTaper + herb + 2 * powder * potion + talisman);
    places[6] = taper((3 * scarab * herb + powder + 2 * potion + talisman) *
                      accountShare(hash, firstTaper * talisman + 2 * powder));
}

void chooseThirdWay(Places& places, std::uint32_t hash) {
    constexpr Places moduli{accountModulus, 0x4AEFD, 0x96A7F, 1, 0x100A03, 0xEB2EF, 1, 0x121E7D};
    Places mixed{};
    std::ranges::transform(places, moduli, mixed.begin(), [hash](std::uint32_t component, std::uint32_t modulus) {
        return (component + hash % modulus) % taperColours;
    });
    const auto [scarab, firstTaper, herb, secondTaper, powder, potion, thirdTaper, talisman] = mixed;
    const std::uint32_t opening = scarab * firstTaper;
    const std::uint32_t brew = herb * potion;
    const std::uint32_t all = scarab + firstTaper + herb + powder + potion + talisman;
    places[3] = taper(all + opening + brew + powder * talisman);
    places[6] = taper(all + 5 * opening + 11 * brew + powder * talisman * (opening * brew + 7) + hash % 0x65039);
}

} // namespace

Formula formulaFor(const dat::Spell& spell, std::string_view account) {
    Formula formula = spell.components();
    Places places{};
    std::ranges::copy(formula, places.begin());
    const std::uint32_t hash = dat::stringHash(account);
    switch (spell.formulaVersion) {
    case 1: chooseFirstWay(places, formula.size(), hash); break;
    case 2: chooseSecondWay(places, hash); break;
    case 3: chooseThirdWay(places, hash); break;
    default: break;
    }
    std::copy_n(places.begin(), formula.size(), formula.begin());
    return formula;
}

Formula formulaWithFocus(const dat::Spell& spell) {
    constexpr std::uint32_t chorizite = 111;
    constexpr std::uint32_t prismaticTaper = 188;
    Formula formula = spell.components();
    std::erase_if(formula, [](std::uint32_t each) { return each != chorizite && scarabOf(each) == nullptr; });
    if (const Scarab* const scarab = leadingScarab(spell)) {
        formula.insert(formula.end(), scarab->prismaticTapers, prismaticTaper);
    }
    return formula;
}

int levelOf(const dat::Spell& spell) {
    if (const Scarab* const scarab = leadingScarab(spell)) {
        return scarab->level;
    }
    return spell.power >= 400 ? 8 : std::clamp(1 + spell.power / 50, 1, 7);
}

float rangeOf(const dat::Spell& spell, std::uint32_t skill) {
    constexpr float farthest = 75;
    return std::min(spell.baseRange + spell.rangePerSkill * static_cast<float>(skill), farthest);
}

School schoolOf(const dat::Spell& spell) {
    const auto found = std::ranges::find(schools, spell.school, &School::id);
    return found != schools.end() ? *found : School();
}

} // namespace ps::client
