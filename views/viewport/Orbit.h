#pragma once

#include "views/render/Camera.h"

namespace ps::viewport {

/// A camera that looks at one point from any side, in a space with no world.
class Orbit {
public:
    /// Which side of the picture the fitted bounds span.
    enum class FittedSide : std::uint8_t { Shorter, Height };

    /// Where a frame of that space lies.
    static Position place(const Frame& frame = {}) { return {CellId::land(LandblockId(), 0, 0), frame}; }

    /// Looks at the middle of `bounds` from where all of it shows. The side is kept.
    void fit(const Box& bounds);
    void setFittedSide(FittedSide side) { m_fittedSide = side; }

    /// The way in which it looks, in degrees. It starts before a model's face, a little to the side and above.
    void face(float heading, float pitch);
    void turnBy(float heading, float pitch) { face(m_heading + heading, m_pitch + pitch); }

    /// Above 1 comes closer.
    void zoomBy(float factor);

    /// Moves what is shown to the right and up, in pixels.
    void panBy(const Vec2& shift, QSize picture);

    render::Camera camera(QSize picture) const;

private:
    float fittedPixels(QSize picture) const;

    FittedSide m_fittedSide = FittedSide::Shorter;
    Vec3 m_target{0};
    float m_fittedReach = 1;
    float m_reach = 1; ///< Metres that half the fitted side spans at the target.
    float m_heading = 210;
    float m_pitch = -18;
};

} // namespace ps::viewport
