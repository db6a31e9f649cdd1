#include "core/demo/kit/Mesh.h"

#include <cmath>
#include <numbers>

namespace ps::demo {
namespace {

/// The outward normal of a profile's segment at one of its ends, shared with the segment beyond unless they form an
/// edge.
Vec2 profileNormal(const std::vector<Vec2>& profile, std::size_t segment, std::size_t beyond) {
    const auto normalOf = [&](std::size_t i) {
        const Vec2 along = glm::normalize(profile[i + 1] - profile[i]);
        return Vec2(along.y, -along.x);
    };
    const Vec2 own = normalOf(segment);
    if (beyond >= profile.size() - 1 || glm::dot(own, normalOf(beyond)) < 0.45F) {
        return own;
    }
    return glm::normalize(own + normalOf(beyond));
}

} // namespace

Mesh& Mesh::polygon(const Outline& outline, const Material& material) {
    const Vec3 normal = planeOf(outline).normal;
    const Vec3 right = std::abs(normal.z) > 0.999F ? Vec3(1, 0, 0) : glm::normalize(glm::cross({0, 0, 1}, normal));
    const Vec3 down = glm::cross(right, normal);
    Face face{.material = material};
    for (const Vec3& point : outline) {
        face.corners.push_back({point, normal, Vec2(glm::dot(point, right), glm::dot(point, down)) / material.repeat});
    }
    return add(std::move(face));
}

Mesh& Mesh::picture(const Vec3& bottomLeft, const Vec3& right, const Vec3& up, const Material& material) {
    const Vec3 normal = glm::normalize(glm::cross(right, up));
    return add(Face{{{bottomLeft, normal, {0, 1}},
                     {bottomLeft + right, normal, {1, 1}},
                     {bottomLeft + right + up, normal, {1, 0}},
                     {bottomLeft + up, normal, {0, 0}}},
                    material});
}

Mesh& Mesh::box(const Box& box, const Material& material) {
    return prism(level(Vec2(box.min), Vec2(box.max), box.min.z), {0, 0, box.size().z}, material);
}

Mesh& Mesh::prism(const Outline& base, const Vec3& along, const Material& material) {
    const Outline start = glm::dot(planeOf(base).normal, along) > 0 ? base : reversed(base);
    polygon(reversed(start), material);
    polygon(moved(start, {along}), material);
    for (std::size_t i = 0; i < start.size(); ++i) {
        const Vec3& a = start[i];
        const Vec3& b = start[(i + 1) % start.size()];
        polygon({a, b, b + along, a + along}, material);
    }
    return *this;
}

Mesh& Mesh::beam(const Vec3& from, const Vec3& to, float thickness, const Material& material) {
    const Vec3 along = glm::normalize(to - from);
    const Vec3 side = std::abs(along.z) > 0.999F ? Vec3(1, 0, 0) : glm::normalize(glm::cross(along, {0, 0, 1}));
    const Vec3 u = side * (thickness / 2);
    const Vec3 v = glm::cross(along, u);
    Mesh timber;
    timber.prism({from - u - v, from + u - v, from + u + v, from - u + v}, to - from, material);
    for (Face& face : timber.m_faces) {
        for (Corner& corner : face.corners) {
            corner.uv = Vec2(glm::dot(corner.position, (u + v) * (2 / thickness)), glm::dot(corner.position, along)) /
                        material.repeat;
        }
    }
    return add(timber);
}

Mesh& Mesh::lathe(const std::vector<Vec2>& profile, int sides, const Material& material, const Vec3& foot) {
    constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
    float widest = 0;
    for (const Vec2& point : profile) {
        widest = std::max(widest, point.x);
    }
    const float repeatsAround = std::max(1.0F, std::round(fullTurn * widest / material.repeat));
    const auto corner = [&](const Vec2& point, const Vec2& normal, int side, float travelled) {
        const float turn = static_cast<float>(side) / static_cast<float>(sides);
        const float angle = fullTurn * static_cast<float>(side % sides) / static_cast<float>(sides);
        const Vec2 out(std::cos(angle), std::sin(angle));
        return Corner{foot + Vec3(out * point.x, point.y),
                      Vec3(out * normal.x, normal.y),
                      {turn * repeatsAround, 1 - travelled / material.repeat}};
    };
    float travelled = 0;
    for (std::size_t i = 0; i + 1 < profile.size(); ++i) {
        const Vec2 startNormal = profileNormal(profile, i, i - 1);
        const Vec2 endNormal = profileNormal(profile, i, i + 1);
        const float further = travelled + glm::distance(profile[i], profile[i + 1]);
        for (int side = 0; side < sides; ++side) {
            Face face{{corner(profile[i], startNormal, side, travelled)}, material};
            if (profile[i].x > 0) {
                face.corners.push_back(corner(profile[i], startNormal, side + 1, travelled));
            }
            if (profile[i + 1].x > 0) {
                face.corners.push_back(corner(profile[i + 1], endNormal, side + 1, further));
            }
            face.corners.push_back(corner(profile[i + 1], endNormal, side, further));
            add(std::move(face));
        }
        travelled = further;
    }
    return *this;
}

} // namespace ps::demo
