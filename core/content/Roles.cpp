#include "core/content/Roles.h"

#include <algorithm>
#include <array>

namespace ps::content {
namespace {

bool hasTrueBool(const Weenie& weenie, std::uint32_t property) {
    const auto found = weenie.bools.find(property);
    return found != weenie.bools.end() && found->second;
}

} // namespace

Role roleOf(const Weenie* weenie) {
    constexpr std::uint32_t stuck = 1;
    constexpr std::uint32_t mostGenerated = 81;
    constexpr auto cow = static_cast<WeenieType>(15);
    if (weenie == nullptr || weenie->partial) {
        return Role::Unknown;
    }
    switch (weenie->type) {
    case WeenieType::Door: return Role::Door;
    case WeenieType::Portal: return Role::Portal;
    case WeenieType::Creature:
    case WeenieType::Vendor: return Role::Creature;
    case WeenieType::Chest: return Role::Chest;
    case WeenieType::Switch: return Role::Switch;
    case WeenieType::PressurePlate: return Role::Plate;
    case WeenieType::Lifestone: return Role::Lifestone;
    default: break;
    }
    if (weenie->type == cow) {
        return Role::Creature;
    }
    if (weenie->type == WeenieType::Generic && weenie->ints.contains(mostGenerated)) {
        return Role::Generator;
    }
    return hasTrueBool(*weenie, stuck) ? Role::Fixture : Role::Item;
}

std::string_view toString(Role role) {
    constexpr std::array names{"door",      "portal",    "creature", "chest",   "switch", "plate",
                               "lifestone", "generator", "item",     "fixture", "unknown"};
    return names.at(static_cast<std::size_t>(role));
}

bool isServerOnly(const Weenie& weenie) {
    constexpr std::uint32_t visibility = 18; // true hides it
    return hasTrueBool(weenie, visibility);
}

bool startsLocked(const Weenie& weenie) {
    constexpr std::uint32_t locked = 3;
    constexpr std::uint32_t lockedByDefault = 35;
    return hasTrueBool(weenie, locked) || hasTrueBool(weenie, lockedByDefault);
}

bool isNpc(const Weenie& weenie) {
    constexpr std::uint32_t attackable = 19; // true unless it is given
    return weenie.type == WeenieType::Vendor || (weenie.bools.contains(attackable) && !weenie.bools.at(attackable));
}

const Destination* usualDestination(const Weenie& weenie) {
    const auto first = std::ranges::min_element(weenie.destinations, {}, &Destination::kind);
    return first == weenie.destinations.end() ? nullptr : &*first;
}

const Instance* linkSpotOf(const Content& content, const Instance& portal) {
    if (roleOf(content.weenie(portal.weenie)) != Role::Portal) {
        return nullptr;
    }
    for (const Link& link : content.linksFrom(portal.guid)) {
        const Instance* const child = content.instance(link.child);
        const Weenie* const weenie = child != nullptr ? content.weenie(child->weenie) : nullptr;
        if (weenie != nullptr && weenie->className == "portaldestination") {
            return child;
        }
    }
    return nullptr;
}

} // namespace ps::content
