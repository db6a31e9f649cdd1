#include "core/demo/kit/Mesh.h"

#include <algorithm>

namespace ps::demo {

Plane planeOf(const Outline& outline) {
    Vec3 area(0);
    for (std::size_t i = 2; i < outline.size(); ++i) {
        area += glm::cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    }
    const Vec3 normal = glm::normalize(area);
    return {normal, -glm::dot(normal, outline[0])};
}

Vec3 centreOf(const Outline& outline) {
    Vec3 sum(0);
    for (const Vec3& point : outline) {
        sum += point;
    }
    return sum / static_cast<float>(outline.size());
}

Outline reversed(Outline outline) {
    std::ranges::reverse(outline);
    return outline;
}

Outline moved(Outline outline, const Frame& frame) {
    for (Vec3& point : outline) {
        point = frame.toParent(point);
    }
    return outline;
}

Outline upright(const Vec3& left, const Vec3& right, float height) {
    const Vec3 up(0, 0, height);
    return {left, right, right + up, left + up};
}

Outline level(const Vec2& min, const Vec2& max, float z) {
    return {{min.x, min.y, z}, {max.x, min.y, z}, {max.x, max.y, z}, {min.x, max.y, z}};
}

Outline Face::outline() const {
    Outline points;
    points.reserve(corners.size());
    for (const Corner& corner : corners) {
        points.push_back(corner.position);
    }
    return points;
}

std::pair<Face, Face> split(const Face& face, const Plane& plane) {
    constexpr float inPlane = 0.001F;
    std::pair<Face, Face> parts{{{}, face.material, face.role, face.twoSided},
                                {{}, face.material, face.role, face.twoSided}};
    auto& [front, back] = parts;
    const auto behind = [&](const Corner& corner) { return plane.distanceTo(corner.position) < -inPlane; };
    const auto before = [&](const Corner& corner) { return plane.distanceTo(corner.position) > inPlane; };
    if (std::ranges::none_of(face.corners, behind)) {
        front.corners = face.corners;
        return parts;
    }
    if (std::ranges::none_of(face.corners, before)) {
        back.corners = face.corners;
        return parts;
    }
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        const Corner& a = face.corners[i];
        const Corner& b = face.corners[(i + 1) % face.corners.size()];
        const float from = plane.distanceTo(a.position);
        const float to = plane.distanceTo(b.position);
        if (from >= -inPlane) {
            front.corners.push_back(a);
        }
        if (from <= inPlane) {
            back.corners.push_back(a);
        }
        if (std::min(from, to) < -inPlane && std::max(from, to) > inPlane) {
            const float t = from / (from - to);
            const Corner cut{glm::mix(a.position, b.position, t), glm::normalize(glm::mix(a.normal, b.normal, t)),
                             glm::mix(a.uv, b.uv, t)};
            front.corners.push_back(cut);
            back.corners.push_back(cut);
        }
    }
    return parts;
}

} // namespace ps::demo
