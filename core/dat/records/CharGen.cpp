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

void layout(Archive& io, Profession& profession) {
    packedText(io, "name", profession.name);
    io.field("icon", profession.icon);
    io.field("title", profession.title);
    io.field("attributes", profession.attributes);
    packedList(io, "trainedSkills", profession.trainedSkills);
    packedList(io, "specialisedSkills", profession.specialisedSkills);
}

void layout(Archive& io, HairStyle& style) {
    io.field("icon", style.icon);
    io.fieldAs<std::uint8_t>("bald", style.bald);
    io.field("alternateSetup", style.alternateSetup);
    io.field("appearance", style.appearance);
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

void layout(Archive& io, Gender& gender) {
    io.field("id", gender.id);
    packedText(io, "name", gender.name);
    io.field("scalePercent", gender.scalePercent);
    io.field("setup", gender.setup);
    io.field("soundTable", gender.soundTable);
    io.field("icon", gender.icon);
    io.field("basePalette", gender.basePalette);
    io.field("skinPaletteSet", gender.skinPaletteSet);
    io.field("scriptTable", gender.scriptTable);
    io.field("motionTable", gender.motionTable);
    io.field("combatTable", gender.combatTable);
    io.field("appearance", gender.appearance);
    packedList(io, "hairColours", gender.hairColours);
    packedList(io, "hairStyles", gender.hairStyles);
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

void layout(Archive& io, Heritage& heritage) {
    io.field("id", heritage.id);
    packedText(io, "name", heritage.name);
    io.field("icon", heritage.icon);
    io.field("setup", heritage.setup);
    io.field("backdropSetup", heritage.backdropSetup);
    io.field("attributeCredits", heritage.attributeCredits);
    io.field("skillCredits", heritage.skillCredits);
    packedList(io, "primaryAreas", heritage.primaryAreas);
    packedList(io, "secondaryAreas", heritage.secondaryAreas);
    packedList(io, "skillPrices", heritage.skillPrices);
    packedList(io, "professions", heritage.professions);
    io.raw(heritage.genderBuckets);
    packedList(io, "genders", heritage.genders);
}

void layout(Archive& io, CharGen& choices) {
    io.field("id", choices.id);
    io.field("innerId", choices.innerId);
    packedList(io, "startingAreas", choices.startingAreas);
    io.raw(choices.heritageBuckets);
    packedList(io, "heritages", choices.heritages);
}

} // namespace ps::dat
