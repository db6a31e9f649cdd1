#pragma once

#include "core/dat/records/Common.h"

namespace ps::dat {

struct SceneObject {
    DataId model;
    Frame base;
    float frequency = 1;
    Vec2 displacement{0};
    float minScale = 1;
    float maxScale = 1;
    float maxRotation = 0; ///< Degrees.
    float minSlope = 0;    ///< Limits on the Z of the ground's normal.
    float maxSlope = 1;
    std::int32_t align = 0; ///< Not zero: it faces down the slope.
    std::int32_t orient = 0;
    std::uint32_t weenie = 0; ///< Not zero: the server spawns it.
};

/// Scenery that may grow round a terrain vertex.
struct Scene {
    static constexpr RecordType type = RecordType::Scene;

    DataId id;
    std::vector<SceneObject> objects;
};

struct LandDefs {
    std::int32_t blocksLong = 255;
    std::int32_t blocksWide = 255;
    float cellSide = 24;
    std::int32_t cellsPerBlockSide = 8;
    std::int32_t verticesPerCell = 1;
    float maxObjectHeight = 200;
    float skyHeight = 1000;
    float roadWidth = 5;
    std::array<float, 256> heights{};
};

struct TimeOfDay {
    float start = 0; ///< A fraction of the day, as are all times of day here.
    bool night = false;
    std::string name;
};

struct Season {
    std::uint32_t firstDay = 0;
    std::string name;
};

struct Calendar {
    double zeroTimeOfYear = 0; ///< Seconds.
    std::uint32_t zeroYear = 0;
    float dayLength = 7620; ///< Seconds.
    std::uint32_t daysPerYear = 360;
    std::string yearSuffix;
    std::vector<TimeOfDay> timesOfDay;
    std::vector<std::string> weekdays;
    std::vector<Season> seasons;
};

struct SkyObject {
    enum Properties : std::uint32_t {
        AfterLand = 1,      ///< Drawn over the landscape, and only for a viewer outdoors.
        HiddenByFog = 2,    ///< While a server has ordered one.
        Weather = 4,        ///< It is round the viewer, 120 m below height 0, and can be turned off.
        AtViewerHeight = 8, ///< Of weather.
    };

    float beginTime = 0;
    float endTime = 0;
    float beginAngle = 0;
    float endAngle = 0;
    Vec2 textureVelocity{0};
    DataId model;
    DataId script;
    std::uint32_t properties = 0;
};

struct SkyReplacement {
    std::uint32_t object = 0; ///< An index into DayGroup::objects.
    DataId model;
    float rotation = 0;
    float transparency = 0; ///< A percentage, as are the next two.
    float luminosity = 0;
    float maxBrightness = 0;
};

struct SkyKeyframe {
    float begin = 0;
    float sunBrightness = 0;
    float sunHeading = 0;
    float sunPitch = 0;
    Argb sunColour = 0;
    float ambientBrightness = 0;
    Argb ambientColour = 0;
    float fogStart = 0;
    float fogEnd = 0;
    Argb fogColour = 0;
    std::uint32_t fogMode = 0; ///< Zero for none.
    std::vector<SkyReplacement> replacements;
};

/// One kind of weather.
struct DayGroup {
    float chance = 1;
    std::string name;
    std::vector<SkyObject> objects;
    std::vector<SkyKeyframe> keyframes;
};

struct Sky {
    double tickSeconds = 0;
    double lightTickSeconds = 0;
    std::vector<DayGroup> dayGroups;
};

struct AmbientSound {
    std::uint32_t sound = 0;
    float volume = 1;
    float baseChance = 0;
    float minInterval = 0;
    float maxInterval = 0;
};

struct Ambience {
    DataId soundTable;
    std::vector<AmbientSound> sounds;
};

struct SceneType {
    std::int32_t ambience = -1; ///< An index into Region::ambiences.
    std::vector<DataId> scenes;
};

struct TerrainType {
    std::string name;
    Argb mapColour = 0;
    std::vector<std::uint32_t> sceneTypes; ///< By TerrainPoint::scenery(), indices into Region::sceneTypes.
};

struct TerrainMask {
    std::uint32_t corners = 0;
    DataId texture; ///< A SurfaceTexture.
};

struct TerrainTexture {
    static constexpr std::uint32_t road = 32;

    std::uint32_t id = 0; ///< The terrain type.
    DataId texture;
    std::uint32_t tiling = 1;
    std::array<std::uint32_t, 6> colourRanges{}; ///< Most and least brightness, saturation and hue; unused.
    std::uint32_t detailTiling = 1;
    DataId detailTexture;
};

struct TerrainArt {
    std::uint32_t baseSize = 0; ///< Pixels along a land cell.
    std::vector<TerrainMask> cornerMasks;
    std::vector<TerrainMask> sideMasks;
    std::vector<TerrainMask> roadMasks;
    std::vector<TerrainTexture> textures;
};

struct RegionMisc {
    std::uint32_t version = 0;
    DataId gameMap;
    DataId autotestMap;
    std::uint32_t autotestMapSize = 0;
    DataId clearCell;
    DataId clearMonster;
};

struct Region {
    static constexpr RecordType type = RecordType::Region;
    static constexpr DataId usualId{0x13000000};
    enum Parts : std::uint32_t { HasAmbiences = 1, HasScenes = 2, HasSky = 0x10, HasMisc = 0x200 };

    DataId id = usualId;
    std::uint32_t number = 1;
    std::uint32_t version = 3;
    std::string name;
    LandDefs land;
    Calendar calendar;
    std::uint32_t parts = 0;
    std::optional<Sky> sky;
    std::vector<Ambience> ambiences;
    std::vector<SceneType> sceneTypes;
    std::vector<TerrainType> terrainTypes;
    TerrainArt terrainArt;
    std::optional<RegionMisc> misc;
};

void layout(Archive& io, Scene& scene);
void layout(Archive& io, Region& region);

} // namespace ps::dat
