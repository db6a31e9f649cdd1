#pragma once

#include "core/base/Position.h"
#include "core/net/messages/Table.h"

// The numbered facts about an object, and changes to them. All are sent to the client.

namespace ps::net {

/// Keys of the tables in Properties, as far as a client needs them.
namespace property {
constexpr std::uint32_t intBurden = 5;
constexpr std::uint32_t intValue = 19;
constexpr std::uint32_t intCoins = 20;
constexpr std::uint32_t intSkillCredits = 24;
constexpr std::uint32_t intLevel = 25;
constexpr std::uint32_t intArmourLevel = 28;
constexpr std::uint32_t intCombatMode = 40;
constexpr std::uint32_t intUsesLeft = 92;
constexpr std::uint32_t intCarryingAugments = 230;
constexpr std::uint32_t intJackOfAllTrades = 326;
constexpr std::uint32_t intAuraOfSpecialisation = 344;
constexpr std::uint32_t intAuraOfAllSkills = 365;
constexpr std::uint32_t intHealthFromGear = 379;
constexpr std::uint32_t intEnlightenment = 390;
constexpr std::uint32_t int64TotalExperience = 1;
constexpr std::uint32_t int64UnassignedExperience = 2;
constexpr std::uint32_t boolOpen = 2;
constexpr std::uint32_t boolLocked = 3;
constexpr std::uint32_t stringName = 1;
constexpr std::uint32_t stringInscription = 7;
constexpr std::uint32_t stringUse = 14;
constexpr std::uint32_t stringShortDescription = 15;
constexpr std::uint32_t stringLongDescription = 16;
} // namespace property

struct Properties {
    Table<std::int32_t> ints;
    Table<std::int64_t> int64s;
    Table<bool> bools;
    Table<double> floats;
    Table<std::string> strings;
    Table<DataId> dataIds;
    Table<ObjectId> objectIds; ///< Not in an appraisal.
    Table<Position> positions; ///< Not in an appraisal.

    bool operator==(const Properties&) const = default;
};

/// Changes a property of the player. Value is that of any table in Properties.
template <class Value>
struct PlayerProperty {
    std::uint8_t sequence = 0;
    std::uint32_t key = 0;
    Value value{};
};

/// Changes a property of any object. Value is that of any table in Properties.
template <class Value>
struct ObjectProperty {
    std::uint8_t sequence = 0;
    ObjectId object;
    std::uint32_t key = 0;
    Value value{};
};

} // namespace ps::net
