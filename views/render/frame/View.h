#pragma once

#include "core/base/Lanes.h"
#include "core/visibility/Sight.h"
#include "views/render/Camera.h"

#include <QRect>

#include <array>

namespace ps::render {

/// A camera, as culling and the shaders need it. Places are measured from the corner of its landblock.
class View {
public:
    View(const Camera& camera, QSize pixels);

    /// The same camera, seeing only through part of the screen.
    View through(const visibility::ScreenRect& rect) const;

    LandblockId origin() const { return m_eye.landblock(); }
    const Vec3& eye() const { return m_eye.frame.origin; }
    Vec3 offsetOf(LandblockId block) const { return landblockOffset(origin(), block); }
    Vec2 halfExtent() const { return m_halfExtent; }
    QSize pixels() const { return m_pixels; }

    /// The pixels that it sees through, counted from the bottom left.
    QRect scissor() const;

    /// Column by column, for offsets from the eye. There is no far plane.
    std::array<float, 16> projection() const;

    bool sees(const Box& box, const Vec3& offset) const;
    float distanceTo(const Box& box, const Vec3& offset) const;

    /// How many pixels one metre spans at a distance of one metre.
    float pixelsPerMetre() const { return static_cast<float>(m_pixels.height()) / (2 * m_halfExtent.y); }

private:
    void setSides();

    Position m_eye;
    QSize m_pixels;
    Vec2 m_halfExtent;
    visibility::ScreenRect m_rect{Vec2(-1), Vec2(1)};
    FourVectors m_sides; ///< Inward normals of planes through the eye.
};

} // namespace ps::render
