#include "core/dat/records/Region.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

void layout(Archive& io, SceneObject& object) {
    io.field("model", object.model);
    io.field("base", object.base);
    io.field("frequency", object.frequency);
    io.field("displacement", object.displacement);
    io.field("minScale", object.minScale);
    io.field("maxScale", object.maxScale);
    io.field("maxRotation", object.maxRotation);
    io.field("minSlope", object.minSlope);
    io.field("maxSlope", object.maxSlope);
    io.field("align", object.align);
    io.field("orient", object.orient);
    io.field("weenie", object.weenie);
}

void layout(Archive& io, Scene& scene) {
    io.field("id", scene.id);
    io.list<std::uint32_t>("objects", scene.objects);
}

void layout(Archive& io, LandDefs& land) {
    io.field("blocksLong", land.blocksLong);
    io.field("blocksWide", land.blocksWide);
    io.field("cellSide", land.cellSide);
    io.field("cellsPerBlockSide", land.cellsPerBlockSide);
    io.field("verticesPerCell", land.verticesPerCell);
    io.field("maxObjectHeight", land.maxObjectHeight);
    io.field("skyHeight", land.skyHeight);
    io.field("roadWidth", land.roadWidth);
    io.field("heights", land.heights);
}

void layout(Archive& io, TimeOfDay& time) {
    io.field("start", time.start);
    io.fieldAs<std::uint32_t>("night", time.night);
    paddedText(io, "name", time.name);
}

void layout(Archive& io, Season& season) {
    io.field("firstDay", season.firstDay);
    paddedText(io, "name", season.name);
}

void layout(Archive& io, Calendar& calendar) {
    io.field("zeroTimeOfYear", calendar.zeroTimeOfYear);
    io.field("zeroYear", calendar.zeroYear);
    io.field("dayLength", calendar.dayLength);
    io.field("daysPerYear", calendar.daysPerYear);
    paddedText(io, "yearSuffix", calendar.yearSuffix);
    io.list<std::uint32_t>("timesOfDay", calendar.timesOfDay);
    io.list<std::uint32_t>("weekdays", calendar.weekdays, [&io](std::string& name) { paddedText(io, {}, name); });
    io.list<std::uint32_t>("seasons", calendar.seasons);
}

void layout(Archive& io, SkyReplacement& replacement) {
    io.field("object", replacement.object);
    io.field("model", replacement.model);
    io.field("rotation", replacement.rotation);
    io.field("transparency", replacement.transparency);
    io.field("luminosity", replacement.luminosity);
    io.field("maxBrightness", replacement.maxBrightness);
}

void layout(Archive& io, SkyKeyframe& keyframe) {
    io.field("begin", keyframe.begin);
    io.field("sunBrightness", keyframe.sunBrightness);
    io.field("sunHeading", keyframe.sunHeading);
    io.field("sunPitch", keyframe.sunPitch);
    io.hex("sunColour", keyframe.sunColour);
    io.field("ambientBrightness", keyframe.ambientBrightness);
    io.hex("ambientColour", keyframe.ambientColour);
    io.field("fogStart", keyframe.fogStart);
    io.field("fogEnd", keyframe.fogEnd);
    io.hex("fogColour", keyframe.fogColour);
    io.field("fogMode", keyframe.fogMode);
    io.list<std::uint32_t>("replacements", keyframe.replacements);
}

void layout(Archive& io, AmbientSound& sound) {
    io.field("sound", sound.sound);
    io.field("volume", sound.volume);
    io.field("baseChance", sound.baseChance);
    io.field("minInterval", sound.minInterval);
    io.field("maxInterval", sound.maxInterval);
}

void layout(Archive& io, Ambience& ambience) {
    io.field("soundTable", ambience.soundTable);
    io.list<std::uint32_t>("sounds", ambience.sounds);
}

void layout(Archive& io, SceneType& type) {
    io.field("ambience", type.ambience);
    io.list<std::uint32_t>("scenes", type.scenes);
}

void layout(Archive& io, TerrainType& type) {
    paddedText(io, "name", type.name);
    io.hex("mapColour", type.mapColour);
    io.list<std::uint32_t>("sceneTypes", type.sceneTypes);
}

void layout(Archive& io, TerrainMask& mask) {
    io.field("corners", mask.corners);
    io.field("texture", mask.texture);
}

void layout(Archive& io, TerrainTexture& texture) {
    io.field("id", texture.id);
    io.field("texture", texture.texture);
    io.field("tiling", texture.tiling);
    io.field("colourRanges", texture.colourRanges);
    io.field("detailTiling", texture.detailTiling);
    io.field("detailTexture", texture.detailTexture);
}

void layout(Archive& io, TerrainArt& art) {
    if (io.count<std::uint32_t>(0) != 0) {
        io.fail("the terrain is coloured by palette shifts, which end-of-retail files never are");
    }
    io.field("baseSize", art.baseSize);
    io.list<std::uint32_t>("cornerMasks", art.cornerMasks);
    io.list<std::uint32_t>("sideMasks", art.sideMasks);
    io.list<std::uint32_t>("roadMasks", art.roadMasks);
    io.list<std::uint32_t>("textures", art.textures);
}

void layout(Archive& io, RegionMisc& misc) {
    io.field("version", misc.version);
    io.field("gameMap", misc.gameMap);
    io.field("autotestMap", misc.autotestMap);
    io.field("autotestMapSize", misc.autotestMapSize);
    io.field("clearCell", misc.clearCell);
    io.field("clearMonster", misc.clearMonster);
}

namespace {

enum class RegionEra {
    BeforeAugust2012, ///< Sky objects have no script.
    Latest,
};

void skyObjectLayout(Archive& io, SkyObject& object, RegionEra era) {
    io.field("beginTime", object.beginTime);
    io.field("endTime", object.endTime);
    io.field("beginAngle", object.beginAngle);
    io.field("endAngle", object.endAngle);
    io.field("textureVelocity", object.textureVelocity);
    io.field("model", object.model);
    optionalField(io, "script", era == RegionEra::Latest, object.script);
    io.hex("properties", object.properties);
}

void dayGroupLayout(Archive& io, DayGroup& group, RegionEra era) {
    io.field("chance", group.chance);
    paddedText(io, "name", group.name);
    io.list<std::uint32_t>("objects", group.objects, eachInEra(io, era, skyObjectLayout));
    io.list<std::uint32_t>("keyframes", group.keyframes);
}

void skyLayout(Archive& io, Sky& sky, RegionEra era) {
    io.field("tickSeconds", sky.tickSeconds);
    io.field("lightTickSeconds", sky.lightTickSeconds);
    io.list<std::uint32_t>("dayGroups", sky.dayGroups, eachInEra(io, era, dayGroupLayout));
}

void regionLayout(Archive& io, Region& region, RegionEra era) {
    io.field("id", region.id);
    io.field("number", region.number);
    io.field("version", region.version);
    paddedText(io, "name", region.name);
    io.field("land", region.land);
    io.field("calendar", region.calendar);
    region.parts |=
        flagIf(region.sky.has_value(), Region::HasSky) | flagIf(!region.ambiences.empty(), Region::HasAmbiences) |
        flagIf(!region.sceneTypes.empty(), Region::HasScenes) | flagIf(region.misc.has_value(), Region::HasMisc);
    io.hex("parts", region.parts);
    if ((region.parts & Region::HasSky) != 0) {
        io.group("sky", [&] { skyLayout(io, region.sky ? *region.sky : region.sky.emplace(), era); });
    } else {
        region.sky.reset();
    }
    optionalList(io, "ambiences", (region.parts & Region::HasAmbiences) != 0, region.ambiences);
    optionalList(io, "sceneTypes", (region.parts & Region::HasScenes) != 0, region.sceneTypes);
    io.list<std::uint32_t>("terrainTypes", region.terrainTypes);
    io.field("terrainArt", region.terrainArt);
    io.optional("misc", (region.parts & Region::HasMisc) != 0, region.misc);
}

} // namespace

void layout(Archive& io, Region& region) {
    regionLayout(io, region, eraOf(io, {RegionEra::Latest, RegionEra::BeforeAugust2012}, regionLayout));
}

} // namespace ps::dat
