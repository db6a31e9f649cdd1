#include "core/world/SkyObjects.h"

#include "core/dat/records/Region.h"

namespace ps::world {

std::optional<float> progressOf(const dat::SkyObject& object, float timeOfDay) {
    if (object.beginTime == object.endTime) {
        return 0.0F;
    }
    const float length = object.endTime - object.beginTime + (object.endTime < object.beginTime ? 1.0F : 0.0F);
    const float progress = glm::fract(timeOfDay - object.beginTime) / length;
    return progress <= 1 ? std::optional(progress) : std::nullopt;
}

Vec3 skyOrigin(std::uint32_t skyProperties, const Vec3& viewer) {
    constexpr float weatherHeight = -120;
    if ((skyProperties & dat::SkyObject::Weather) == 0) {
        return {viewer.x, viewer.y, 0};
    }
    return {viewer.x, viewer.y, (skyProperties & dat::SkyObject::AtViewerHeight) != 0 ? viewer.z : weatherHeight};
}

} // namespace ps::world
