#include "views/render/frame/Shadow.h"

#include "core/world/Model.h"
#include "views/render/Scene.h"

#include <algorithm>

namespace ps::render {

Box Shadow::bounds() const {
    const float corner = glm::length(radii);
    return {foot - Vec3(corner, corner, drop), foot + Vec3(corner, corner, rise)};
}

std::optional<Shadow> shadowOf(const SceneObject& figure, std::span<const Frame> parts, const Frame& frame,
                               const Vec3& eye) {
    constexpr float sightRange = 100; // it fades over the last quarter
    constexpr float spread = 1.6F;    // since its edge is faint
    constexpr float widest = 8;
    const float nearness = std::min(4 * (1 - glm::distance(frame.origin, eye) / sightRange), 1.0F);
    if (!(nearness > 0)) {
        return std::nullopt;
    }
    // The parts' origins follow a stride or a fall closely enough, for a small share of what their bounds would cost.
    Box joints;
    for (const Frame& part : parts) {
        joints.extend(part.origin);
    }
    const Box& rest = figure.model->bounds;
    const Box body = parts.size() > 1 ? joints.grownBy(std::min({rest.size().x, rest.size().y, 0.6F}) / 2) : rest;
    const Vec2 ahead(frame.forward());
    const Shadow shadow{.foot = frame.toParent(Vec3(Vec2(body.centre()), 0) * figure.scale),
                        .opacity = nearness * std::min(figure.opacity, 1.0F),
                        .forward = glm::length(ahead) > 0.01F ? glm::normalize(ahead) : Vec2(0, 1),
                        .radii = glm::clamp(Vec2(body.size()) * (spread * figure.scale / 2), 0.05F, widest)};
    return isFinite(shadow.foot + Vec3(shadow.radii, 0)) ? std::optional(shadow) : std::nullopt;
}

} // namespace ps::render
