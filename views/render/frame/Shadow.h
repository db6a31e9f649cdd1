#pragma once

#include "core/base/Geometry.h"

#include <optional>
#include <span>

namespace ps::render {

struct SceneObject;

/// An upright column of shade with an oval section, as shadow.vert reads it. It darkens the ground that lies in it.
struct Shadow {
    Vec3 foot{0};
    float opacity = 0;
    Vec2 forward{0, 1}; ///< Of unit length.
    Vec2 radii{0};      ///< Across and along `forward`.

    // Metres from its foot, within which it fades out.
    static constexpr float rise = 0.7F;
    static constexpr float drop = 2.6F;

    Box bounds() const;
};

/// For a figure that stands at `frame`. Nothing if it is too far from the eye.
std::optional<Shadow> shadowOf(const SceneObject& figure, std::span<const Frame> parts, const Frame& frame,
                               const Vec3& eye);

} // namespace ps::render
