#include "core/dat/records/CharGen.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

void layout(Archive& io, StartingArea& area) {
    packedText(io, "name", area.name);
    packedList(io, "places", area.places);
}

void layout(Archive& io, SkillPrice& price) {
    io.field("id", price.id);
    io.field("trainedCost", price.trainedCost);
    io.field("specialisedCost", price.specialisedCost);
}

void layout(Archive& io, EyeStyle& style) {
    io.field("icon", style.icon);
    io.field("baldIcon", style.baldIcon);
    io.field("appearance", style.appearance);
    io.field("baldAppearance", style.baldAppearance);
}

void layout(Archive& io, FaceStyle& style) {
    io.field("icon", style.icon);
    io.field("appearance", style.appearance);
}

void layout(Archive& io, Garment& garment) {
    packedText(io, "name", garment.name);
    io.field("clothingTable", garment.clothingTable);
    io.field("weenie", garment.weenie);
}

namespace {

/// Each is noted with how it differs from the next.
enum class CharGenEra {
    Of2005, ///< It names help texts, and professions have no title.
    Of2009, ///< Genders have no scale, and no script, motion or combat table.
    Of2010, ///< Hair styles have no Setup of their own.
    Latest,
};

void skipHelpTexts(Archive& io, CharGenEra era, std::size_t count) {
    io.skip(era == CharGenEra::Of2005 ? count * sizeof(DataId) : 0);
}

void professionLayout(Archive& io, Profession& profession, CharGenEra era) {
    packedText(io, "name", profession.name);
    io.field("icon", profession.icon);
    optionalField(io, "title", era != CharGenEra::Of2005, profession.title);
    skipHelpTexts(io, era, 1);
    io.field("attributes", profession.attributes);
    packedList(io, "trainedSkills", profession.trainedSkills);
    packedList(io, "specialisedSkills", profession.specialisedSkills);
}

void hairStyleLayout(Archive& io, HairStyle& style, CharGenEra era) {
    io.field("icon", style.icon);
    io.fieldAs<std::uint8_t>("bald", style.bald);
    optionalField(io, "alternateSetup", era == CharGenEra::Latest, style.alternateSetup);
    io.field("appearance", style.appearance);
}

void genderLayout(Archive& io, Gender& gender, CharGenEra era) {
    io.field("id", gender.id);
    packedText(io, "name", gender.name);
    const bool ownBuild = era >= CharGenEra::Of2010;
    if (ownBuild) {
        io.field("scalePercent", gender.scalePercent);
    } else {
        gender.scalePercent = Gender().scalePercent;
    }
    io.field("setup", gender.setup);
    io.field("soundTable", gender.soundTable);
    io.field("icon", gender.icon);
    skipHelpTexts(io, era, 1);
    io.field("basePalette", gender.basePalette);
    io.field("skinPaletteSet", gender.skinPaletteSet);
    optionalField(io, "scriptTable", ownBuild, gender.scriptTable);
    optionalField(io, "motionTable", ownBuild, gender.motionTable);
    optionalField(io, "combatTable", ownBuild, gender.combatTable);
    io.field("appearance", gender.appearance);
    packedList(io, "hairColours", gender.hairColours);
    packedList(io, "hairStyles", gender.hairStyles, eachInEra(io, era, hairStyleLayout));
    packedList(io, "eyeColours", gender.eyeColours);
    packedList(io, "eyes", gender.eyes);
    packedList(io, "noses", gender.noses);
    packedList(io, "mouths", gender.mouths);
    packedList(io, "headgear", gender.headgear);
    packedList(io, "shirts", gender.shirts);
    packedList(io, "trousers", gender.trousers);
    packedList(io, "footwear", gender.footwear);
    packedList(io, "clothingDyes", gender.clothingDyes);
}

void heritageLayout(Archive& io, Heritage& heritage, CharGenEra era) {
    io.field("id", heritage.id);
    packedText(io, "name", heritage.name);
    io.field("icon", heritage.icon);
    io.field("setup", heritage.setup);
    skipHelpTexts(io, era, 1);
    io.field("backdropSetup", heritage.backdropSetup);
    io.field("attributeCredits", heritage.attributeCredits);
    io.field("skillCredits", heritage.skillCredits);
    packedList(io, "primaryAreas", heritage.primaryAreas);
    packedList(io, "secondaryAreas", heritage.secondaryAreas);
    packedList(io, "skillPrices", heritage.skillPrices);
    packedList(io, "professions", heritage.professions, eachInEra(io, era, professionLayout));
    io.raw(heritage.genderBuckets);
    packedList(io, "genders", heritage.genders, eachInEra(io, era, genderLayout));
}

void charGenLayout(Archive& io, CharGen& choices, CharGenEra era) {
    io.field("id", choices.id);
    io.field("innerId", choices.innerId);
    skipHelpTexts(io, era, 7);
    packedList(io, "startingAreas", choices.startingAreas);
    io.raw(choices.heritageBuckets);
    packedList(io, "heritages", choices.heritages, eachInEra(io, era, heritageLayout));
    if (era != CharGenEra::Latest && choices.heritages.empty()) {
        io.fail("it has no heritages"); // or the first few bytes of a later record could pass for an earlier one
    }
}

} // namespace

void layout(Archive& io, CharGen& choices) {
    using enum CharGenEra;
    charGenLayout(io, choices, eraOf(io, {Latest, Of2010, Of2009, Of2005}, charGenLayout));
}

} // namespace ps::dat
