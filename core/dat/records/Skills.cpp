#include "core/dat/records/Skills.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

void layout(Archive& io, AttributeFormula& formula) {
    io.field("bonus", formula.bonus);
    io.field("firstWeight", formula.firstWeight);
    io.field("secondWeight", formula.secondWeight);
    io.field("divisor", formula.divisor);
    io.field("first", formula.first);
    io.field("second", formula.second);
}

void layout(Archive& io, SecondaryAttributeTable& table) {
    io.field("id", table.id);
    io.field("health", table.health);
    io.field("stamina", table.stamina);
    io.field("mana", table.mana);
}

void layout(Archive& io, Skill& skill) {
    io.field("id", skill.id);
    paddedText(io, "description", skill.description);
    paddedText(io, "name", skill.name);
    io.field("icon", skill.icon);
    io.field("trainedCost", skill.trainedCost);
    io.field("specialisedCost", skill.specialisedCost);
    io.field("category", skill.category);
    io.fieldAs<std::uint32_t>("offeredAtCreation", skill.offeredAtCreation);
    io.field("leastTraining", skill.leastTraining);
    io.field("formula", skill.formula);
    io.field("upperBound", skill.upperBound);
    io.field("lowerBound", skill.lowerBound);
    io.field("learningRate", skill.learningRate);
}

void layout(Archive& io, SkillTable& table) {
    io.field("id", table.id);
    hashTable(io, "skills", table.skills, table.buckets);
}

} // namespace ps::dat
