#include "core/demo/kit/Mesh.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>

namespace ps::demo {
namespace {

bool liesIn(const Face& face, const Plane& plane) {
    return std::ranges::all_of(face.corners,
                               [&](const Corner& c) { return std::abs(plane.distanceTo(c.position)) < 0.002F; });
}

/// The convex pieces that are left of a face around a hole in its plane; nothing if the hole misses it.
std::optional<std::vector<Face>> piecesAround(Face face, const Outline& hole) {
    const Vec3 normal = planeOf(hole).normal;
    std::vector<Face> pieces;
    for (std::size_t i = 0; i < hole.size(); ++i) {
        const Vec3 outward = glm::normalize(glm::cross(hole[(i + 1) % hole.size()] - hole[i], normal));
        auto [outside, inside] = split(face, {outward, -glm::dot(outward, hole[i])});
        if (inside.corners.empty()) {
            return std::nullopt;
        }
        if (!outside.corners.empty()) {
            pieces.push_back(std::move(outside));
        }
        face = std::move(inside);
    }
    return pieces;
}

std::vector<Face> sliced(const std::vector<Face>& faces, int axis, float step) {
    constexpr float thinnestSlice = 0.3F;
    std::vector<Face> slices;
    Vec3 normal(0);
    normal[axis] = 1;
    for (Face rest : faces) {
        Box bounds;
        for (const Corner& corner : rest.corners) {
            bounds.extend(corner.position);
        }
        for (auto line = static_cast<int>(std::ceil((bounds.min[axis] + thinnestSlice) / step));
             static_cast<float>(line) * step < bounds.max[axis] - thinnestSlice; ++line) {
            auto [beyond, slice] = split(rest, {normal, -static_cast<float>(line) * step});
            slices.push_back(std::move(slice));
            rest = std::move(beyond);
        }
        slices.push_back(std::move(rest));
    }
    return slices;
}

} // namespace

Box Mesh::bounds() const {
    Box box;
    for (const Face& face : m_faces) {
        for (const Corner& corner : face.corners) {
            box.extend(corner.position);
        }
    }
    return box;
}

Mesh& Mesh::add(Face face) {
    m_faces.push_back(std::move(face));
    return *this;
}

Mesh& Mesh::add(const Mesh& other, const Frame& frame) {
    for (Face face : other.m_faces) {
        for (Corner& corner : face.corners) {
            corner.position = frame.toParent(corner.position);
            corner.normal = frame.directionToParent(corner.normal);
        }
        add(std::move(face));
    }
    return *this;
}

Outline Mesh::pierce(const Outline& hole) {
    const Plane plane = planeOf(hole);
    Outline result = hole;
    std::vector<Face> kept;
    for (Face& face : m_faces) {
        auto pieces = liesIn(face, plane) ? piecesAround(face, hole) : std::nullopt;
        if (!pieces) {
            kept.push_back(std::move(face));
            continue;
        }
        result = glm::dot(planeOf(face.outline()).normal, plane.normal) > 0 ? hole : reversed(hole);
        std::ranges::move(*pieces, std::back_inserter(kept));
    }
    m_faces = std::move(kept);
    return result;
}

Mesh Mesh::as(Role role) const {
    Mesh result = *this;
    for (Face& face : result.m_faces) {
        face.role = role;
    }
    return result;
}

Mesh Mesh::twoSided() const {
    Mesh result = *this;
    for (Face& face : result.m_faces) {
        face.twoSided = true;
    }
    return result;
}

Mesh Mesh::insideOut() const {
    Mesh result = *this;
    for (Face& face : result.m_faces) {
        std::ranges::reverse(face.corners);
        for (Corner& corner : face.corners) {
            corner.normal = -corner.normal;
            corner.uv.x = -corner.uv.x;
        }
    }
    return result;
}

Mesh Mesh::scaled(const Vec3& factors) const {
    Mesh result = *this;
    for (Face& face : result.m_faces) {
        for (Corner& corner : face.corners) {
            corner.position *= factors;
            corner.normal = glm::normalize(corner.normal / factors);
        }
    }
    return result;
}

Mesh Mesh::repainted(const Vec3& direction, const Material& material) const {
    Mesh result;
    for (const Face& face : m_faces) {
        if (glm::dot(planeOf(face.outline()).normal, direction) > 0.75F) {
            result.polygon(face.outline(), material).m_faces.back().role = face.role;
        } else {
            result.add(face);
        }
    }
    return result;
}

Mesh Mesh::subdivided(float step) const {
    Mesh result;
    std::vector<Face> drawn;
    for (const Face& face : m_faces) {
        if (face.solid()) {
            result.m_faces.emplace_back(face).role = Role::Solid;
        }
        if (face.drawn()) {
            drawn.emplace_back(face).role = Role::Drawn;
        }
    }
    std::ranges::move(sliced(sliced(sliced(drawn, 0, step), 1, step), 2, step), std::back_inserter(result.m_faces));
    return result;
}

Mesh Mesh::warped(const std::function<Vec3(const Vec3&)>& move) const {
    const auto key = [](const Vec3& p) {
        return std::array{std::lround(p.x * 200), std::lround(p.y * 200), std::lround(p.z * 200)};
    };
    Mesh result;
    std::map<std::array<long, 3>, Vec3> normals;
    for (Face face : m_faces) {
        for (Corner& corner : face.corners) {
            corner.position = move(corner.position);
        }
        const std::vector<Corner> fan = face.corners;
        for (std::size_t i = 2; i < fan.size(); ++i) {
            face.corners = {fan[0], fan[i - 1], fan[i]};
            const Vec3 normal = planeOf(face.outline()).normal;
            for (const Corner& corner : face.corners) {
                normals.try_emplace(key(corner.position), 0.0F).first->second += normal;
            }
            result.add(face);
        }
    }
    for (Face& face : result.m_faces) {
        for (Corner& corner : face.corners) {
            corner.normal = glm::normalize(normals.at(key(corner.position)));
        }
    }
    return result;
}

} // namespace ps::demo
