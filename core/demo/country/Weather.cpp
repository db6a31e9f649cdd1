#include "core/dat/records/Effects.h"
#include "core/demo/country/Country.h"
#include "core/demo/country/SkyShapes.h"
#include "core/demo/kit/Noise.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/sounds/Sounds.h"

#include <algorithm>
#include <cmath>

namespace ps::demo {
namespace {

using SkyProperty = dat::SkyObject::Properties;

/// A day under unbroken cloud.
struct GreyDay {
    const char* name;
    float light;  ///< Of the land, against a fair day's.
    float glow;   ///< The cloud's own light at noon, 0 to 1.
    float fogEnd; ///< Metres.
};

constexpr std::uint32_t cloudAtHorizon = 0xC4C8CE;

/// It has no luminosity of its own, so that the keyframes can dim it.
DataId addCloudDeck(RecordFactory& factory) {
    const Picture picture = paint(256, 256, [](const Vec2& uv) {
        const float overhead = ramp(glm::length(uv - 0.5F), 0.47F, 0.26F);
        const Colour cloud = glm::mix(rgb(0xD4D8DE), rgb(0x747C8A), ramp(noise(uv, 9, 5, 83), 0.25F, 0.8F));
        return Texel{glm::mix(rgb(cloudAtHorizon), cloud, overhead)};
    });
    const auto uvOf = [](const Vec3& to) {
        return 0.5F + 0.15F * (to.z < 0 ? Vec2(1, 0) : Vec2(to)) / (std::max(to.z, 0.0F) + 0.305F);
    };
    return addSkyModel(factory, skyCap({-90, -1, 0, 6, 11, 18, 28, 42, 62, 90}, factory.material(picture), uvOf));
}

/// The fair day's light, spread evenly and drained of colour.
dat::SkyKeyframe underCloud(dat::SkyKeyframe key, const GreyDay& day) {
    constexpr float none = 0.1F; // a percentage of 0 would mean unset
    const float daylight = ramp(key.ambientBrightness, 0.38F, 0.6F);
    const Colour tint = glm::mix(rgb(key.ambientColour & 0xFFFFFF), rgb(0xEEF4FF), 0.25F + 0.65F * daylight);
    const float glow = day.glow * daylight * daylight;
    key.ambientColour = argb(tint);
    key.ambientBrightness = glm::mix(0.27F, 0.68F * day.light, daylight);
    key.sunColour = argb(glm::mix(rgb(key.sunColour & 0xFFFFFF), Colour(1), 0.6F));
    key.sunBrightness *= 0.25F * day.light;
    const Colour onCloud = glm::min(glow + tint * (key.ambientBrightness + 0.2F * key.sunBrightness), 1.0F);
    key.fogColour = argb(rgb(cloudAtHorizon) * onCloud);
    key.fogStart = day.fogEnd / 40;
    key.fogEnd = day.fogEnd;
    key.replacements = {{0, {}, 0, 0, none + 100 * glow, none}};
    return key;
}

dat::DayGroup greyDay(const dat::DayGroup& fair, DataId deck, const GreyDay& day) {
    dat::DayGroup group{.name = day.name, .objects = {{.model = deck}}};
    for (const dat::SkyKeyframe& key : fair.keyframes) {
        group.keyframes.push_back(underCloud(key, day));
    }
    return group;
}

/// Streaks that are brightest at their lower ends. The picture tiles.
Picture rainStreaks(int count, float length, float strength, int seed) {
    constexpr int size = 256;
    Picture picture{size, size, std::vector<std::uint32_t>(std::size_t{size} * size, argb(Colour(1), 0))};
    Dice dice(seed);
    for (int i = 0; i < count; ++i) {
        const int column = dice.below(size);
        const int top = dice.below(size);
        const float weight = dice.between(0.35F, 1);
        const auto rows = static_cast<int>(length * (0.5F + weight));
        for (int row = 0; row < rows; ++row) {
            const float along = static_cast<float>(row + 1) / static_cast<float>(rows + 1);
            const float alpha = strength * weight * std::min(along / 0.75F, (1 - along) / 0.25F);
            picture.pixels[(top + row) % size * size + column] = argb(Colour(1), alpha);
        }
    }
    return picture;
}

/// As the game's: a tall additive cylinder round the viewer, whose picture scrolls. It repeats so many times round.
DataId addRainCylinder(RecordFactory& factory, const Picture& streaks, float repeats, float slant) {
    constexpr int sides = 16;
    constexpr float radius = 113;
    constexpr float height = 800;
    const float metresDown = 1400 / repeats;
    const Material material = factory.material(streaks, 1, Finish::Additive);
    Mesh cylinder;
    for (int side = 0; side < sides; ++side) {
        const auto corner = [&](int edge, float z) {
            const float turn = static_cast<float>(edge) / sides;
            const Vec3 outward = headingVector(360 * turn);
            return Corner{outward * radius + Vec3(0, 0, z), -outward,
                          Vec2(turn * repeats + slant * z / metresDown, (height - z) / metresDown)};
        };
        cylinder.add(Face{{corner(side, 0), corner(side + 1, 0), corner(side + 1, height), corner(side, height)},
                          material,
                          Role::Drawn});
    }
    return factory.model(cylinder);
}

dat::ScriptStep skySoundAt(double time, DataId wave, float probability, float volume) {
    return {time, {.kind = dat::HookKind::SoundTweaked, .detail = dat::SoundHook{wave, probability, 1, volume}}};
}

/// An unseen Setup at the viewer, which plays those steps over and over.
dat::SkyObject addScriptCarrier(RecordFactory& factory, std::vector<dat::ScriptStep> steps, double length,
                                float pause) {
    const DataId script = factory.nextId(dat::PhysicsScript::type);
    steps.push_back({length, {.kind = dat::HookKind::CallScript, .detail = dat::CallScriptHook{script, pause}}});
    factory.add(dat::PhysicsScript{script, std::move(steps)});
    const Mesh speck = Mesh().polygon(level({0, 0}, {0.05F, 0.05F}, 0), factory.portalMaterial()).as(Role::Drawn);
    dat::Setup setup = setupOf({factory.model(speck)}, {Frame{}}, speck.bounds());
    setup.defaultScript = script;
    return {.model = factory.add(std::move(setup)),
            .script = script,
            .properties = SkyProperty::AfterLand | SkyProperty::Weather | SkyProperty::AtViewerHeight};
}

/// One brief particle, which is a glow as wide as the sky.
dat::ScriptStep addLightningAt(RecordFactory& factory, double time) {
    const Picture glow = paint(64, 64, [](const Vec2& uv) {
        const float overhead = ramp(glm::length(uv - 0.5F), 0.49F, 0.3F);
        return Texel{rgb(0xD8E0FF), 0, overhead * ramp(noise(uv, 4, 3, 84), 0.2F, 0.75F)};
    });
    const DataId model = factory.model(skyCap({0, 12, 30, 55, 90}, factory.material(glow, 1, Finish::Additive, 1),
                                              [](const Vec3& to) { return 0.5F + 0.2F * Vec2(to) / (to.z + 0.41F); }));
    const DataId emitter = factory.add(dat::ParticleEmitterInfo{.model = model,
                                                                .hardwareModel = model,
                                                                .maxParticles = 1,
                                                                .initialParticles = 1,
                                                                .totalParticles = 1,
                                                                .lifespan = 0.45,
                                                                .startTranslucency = 0.45F,
                                                                .finalTranslucency = 1});
    return {time, {.kind = dat::HookKind::CreateParticle, .detail = dat::CreateParticleHook{.info = emitter}}};
}

} // namespace

void addWeather(RecordFactory& factory, dat::Region& region) {
    std::vector<dat::DayGroup>& groups = region.sky->dayGroups;
    const dat::DayGroup fair = groups.front();

    dat::DayGroup clear = fair;
    clear.name = "Clear";
    clear.objects.pop_back();
    dat::DayGroup hazy = fair;
    hazy.name = "Hazy";
    for (std::size_t i = 0; i < fair.keyframes.size(); ++i) {
        clear.keyframes[i].replacements.pop_back(); // the clouds come last in both
        hazy.keyframes[i].fogStart = 5;
        hazy.keyframes[i].fogEnd /= 4;
    }

    const DataId deck = addCloudDeck(factory);
    const std::array<dat::SkyObject, 2> rain{
        {{.textureVelocity = {0.02F, -2},
          .model = addRainCylinder(factory, rainStreaks(420, 12, 0.3F, 85), 24, -0.08F),
          .properties = SkyProperty::Weather},
         {.textureVelocity = {0.02F, -1.7F},
          .model = addRainCylinder(factory, rainStreaks(230, 22, 0.5F, 86), 14, -0.12F),
          .properties = SkyProperty::AfterLand | SkyProperty::Weather}}};
    const auto rainyDay = [&](const GreyDay& day, float volume) {
        dat::DayGroup group = greyDay(fair, deck, day);
        group.objects.insert(group.objects.end(), rain.begin(), rain.end());
        group.objects.push_back(
            addScriptCarrier(factory, {skySoundAt(0, sounds::rain.wave, 1, volume)}, sounds::rain.interval, 0));
        return group;
    };
    const dat::DayGroup rainy = rainyDay({"Rainy", 0.85F, 0.16F, 600}, 0.7F);
    dat::DayGroup stormy = rainyDay({"Stormy", 0.7F, 0.03F, 420}, 1);
    stormy.objects.push_back(addScriptCarrier(factory,
                                              {addLightningAt(factory, 6), skySoundAt(7.2, sounds::thunder, 1, 1),
                                               skySoundAt(17, sounds::distantThunder, 0.6F, 1)},
                                              20, 20));

    // In this order the game's rule follows a fair day with a wet one.
    groups = {fair, clear, rainy, stormy, greyDay(fair, deck, {"Overcast", 1, 0.3F, 1300}), hazy};
    for (dat::DayGroup& group : groups) {
        group.chance = 100.0F / static_cast<float>(groups.size());
    }
    region.calendar.dayLength = 24 * 60; // an hour a minute, so that a short visit sees a whole day
}

} // namespace ps::demo
