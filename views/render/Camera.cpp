#include "views/render/Camera.h"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace ps::render {

Projection::Projection(const Camera& camera, QSize size)
    : m_eye(camera.eye),
      m_size(std::max(size.width(), 1), std::max(size.height(), 1)),
      m_halfExtent(Vec2(m_size.x / m_size.y, 1) *
                   std::tan(glm::radians(std::clamp(camera.fieldOfView, 1.0F, 170.0F)) / 2)) {}

std::optional<QPointF> Projection::toScreen(LandblockId block, const Vec3& point) const {
    const Vec3 local = m_eye.frame.toLocal(point + landblockOffset(m_eye.landblock(), block));
    if (local.y < nearDistance) {
        return std::nullopt;
    }
    const Vec2 pixel = (Vec2(local.x, -local.z) / (m_halfExtent * local.y) + 1.0F) * m_size / 2.0F;
    return QPointF(pixel.x, pixel.y);
}

Ray Projection::rayThrough(QPointF point) const {
    const Vec2 across = (Vec2(point.x(), point.y()) / m_size * 2.0F - 1.0F) * m_halfExtent;
    return {m_eye.frame.origin, glm::normalize(m_eye.frame.directionToParent(Vec3(across.x, 1, -across.y)))};
}

} // namespace ps::render
