#include "views/viewport/Orbit.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace ps::viewport {

void Orbit::fit(const Box& bounds) {
    constexpr float margin = 1.08F;
    m_target = bounds.empty() ? Vec3(0) : bounds.centre();
    m_reach = m_fittedReach = bounds.empty() ? 1 : std::max(glm::length(bounds.size()) / 2 * margin, 0.005F);
}

void Orbit::face(float heading, float pitch) {
    m_heading = std::fmod(heading, 360.0F);
    m_pitch = std::clamp(pitch, -89.0F, 89.0F);
}

void Orbit::zoomBy(float factor) {
    m_reach = std::clamp(m_reach / factor, m_fittedReach / 50, m_fittedReach * 20);
}

void Orbit::panBy(const Vec2& shift, QSize picture) {
    m_target -= facing(m_heading, m_pitch) * Vec3(shift.x, 0, shift.y) * (2 * m_reach / fittedPixels(picture));
}

float Orbit::fittedPixels(QSize picture) const {
    const int side =
        m_fittedSide == FittedSide::Height ? picture.height() : std::min(picture.width(), picture.height());
    return static_cast<float>(std::max(side, 1));
}

render::Camera Orbit::camera(QSize picture) const {
    constexpr float distancePerReach = 3;
    // The lens narrows for a ring or a coin, which would otherwise lie before the near plane.
    const float distance = std::max(m_reach * distancePerReach, 3 * render::Projection::nearDistance);
    const float tallness = static_cast<float>(picture.height()) / fittedPixels(picture);
    const Quat orientation = facing(m_heading, m_pitch);
    return {place({m_target - orientation * Vec3(0, distance, 0), orientation}),
            2 * glm::degrees(std::atan(m_reach * std::max(tallness, 1.0F) / distance))};
}

} // namespace ps::viewport
