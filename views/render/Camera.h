#pragma once

#include "core/base/Position.h"

#include <QPointF>
#include <QSize>

#include <optional>

namespace ps::render {

struct Camera {
    Position eye;           ///< Looks along its forward axis. Its cell says whether it is indoors.
    float fieldOfView = 60; ///< Vertical, in degrees.
};

/// Measured from the corner of the camera's landblock.
struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 1, 0}; ///< Of unit length.
};

/// Converts between the world and a picture whose origin is its top left corner, for labels and picking.
/// Give the size in the unit that you want back: a widget's own size suits its painter and its mouse events.
class Projection {
public:
    static constexpr float nearDistance = 0.1F;

    Projection(const Camera& camera, QSize size);

    /// Nothing for a point behind the camera. One beside the view lands outside the picture.
    std::optional<QPointF> toScreen(LandblockId block, const Vec3& point) const;

    Ray rayThrough(QPointF point) const;

    /// Half the width and height of the view at a distance of one metre.
    Vec2 halfExtent() const { return m_halfExtent; }

private:
    Position m_eye;
    Vec2 m_size;
    Vec2 m_halfExtent;
};

} // namespace ps::render
