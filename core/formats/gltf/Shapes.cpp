#include "core/formats/gltf/Shapes.h"

#include "core/base/Format.h"

#include <array>
#include <cmath>
#include <numbers>

namespace ps::formats::gltf {
namespace {

constexpr int roundSides = 16;

Material seeThrough(const std::string& name, const Vec3& colour) {
    return {.name = name, .colour = colour, .opacity = 0.35F, .alpha = Material::Alpha::Blend, .twoSided = true};
}

/// Without its triangles that have no area.
void addFan(Primitive& primitive, std::span<const Vec3> corners) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const Vec3 normal = glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
        if (const float length = glm::length(normal); length > 1e-6F) {
            for (const Vec3& corner : {corners[0], corners[i - 1], corners[i]}) {
                primitive.indices.push_back(static_cast<std::uint32_t>(primitive.vertices.size()));
                primitive.vertices.push_back({corner, normal / length});
            }
        }
    }
}

/// Sweeps a profile of radii and heights, from the bottom up, about Z.
void addRevolved(Primitive& primitive, std::span<const Vec2> profile) {
    const auto pointAt = [](const Vec2& ring, int side) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(side % roundSides) / roundSides;
        return Vec3(ring.x * std::cos(angle), ring.x * std::sin(angle), ring.y);
    };
    for (std::size_t i = 1; i < profile.size(); ++i) {
        for (int side = 0; side < roundSides; ++side) {
            addFan(primitive, std::array{pointAt(profile[i - 1], side), pointAt(profile[i - 1], side + 1),
                                         pointAt(profile[i], side + 1), pointAt(profile[i], side)});
        }
    }
}

void addUnitSphere(Primitive& primitive) {
    std::vector<Vec2> profile;
    for (int ring = 0; ring <= roundSides / 2; ++ring) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(ring) / roundSides;
        profile.emplace_back(std::sin(angle), -std::cos(angle));
    }
    addRevolved(primitive, profile);
}

void addUnitCylinder(Primitive& primitive) {
    addRevolved(primitive, std::array{Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)});
}

} // namespace

void Shapes::addCollision(int parent, Node place, const world::CollisionMesh& polygons, const std::string& owner) {
    place.mesh = collisionMesh("Collision " + owner, [&polygons](Primitive& primitive) {
        for (const world::CollisionPolygon& polygon : polygons.polygons) {
            addFan(primitive, polygons.verticesOf(polygon));
        }
    });
    if (place.mesh) {
        m_document.addNode(parent, std::move(place));
    }
}

void Shapes::addSpheresAndCylinders(int parent, const world::Model& model) {
    if (model.hasPhysicsBsp) {
        return;
    }
    for (std::size_t i = 0; i < model.spheres.size(); ++i) {
        m_document.addNode(parent, {.name = fmt::format("Collision sphere {}", i),
                                    .frame = {model.spheres[i].centre},
                                    .scale = Vec3(model.spheres[i].radius),
                                    .mesh = collisionMesh("Collision sphere", addUnitSphere)});
    }
    for (std::size_t i = 0; i < model.cylinders.size(); ++i) {
        const auto& [base, radius, height] = model.cylinders[i];
        m_document.addNode(parent, {.name = fmt::format("Collision cylinder {}", i),
                                    .frame = {base},
                                    .scale = {radius, radius, height},
                                    .mesh = collisionMesh("Collision cylinder", addUnitCylinder)});
    }
}

void Shapes::addPortal(int parent, Node place, std::span<const Vec3> outline) {
    Primitive primitive;
    addFan(primitive, outline);
    if (!primitive.indices.empty()) {
        primitive.material = m_document.addMaterial(seeThrough("Portal", {0.05F, 0.4F, 1}));
        place.mesh = m_document.addMesh({place.name, {std::move(primitive)}});
    }
    m_document.addNode(parent, std::move(place));
}

std::optional<int> Shapes::collisionMesh(const std::string& name, const std::function<void(Primitive&)>& fill) {
    const auto [known, added] = m_meshes.try_emplace(name);
    if (added) {
        Primitive primitive;
        fill(primitive);
        if (!primitive.indices.empty()) {
            primitive.material = m_document.addMaterial(seeThrough("Collision", {1, 0.08F, 0.03F}));
            known->second = m_document.addMesh({name, {std::move(primitive)}});
        }
    }
    return known->second;
}

} // namespace ps::formats::gltf
