#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

/// (bonus + firstWeight * first + secondWeight * second) / divisor, rounded. The divisor may be zero.
struct AttributeFormula {
    std::int32_t bonus = 0;
    std::int32_t firstWeight = 0;
    std::int32_t secondWeight = 0;
    std::int32_t divisor = 1;
    std::uint32_t first = 0; ///< 1 strength, 2 endurance, 3 quickness, 4 coordination, 5 focus, 6 self; 0 none.
    std::uint32_t second = 0;
};

/// How the three vitals follow from the attributes.
struct SecondaryAttributeTable {
    static constexpr RecordType type = RecordType::SecondaryAttributeTable;
    static constexpr DataId usualId{0x0E000003};

    DataId id = usualId;
    AttributeFormula health;
    AttributeFormula stamina;
    AttributeFormula mana;
};

struct Skill {
    std::uint32_t id = 0;
    std::string description;
    std::string name;
    DataId icon;
    std::int32_t trainedCost = 0;
    std::int32_t specialisedCost = 0; ///< Includes the cost of training.
    std::uint32_t category = 0;       ///< 1 combat, 2 other, 3 magic.
    bool offeredAtCreation = false;
    std::uint32_t leastTraining = 1; ///< 1 if it can be used untrained, 2 if not.
    AttributeFormula formula;
    double upperBound = 0;
    double lowerBound = 0;
    double learningRate = 1;
};

struct SkillTable {
    static constexpr RecordType type = RecordType::SkillTable;
    static constexpr DataId usualId{0x0E000004};

    DataId id = usualId;
    std::uint16_t buckets = 64;
    std::vector<Skill> skills;
};

void layout(Archive& io, SecondaryAttributeTable& table);
void layout(Archive& io, SkillTable& table);

} // namespace ps::dat
