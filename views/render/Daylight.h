#pragma once

#include "core/base/Geometry.h"
#include "core/base/Ids.h"

#include <vector>

namespace ps::dat {
struct Region;
}

namespace ps::render {

struct FogOverride;

/// The dome, sun, moon or clouds at one moment: a model that follows the viewer over the map, but stays at height 0.
struct SkyBody {
    DataId model;
    Quat orientation{1, 0, 0, 0};
    Vec2 textureVelocity{0};
    float opacity = 1;
    float luminosity = 0;         ///< For the surfaces that have none of their own.
    float sunlit = 1;             ///< How much of the sun's light it takes.
    std::uint32_t properties = 0; ///< Its SkyObject's.
};

/// The outdoors at one time of day. The defaults serve a Region without a sky.
struct Daylight {
    Vec3 toSun{0.48F, -0.36F, 0.8F};
    float sunBrightness = 0.7F;
    Vec3 sunColour{1};
    float ambientBrightness = 0.45F;
    Vec3 ambientColour{1};
    Vec3 fogColour{0.7F, 0.8F, 0.9F};
    float fogStart = 1e6F; ///< Metres.
    float fogEnd = 1e6F;
    std::vector<SkyBody> sky; ///< In drawing order.

    Vec3 ambient() const { return ambientColour * ambientBrightness; }

    /// What models get, which is more than the ground does.
    Vec3 modelAmbient() const { return ambientColour * (ambientBrightness + 0.2F * sunBrightness); }
};

/// `timeOfDay` is a fraction of the day. `weather` picks a day group, counted round.
Daylight daylightAt(const dat::Region& region, float timeOfDay, std::size_t weather = 0);

/// Leaves out the bodies that the fog hides, too.
Daylight underFog(Daylight light, const FogOverride& fog);

/// White light from over the viewer's shoulder, under which no side of a model is dark. It has no sky and no fog.
Daylight studioLight(const Frame& viewer, const Vec3& backdrop);

} // namespace ps::render
