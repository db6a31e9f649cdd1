#include "views/render/Daylight.h"

#include "core/dat/records/Region.h"
#include "core/world/SkyObjects.h"
#include "views/render/Colour.h"
#include "views/render/Scene.h"

#include <glm/ext/quaternion_trigonometric.hpp>
#include <glm/trigonometric.hpp>

#include <optional>

namespace ps::render {
namespace {

/// How much of a day passes from one time until another next comes round.
float timeUntil(float from, float to) {
    return glm::fract(to - from);
}

struct KeyframeSpan {
    const dat::SkyKeyframe& before;
    const dat::SkyKeyframe& after;
    float fraction = 0;

    float number(float dat::SkyKeyframe::* field) const { return glm::mix(before.*field, after.*field, fraction); }
    Vec3 colour(dat::Argb dat::SkyKeyframe::* field) const {
        return glm::mix(Colour::fromArgb(before.*field).rgb(), Colour::fromArgb(after.*field).rgb(), fraction);
    }
};

KeyframeSpan keyframesAround(const std::vector<dat::SkyKeyframe>& keyframes, float time) {
    const auto since = [time](const dat::SkyKeyframe& each) { return timeUntil(each.begin, time); };
    const dat::SkyKeyframe& before = *std::ranges::min_element(keyframes, {}, since);
    const dat::SkyKeyframe& after = *std::ranges::max_element(keyframes, {}, since);
    const float length = timeUntil(before.begin, after.begin);
    return {before, after, length > 0 ? since(before) / length : 0};
}

const dat::SkyReplacement* replacementIn(const dat::SkyKeyframe& keyframe, std::size_t object) {
    const auto found = std::ranges::find(keyframe.replacements, object, &dat::SkyReplacement::object);
    return found == keyframe.replacements.end() ? nullptr : &*found;
}

/// A value counts only between two keyframes that both set it.
void blendReplacements(SkyBody& body, const dat::SkyReplacement& before, const dat::SkyReplacement& after,
                       float fraction) {
    const auto share = [&](float dat::SkyReplacement::* percentage) {
        return glm::mix(before.*percentage, after.*percentage, fraction) / 100;
    };
    if (before.transparency >= 0 && after.transparency >= 0) {
        body.opacity = 1 - share(&dat::SkyReplacement::transparency);
    }
    if (before.luminosity > 0 && after.luminosity > 0) {
        body.luminosity = share(&dat::SkyReplacement::luminosity);
    }
    if (before.maxBrightness > 0 && after.maxBrightness > 0) {
        body.sunlit = share(&dat::SkyReplacement::maxBrightness);
    }
}

std::optional<SkyBody> skyBodyAt(const dat::SkyObject& object, std::size_t index, const KeyframeSpan& span,
                                 float time) {
    const std::optional<float> progress = world::progressOf(object, time);
    if (!progress) {
        return std::nullopt;
    }
    const float angle = glm::mix(object.beginAngle, object.endAngle, *progress);
    SkyBody body{.model = object.model,
                 .orientation = glm::angleAxis(glm::radians(-angle), Vec3(0, 1, 0)),
                 .textureVelocity = object.textureVelocity,
                 .properties = object.properties};
    if (const dat::SkyReplacement* now = replacementIn(span.before, index)) {
        body.model = now->model ? now->model : body.model;
        body.orientation *= facing(now->rotation);
        if (const dat::SkyReplacement* next = replacementIn(span.after, index)) {
            blendReplacements(body, *now, *next, span.fraction);
        }
    }
    return body.model && body.opacity > 0 ? std::optional(body) : std::nullopt;
}

} // namespace

Daylight daylightAt(const dat::Region& region, float timeOfDay, std::size_t weather) {
    Daylight light;
    if (!region.sky || region.sky->dayGroups.empty()) {
        return light;
    }
    const dat::DayGroup& group = region.sky->dayGroups[weather % region.sky->dayGroups.size()];
    if (group.keyframes.empty()) {
        return light;
    }
    using Key = dat::SkyKeyframe;
    const KeyframeSpan span = keyframesAround(group.keyframes, timeOfDay);
    light.toSun = facing(span.number(&Key::sunHeading), span.number(&Key::sunPitch)) * Vec3(0, 1, 0);
    light.sunBrightness = span.number(&Key::sunBrightness);
    light.sunColour = span.colour(&Key::sunColour);
    light.ambientBrightness = std::max(span.number(&Key::ambientBrightness), 0.2F);
    light.ambientColour = span.colour(&Key::ambientColour);
    light.fogColour = span.colour(&Key::fogColour);
    if (span.before.fogMode != 0 && span.after.fogMode != 0) {
        light.fogStart = span.number(&Key::fogStart);
        light.fogEnd = span.number(&Key::fogEnd);
    }
    for (std::size_t i = 0; i < group.objects.size(); ++i) {
        if (const auto body = skyBodyAt(group.objects[i], i, span, timeOfDay)) {
            light.sky.push_back(*body);
        }
    }
    return light;
}

Daylight underFog(Daylight light, const FogOverride& fog) {
    light.fogColour = glm::mix(light.fogColour, fog.colour, fog.share);
    light.fogStart = glm::mix(light.fogStart, 0.0F, fog.share);
    light.fogEnd = glm::mix(light.fogEnd, fog.end, fog.share);
    light.ambientColour = glm::mix(light.ambientColour, fog.ambientColour, fog.share);
    light.ambientBrightness = glm::mix(light.ambientBrightness, fog.ambientBrightness, fog.share);
    std::erase_if(light.sky, [](const SkyBody& body) { return (body.properties & dat::SkyObject::HiddenByFog) != 0; });
    return light;
}

Daylight studioLight(const Frame& viewer, const Vec3& backdrop) {
    return {.toSun = viewer.directionToParent({-0.48F, -0.64F, 0.6F}),
            .sunBrightness = 0.55F,
            .ambientBrightness = 0.4F,
            .fogColour = backdrop};
}

} // namespace ps::render
