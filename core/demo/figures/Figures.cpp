#include "core/dat/records/CharGen.h"
#include "core/demo/figures/EachFigure.h"
#include "core/demo/kit/RecordFactory.h"

namespace ps::demo {
namespace {

dat::Heritage demoHeritage(std::uint32_t id, const std::string& name) {
    constexpr std::uint32_t jump = 22;
    constexpr std::uint32_t run = 24;
    const auto gender = [](std::uint32_t number, const std::string& label) {
        return dat::Gender{.id = number, .name = label, .setup = figure::avatar, .motionTable = figure::avatarMotions};
    };
    return {
        .id = id,
        .name = name,
        .setup = figure::avatar,
        .attributeCredits = 330,
        .skillCredits = 52,
        .primaryAreas = {0},
        .professions = {{.name = "Adventurer", .attributes = {55, 55, 55, 55, 55, 55}, .trainedSkills = {jump, run}},
                        {.name = "Scout", .attributes = {50, 50, 80, 100, 30, 20}, .trainedSkills = {jump, run}},
                        {.name = "Soldier", .attributes = {100, 80, 70, 60, 10, 10}, .trainedSkills = {jump, run}}},
        .genders = {gender(1, "Male"), gender(2, "Female")}};
}

} // namespace

void addFigures(RecordFactory& factory) {
    addAvatarFigure(factory);
    addCreatureFigure(factory);
    addDoorFigure(factory);
    addPortalFigure(factory);
    addLifestoneFigure(factory);
    addItemFigures(factory);

    const Position dungeon{CellId(0x8C0401AD), {{12.3F, -30.4F, 0.005F}}};
    factory.add(dat::CharGen{.startingAreas = {{"The dungeon", {dungeon}}},
                             .heritages = {demoHeritage(1, "Dalefolk"), demoHeritage(2, "Islander")}});
}

} // namespace ps::demo
