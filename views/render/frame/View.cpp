#include "views/render/frame/View.h"

#include <algorithm>

namespace ps::render {

View::View(const Camera& camera, QSize pixels)
    : m_eye(camera.eye), m_pixels(pixels), m_halfExtent(Projection(camera, pixels).halfExtent()) {
    setSides();
}

View View::through(const visibility::ScreenRect& rect) const {
    const Vec2 margin = 4.0F / Vec2(m_pixels.width(), m_pixels.height()); // two pixels
    View narrowed = *this;
    narrowed.m_rect = {glm::max(rect.min - margin, m_rect.min), glm::min(rect.max + margin, m_rect.max)};
    narrowed.setSides();
    return narrowed;
}

QRect View::scissor() const {
    const Vec2 half = Vec2(m_pixels.width(), m_pixels.height()) / 2.0F;
    const Vec2 low = glm::floor((m_rect.min + 1.0F) * half);
    const Vec2 size = glm::max(glm::ceil((m_rect.max + 1.0F) * half) - low, 0.0F);
    return {static_cast<int>(low.x), static_cast<int>(low.y), static_cast<int>(size.x), static_cast<int>(size.y)};
}

std::array<float, 16> View::projection() const {
    const Vec3 right = m_eye.frame.directionToParent({1 / m_halfExtent.x, 0, 0});
    const Vec3 up = m_eye.frame.directionToParent({0, 0, 1 / m_halfExtent.y});
    const Vec3 ahead = m_eye.frame.forward();
    std::array<float, 16> matrix{};
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::copy(std::array{right[axis], up[axis], ahead[axis], ahead[axis]},
                          matrix.begin() + std::ptrdiff_t{4} * axis);
    }
    matrix[14] = -2 * Projection::nearDistance;
    return matrix;
}

bool View::sees(const Box& box, const Vec3& offset) const {
    const Vec3 centre = box.centre() + offset - eye();
    const Vec3 half = box.size() / 2.0F;
    const auto& [x, y, z] = m_sides;
    const FourVectors spans{greaterOf(x, -x), greaterOf(y, -y), greaterOf(z, -z)};
    const Lanes depth = m_sides.dot(FourVectors::of(centre)) + spans.dot(FourVectors::of(half));
    return !box.empty() && depth[0] >= 0 && depth[1] >= 0 && depth[2] >= 0 && depth[3] >= 0;
}

float View::distanceTo(const Box& box, const Vec3& offset) const {
    const Vec3 point = eye() - offset;
    return glm::distance(point, glm::min(glm::max(point, box.min), box.max));
}

void View::setSides() {
    const Vec2 low = m_rect.min * m_halfExtent;
    const Vec2 high = m_rect.max * m_halfExtent;
    const Frame& frame = m_eye.frame;
    m_sides = FourVectors::of(frame.directionToParent({1, -low.x, 0}), frame.directionToParent({-1, high.x, 0}),
                              frame.directionToParent({0, -low.y, 1}), frame.directionToParent({0, high.y, -1}));
}

} // namespace ps::render
