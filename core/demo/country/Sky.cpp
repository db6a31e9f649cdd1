#include "core/demo/country/Country.h"
#include "core/demo/country/SkyShapes.h"
#include "core/demo/kit/Noise.h"
#include "core/demo/kit/RecordFactory.h"

#include <algorithm>
#include <cmath>

namespace ps::demo {
namespace {

constexpr float sunrise = 0.22F;
constexpr float sunset = 0.78F;
constexpr float sunSouthing = 0.55F; ///< How far south of overhead it passes, as a tangent.

enum SkyLayer : std::uint32_t { Dome, Stars, Sun, Moon, Clouds };

struct SkyLighting {
    Colour zenith;
    Colour horizon; ///< Also the fog.
    Colour glow;    ///< The horizon under the sun.
    Colour sunlight;
    Colour ambient;
    float daylight = 0; ///< 0 to 1.
};

SkyLighting lightingAt(float time) {
    const SkyLighting night{rgb(0x060A20), rgb(0x1A2444), rgb(0x1A2444), rgb(0x303C5C), rgb(0x343C60), 0};
    const SkyLighting twilight{rgb(0x1C2450), rgb(0x6C587C), rgb(0xE07C54), rgb(0x784850), rgb(0x5C5880), 0.25F};
    const SkyLighting low{rgb(0x3C5494), rgb(0xD8A090), rgb(0xFFC070), rgb(0xF8A050), rgb(0x887890), 0.7F};
    const SkyLighting morning{rgb(0x4078C8), rgb(0xD0D8E0), rgb(0xFFF0D0), rgb(0xB8A078), rgb(0x7C8498), 1};
    const SkyLighting noon{rgb(0x3874D0), rgb(0xC0D8EC), rgb(0xD4E4F0), rgb(0xA09880), rgb(0x848C9C), 1};
    const std::array<std::pair<float, SkyLighting>, 7> lightings{
        {{0, noon}, {0.1F, noon}, {0.19F, morning}, {0.25F, low}, {0.29F, twilight}, {0.34F, night}, {1, night}}};
    const float fromNoon = std::abs(time - 0.5F);
    const auto after =
        std::ranges::count_if(lightings, [&](const auto& lighting) { return lighting.first <= fromNoon; });
    const auto& [start, a] = lightings[after - 1];
    const auto& [end, b] = lightings[after];
    const float t = (fromNoon - start) / (end - start);
    return {glm::mix(a.zenith, b.zenith, t),   glm::mix(a.horizon, b.horizon, t),
            glm::mix(a.glow, b.glow, t),       glm::mix(a.sunlight, b.sunlight, t),
            glm::mix(a.ambient, b.ambient, t), glm::mix(a.daylight, b.daylight, t)};
}

/// Its picture runs from west to east, and from the zenith down to the horizon.
DataId addDome(RecordFactory& factory, const SkyLighting& lighting, bool evening) {
    const Picture gradient = paint(32, 64, [&](const Vec2& uv) {
        const float height = std::max(0.0F, 0.96F - uv.y);
        const float sunward = ramp(evening ? 1 - uv.x : uv.x, 0.45F, 1.05F) * ramp(height, 0, 0.05F);
        const Colour low = glm::mix(lighting.horizon, lighting.glow, sunward);
        return Texel{glm::mix(lighting.zenith, low, std::exp(-height * (4.5F - 1.5F * sunward)))};
    });
    const auto uvOf = [](const Vec3& to) { return Vec2(0.5F + 0.47F * to.x, 0.98F - 0.96F * std::max(to.z, 0.0F)); };
    return addSkyModel(factory,
                       skyCap({-90, 0, 12, 30, 55, 90}, factory.material(gradient, 1, Finish::Opaque, 1), uvOf));
}

DataId addStars(RecordFactory& factory) {
    const Material light = factory.material(
        paint(8, 8, [](const Vec2& uv) { return Texel{rgb(0xE0E8FF), 0, ramp(glm::length(uv - 0.5F), 0.5F, 0.1F)}; }),
        1, Finish::Additive, 1);
    Dice dice(80);
    Mesh stars;
    for (int i = 0; i < 400; ++i) {
        const float heading = dice.between(0, 360);
        const Quat toward = facing(heading, glm::degrees(std::asin(dice.between(0.08F, 1))));
        const float size = 1.1F + 2 * std::pow(dice.between(0, 1), 5.0F);
        stars.add(Mesh().picture({0, skyRadius, 0}, {size, 0, 0}, {0, 0, size}, light), {Vec3(0), toward});
    }
    return addSkyModel(factory, stars.as(Role::Drawn));
}

/// It stands on the eastern horizon, from where the sky's turning carries it over to the west.
DataId addDisc(RecordFactory& factory, float size, Finish finish, const Painter& painter) {
    const Material material = factory.material(paint(128, 128, painter), 1, finish, 1);
    const Mesh disc = Mesh().picture({-size / 2, skyRadius, -size / 2}, {size, 0, 0}, {0, 0, size}, material);
    return addSkyModel(factory, Mesh().add(disc, at(Vec3(0), headingOf({1, -sunSouthing, 0}))).as(Role::Drawn));
}

Texel sunTexel(const Vec2& uv) {
    const float out = 2 * glm::length(uv - 0.5F);
    const float glare = std::pow(std::max(0.0F, 0.98F - out), 3.0F);
    const float disc = ramp(out, 0.15F, 0.11F);
    return {glm::mix(rgb(0xFFC880), rgb(0xFFFCE8), disc), 0, std::max(disc, 0.8F * glare)};
}

Texel moonTexel(const Vec2& uv) {
    const float seas = 0.72F + 0.28F * ramp(noise(uv, 6, 3, 81), 0.35F, 0.6F);
    return {rgb(0xE8ECF8) * seas, 0, ramp(glm::length(uv - 0.5F), 0.47F, 0.44F)};
}

/// A flat layer overhead, drawn on the dome. It thins out before the horizon, where it would be squeezed to a blur.
DataId addClouds(RecordFactory& factory, std::uint32_t fringe, std::uint32_t body) {
    const Picture picture = paint(512, 512, [=](const Vec2& uv) {
        const float thinning = ramp(glm::length(uv - 0.5F), 0.49F, 0.3F);
        const float density = noise(uv, 11, 5, 82);
        return Texel{glm::mix(rgb(fringe), rgb(body), ramp(density, 0.6F, 0.76F)), 0,
                     0.95F * thinning * ramp(density, 0.52F, 0.66F)};
    });
    const auto uvOf = [](const Vec3& to) { return 0.5F + 0.15F * Vec2(to) / (to.z + 0.27F); };
    return addSkyModel(factory,
                       skyCap({2, 6, 11, 18, 28, 42, 62, 90}, factory.material(picture, 1, Finish::Blended), uvOf));
}

dat::SkyKeyframe keyframeAt(float time, const SkyLighting& lighting, DataId dome, DataId clouds) {
    const auto strength = [](const Colour& colour) { return std::max({colour.x, colour.y, colour.z}); };
    const Vec3 arc = headingVector(180 * (time - sunrise) / (sunset - sunrise));
    const Vec3 toSun = glm::normalize(Vec3(arc.y, -sunSouthing, std::max(std::abs(arc.x), 0.22F)));
    // The ambient light is all that clouds get at night. A percentage of 0 would mean unset.
    constexpr float none = 0.1F;
    const float cloudGlow = none + 90 * ramp(lighting.daylight, 0, 0.7F);
    return {.begin = time,
            .sunBrightness = strength(lighting.sunlight),
            .sunHeading = headingOf(toSun),
            .sunPitch = glm::degrees(std::asin(toSun.z)),
            .sunColour = argb(lighting.sunlight / strength(lighting.sunlight)),
            .ambientBrightness = strength(lighting.ambient),
            .ambientColour = argb(lighting.ambient / strength(lighting.ambient)),
            .fogStart = 120,
            .fogEnd = 1100 + 900 * lighting.daylight,
            .fogColour = argb(lighting.horizon),
            .fogMode = 1,
            .replacements = {{Dome, dome, 0, 0, 100, 100},
                             {Stars, {}, 0, 100 * ramp(lighting.daylight, 0, 0.5F), 100, 100},
                             {Clouds, clouds, 0, 60 * ramp(lighting.daylight, 1, 0.3F), cloudGlow, none}}};
}

} // namespace

dat::Sky addSky(RecordFactory& factory) {
    dat::DayGroup fair{.chance = 100, .name = "Fair"};
    fair.objects = {{.model = addDome(factory, lightingAt(0.5F), false)},
                    {sunset - 0.02F, sunrise + 0.02F, 0, 0, Vec2(0), addStars(factory)},
                    {sunrise, sunset, 0, 180, Vec2(0), addDisc(factory, 220, Finish::Additive, sunTexel)},
                    {sunset, sunrise, 0, 180, Vec2(0), addDisc(factory, 34, Finish::Blended, moonTexel)},
                    {.model = addClouds(factory, 0xFFFFFF, 0xC4CCDC), .properties = dat::SkyObject::HiddenByFog}};
    const DataId rosyClouds = addClouds(factory, 0xFFD8B0, 0xD88C98);
    // A dome cannot fade into the next, so there is a new one for every hundredth of the day in which the light
    // changes.
    for (int hundredth = 0; hundredth < 100; ++hundredth) {
        const int fromNoon = std::abs(hundredth - 50);
        if (fromNoon % 5 == 0 || (fromNoon > 15 && fromNoon < 35)) {
            const float time = static_cast<float>(hundredth) / 100;
            const SkyLighting lighting = lightingAt(time);
            const DataId clouds = fromNoon > 22 && fromNoon < 32 ? rosyClouds : DataId();
            fair.keyframes.push_back(keyframeAt(time, lighting, addDome(factory, lighting, hundredth > 50), clouds));
        }
    }
    return {0.8, 15, {fair}};
}

} // namespace ps::demo
