#pragma once

#include "core/base/Position.h"
#include "core/dat/records/Appearance.h"

namespace ps::dat {

struct StartingArea {
    std::string name;
    std::vector<Position> places;
};

/// Where a heritage pays other than the SkillTable's price.
struct SkillPrice {
    std::uint32_t id = 0;
    std::int32_t trainedCost = 0;
    std::int32_t specialisedCost = 0;
};

struct Profession {
    std::string name;
    DataId icon;
    std::uint32_t title = 0;
    std::array<std::uint32_t, 6> attributes{}; ///< Strength, endurance, coordination, quickness, focus, self.
    std::vector<std::uint32_t> trainedSkills;
    std::vector<std::uint32_t> specialisedSkills;
};

struct HairStyle {
    DataId icon;
    bool bald = false;
    DataId alternateSetup;
    ObjDesc appearance;
};

struct EyeStyle {
    DataId icon;
    DataId baldIcon;
    ObjDesc appearance;
    ObjDesc baldAppearance;
};

struct FaceStyle {
    DataId icon;
    ObjDesc appearance;
};

struct Garment {
    std::string name;
    DataId clothingTable;
    std::uint32_t weenie = 0;
};

struct Gender {
    std::uint32_t id = 0;
    std::string name;
    std::uint32_t scalePercent = 100;
    DataId setup;
    DataId soundTable;
    DataId icon;
    DataId basePalette;
    DataId skinPaletteSet;
    DataId scriptTable;
    DataId motionTable;
    DataId combatTable;
    ObjDesc appearance;
    std::vector<DataId> hairColours;
    std::vector<HairStyle> hairStyles;
    std::vector<DataId> eyeColours;
    std::vector<EyeStyle> eyes;
    std::vector<FaceStyle> noses;
    std::vector<FaceStyle> mouths;
    std::vector<Garment> headgear;
    std::vector<Garment> shirts;
    std::vector<Garment> trousers;
    std::vector<Garment> footwear;
    std::vector<std::uint32_t> clothingDyes;
};

struct Heritage {
    std::uint32_t id = 0;
    std::string name;
    DataId icon;
    DataId setup;
    DataId backdropSetup;
    std::uint32_t attributeCredits = 0;
    std::uint32_t skillCredits = 0;
    std::vector<std::int32_t> primaryAreas; ///< Indices into CharGen::startingAreas.
    std::vector<std::int32_t> secondaryAreas;
    std::vector<SkillPrice> skillPrices;
    std::vector<Profession> professions;
    std::uint8_t genderBuckets = 0;
    std::vector<Gender> genders;
};

/// The choices for a new character.
struct CharGen {
    static constexpr RecordType type = RecordType::CharGen;
    static constexpr DataId usualId{0x0E000002};

    DataId id = usualId;
    DataId innerId = usualId;
    std::vector<StartingArea> startingAreas;
    std::uint8_t heritageBuckets = 1;
    std::vector<Heritage> heritages;
};

void layout(Archive& io, CharGen& choices);

} // namespace ps::dat
