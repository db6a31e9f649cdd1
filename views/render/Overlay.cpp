#include "views/render/Overlay.h"

#include <numbers>

namespace ps::render {
namespace {

/// Bits 0, 1 and 2 of an index choose the high side in X, Y and Z.
std::array<Vec3, 8> boxCorners(const Box& box, const Frame& frame) {
    std::array<Vec3, 8> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] = frame.toParent(box.min + box.size() * Vec3(i & 1, i >> 1 & 1, i >> 2));
    }
    return corners;
}

} // namespace

void Overlay::line(const Pen& pen, const Vec3& from, const Vec3& to) {
    m_lines.push_back({pen, {from, to}});
}

void Overlay::arrow(const Pen& pen, const Vec3& from, const Vec3& to) {
    if (from == to) {
        return;
    }
    line(pen, from, to);
    const Vec3 along = glm::normalize(to - from);
    const Vec3 side = glm::normalize(glm::cross(along, std::abs(along.z) < 0.9F ? Vec3(0, 0, 1) : Vec3(1, 0, 0)));
    const Vec3 up = glm::cross(side, along);
    const float head = std::min(glm::distance(from, to) / 4, 1.0F);
    for (const Vec3& barb : {side, -side, up, -up}) {
        line(pen, to, to + (barb * 0.4F - along) * head);
    }
}

void Overlay::outline(const Pen& pen, std::span<const Vec3> corners) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        line(pen, corners[i], corners[(i + 1) % corners.size()]);
    }
}

void Overlay::fill(const Pen& pen, std::span<const Vec3> corners) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        m_triangles.push_back({pen, {corners[0], corners[i - 1], corners[i]}});
    }
}

void Overlay::box(const Pen& pen, const Box& box, const Frame& frame) {
    if (box.empty()) {
        return;
    }
    const auto corners = boxCorners(box, frame);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (const std::size_t axis : {1, 2, 4}) {
            if ((i & axis) == 0) {
                line(pen, corners[i], corners[i | axis]);
            }
        }
    }
}

void Overlay::solidBox(const Pen& pen, const Box& box, const Frame& frame) {
    if (box.empty()) {
        return;
    }
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}}};
    const auto corners = boxCorners(box, frame);
    for (const auto& face : faces) {
        fill(pen, std::array{corners[face[0]], corners[face[1]], corners[face[2]], corners[face[3]]});
    }
}

void Overlay::circle(const Pen& pen, const Vec3& centre, float radius) {
    ring(pen, centre, {radius, 0, 0}, {0, radius, 0});
}

void Overlay::sphere(const Pen& pen, const Sphere& sphere) {
    circle(pen, sphere.centre, sphere.radius);
    ring(pen, sphere.centre, {sphere.radius, 0, 0}, {0, 0, sphere.radius});
    ring(pen, sphere.centre, {0, sphere.radius, 0}, {0, 0, sphere.radius});
}

void Overlay::cylinder(const Pen& pen, const Vec3& base, float radius, float height) {
    const Vec3 up(0, 0, height);
    circle(pen, base, radius);
    circle(pen, base + up, radius);
    for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const Vec3 foot = base + headingVector(heading) * radius;
        line(pen, foot, foot + up);
    }
}

void Overlay::append(const Overlay& other) {
    m_lines.insert(m_lines.end(), other.m_lines.begin(), other.m_lines.end());
    m_triangles.insert(m_triangles.end(), other.m_triangles.begin(), other.m_triangles.end());
}

void Overlay::clear() {
    m_lines.clear();
    m_triangles.clear();
}

void Overlay::ring(const Pen& pen, const Vec3& centre, const Vec3& first, const Vec3& second) {
    std::array<Vec3, 24> points{};
    for (std::size_t i = 0; i < points.size(); ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / points.size();
        points[i] = centre + first * std::cos(angle) + second * std::sin(angle);
    }
    outline(pen, points);
}

} // namespace ps::render
