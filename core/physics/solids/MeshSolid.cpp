#include "core/physics/solids/MeshSolid.h"

#include "core/world/Collision.h"

namespace ps::physics {
namespace {

using world::CollisionMesh;
using world::CollisionNode;
using world::CollisionPolygon;

bool spheresMeet(const Sphere& one, const Sphere& other) {
    const float reach = one.radius + other.radius;
    return lengthSquared(one.centre - other.centre) < reach * reach;
}

/// One side of a polygon, as seen from a point in its plane.
struct Side {
    Side(const Vec3& normal, const Vec3& from, const Vec3& to, const Vec3& point)
        : run(to - from), inward(glm::cross(normal, run)), toPoint(point - from), depth(glm::dot(toPoint, inward)) {}

    bool pointOutside() const { return depth < 0; }
    bool lineWithin(float distanceSquared) const { return depth * depth <= lengthSquared(inward) * distanceSquared; }
    bool startWithin(float distanceSquared) const { return lengthSquared(toPoint) <= distanceSquared; }
    bool pointAbreast() const {
        const float along = glm::dot(toPoint, run);
        return along >= 0 && along <= lengthSquared(run);
    }

    Vec3 run;
    Vec3 inward;
    Vec3 toPoint;
    float depth; ///< Times the side's length.
};

bool cutsPolygon(const CollisionMesh& mesh, const CollisionPolygon& polygon, const Sphere& sphere) {
    const float height = polygon.plane.distanceTo(sphere.centre);
    const float radius = sphere.radius - tolerance;
    if (std::abs(height) > radius || polygon.vertexCount == 0) {
        return false;
    }
    // The sphere cuts the plane in a disc.
    const Vec3 centre = sphere.centre - polygon.plane.normal * height;
    const float discSquared = radius * radius - height * height;
    const std::span<const Vec3> vertices = mesh.verticesOf(polygon);
    bool inside = true;
    const Vec3* from = &vertices.back();
    for (const Vec3& to : vertices) {
        const Side side(polygon.plane.normal, *from, to, centre);
        if (side.pointOutside() && !side.lineWithin(discSquared)) {
            return false;
        }
        if ((side.pointOutside() && side.pointAbreast()) || side.startWithin(discSquared)) {
            return true;
        }
        inside = inside && !side.pointOutside();
        from = &to;
    }
    return inside;
}

Vec3 dropOnto(const Plane& plane, const Vec3& point, const Vec3& up) {
    return point - up * (plane.distanceTo(point) / glm::dot(plane.normal, up));
}

/// The first side that the centre is near or beyond decides.
bool standsOver(const CollisionMesh& mesh, const CollisionPolygon& polygon, const Sphere& sphere, const Vec3& up) {
    const Vec3 foot = dropOnto(polygon.plane, sphere.centre, up);
    const float marginSquared = sphere.radius * sphere.radius / 4;
    const std::span<const Vec3> vertices = mesh.verticesOf(polygon);
    const Vec3* from = &vertices.back();
    for (const Vec3& to : vertices) {
        const Side side(polygon.plane.normal, *from, to, foot);
        if (side.pointOutside()) {
            return side.lineWithin(marginSquared) && side.pointAbreast();
        }
        if (side.startWithin(marginSquared)) {
            return true;
        }
        from = &to;
    }
    return true;
}

/// Calls `visit` with the index of each polygon in the leaves that the sphere reaches, front subtrees first, until
/// it returns true. `visit` may move the sphere.
template <class Visit>
bool searchTree(const CollisionMesh& mesh, std::int32_t index, const Sphere& sphere, const Visit& visit) {
    while (index != CollisionNode::none) {
        const CollisionNode& node = mesh.nodes[index];
        if (node.leaf) {
            return node.polygonCount != 0 && spheresMeet(node.bounds, sphere) &&
                   std::ranges::any_of(mesh.polygonsOf(node), visit);
        }
        if (!spheresMeet(node.bounds, sphere)) {
            return false;
        }
        const float height = node.plane.distanceTo(sphere.centre);
        const float reach = sphere.radius - tolerance;
        if (std::abs(height) < reach && searchTree(mesh, node.positive, sphere, visit)) {
            return true;
        }
        index = height >= reach ? node.positive : node.negative;
    }
    return false;
}

/// The first polygon that the sphere cuts, or null.
const CollisionPolygon* firstCut(const CollisionMesh& mesh, const Sphere& sphere) {
    const CollisionPolygon* found = nullptr;
    searchTree(mesh, 0, sphere, [&](std::uint32_t index) {
        found = cutsPolygon(mesh, mesh.polygons[index], sphere) ? &mesh.polygons[index] : nullptr;
        return found != nullptr;
    });
    return found;
}

bool centreIsBuried(const CollisionMesh& mesh, const Sphere& sphere) {
    for (std::int32_t index = 0; index != CollisionNode::none;) {
        const CollisionNode& node = mesh.nodes[index];
        if (node.leaf) {
            return node.solid && node.polygonCount != 0;
        }
        if (!spheresMeet(node.bounds, sphere)) {
            return false;
        }
        index = node.plane.distanceTo(sphere.centre) < 0 ? node.negative : node.positive;
    }
    return false;
}

} // namespace

Sphere MeshSolid::toLocal(const Sphere& sphere) const {
    const float shrink = 1 / m_placed.scale;
    return {m_placed.frame.toLocal(sphere.centre) * shrink, sphere.radius * shrink};
}

const world::CollisionPolygon& MeshSolid::polygonAt(int index) const {
    return m_placed.mesh->polygons[index];
}

bool MeshSolid::overlaps(const Probe& probe) const {
    return std::ranges::any_of(probe.used(), [this](const Sphere& sphere) {
        const Sphere local = toLocal(sphere);
        return firstCut(*m_placed.mesh, local) != nullptr ||
               (!m_placed.hollow && centreIsBuried(*m_placed.mesh, local));
    });
}

std::optional<Bump> MeshSolid::bump(const Sphere& sphere, const Vec3& travel) const {
    const CollisionMesh& mesh = *m_placed.mesh;
    const Sphere local = toLocal(sphere);
    std::optional<Bump> found;
    searchTree(mesh, 0, local, [&](std::uint32_t index) {
        const CollisionPolygon& polygon = mesh.polygons[index];
        if (!cutsPolygon(mesh, polygon, local)) {
            return false;
        }
        const bool receding = glm::dot(m_placed.frame.directionToLocal(travel), polygon.plane.normal) >= 0;
        found = Bump{m_placed.frame.directionToParent(polygon.plane.normal), 0, receding, static_cast<int>(index)};
        return !receding;
    });
    return found;
}

Rest MeshSolid::rest(const Probe& probe, const Descent& descent) const {
    constexpr float overshoot = 0.5F;
    const CollisionMesh& mesh = *m_placed.mesh;
    const Sphere sunk = toLocal(probe.lower());
    const Vec3 up = localUp();
    Descent left{m_placed.frame.directionToLocal(descent.path) / m_placed.scale, descent.remaining};
    Sphere sphere = sunk;
    int floor = -1;
    searchTree(mesh, 0, sphere, [&](std::uint32_t index) {
        const CollisionPolygon& polygon = mesh.polygons[index];
        if (glm::dot(polygon.plane.normal, up) <= descent.leastNormalZ || !cutsPolygon(mesh, polygon, sphere)) {
            return false;
        }
        const float closing = -glm::dot(left.path, polygon.plane.normal);
        const float height = polygon.plane.distanceTo(sphere.centre);
        const float fraction = (closing > 0 ? sphere.radius - height : sphere.radius + height) / closing;
        if (std::abs(closing) > tolerance && left.allows(fraction, overshoot)) {
            sphere.centre -= left.path * fraction;
            left.remaining = left.after(fraction);
            floor = static_cast<int>(index);
        }
        return false;
    });
    if (floor < 0) {
        return {};
    }
    const Plane& plane = polygonAt(floor).plane;
    return {Rest::Kind::Holds, m_placed.frame.directionToParent(sphere.centre - sunk.centre) * m_placed.scale,
            left.remaining, Contact{m_placed.frame.toParent(Plane{plane.normal, plane.d * m_placed.scale})}, floor};
}

bool MeshSolid::underlies(const Probe& probe, float leastNormalZ) const {
    const CollisionMesh& mesh = *m_placed.mesh;
    const Sphere local = toLocal(probe.lower());
    const Vec3 up = localUp();
    return searchTree(mesh, 0, local, [&](std::uint32_t index) {
        const CollisionPolygon& polygon = mesh.polygons[index];
        return glm::dot(polygon.plane.normal, up) > leastNormalZ && cutsPolygon(mesh, polygon, local) &&
               standsOver(mesh, polygon, local, up);
    });
}

std::optional<Vec3> MeshSolid::wayOut(const Probe& probe) const {
    constexpr int mostPushes = 20;
    Vec3 way(0);
    for (int push = 0; push < mostPushes; ++push) {
        const bool cut = std::ranges::any_of(probe.used(), [&](const Sphere& sphere) {
            Sphere local = toLocal(sphere);
            local.centre += way;
            const CollisionPolygon* const face = firstCut(*m_placed.mesh, local);
            if (face != nullptr) {
                way += face->plane.normal * (local.radius - face->plane.distanceTo(local.centre));
            }
            return face != nullptr;
        });
        if (!cut) {
            return push == 0 ? std::nullopt : std::optional(m_placed.frame.directionToParent(way) * m_placed.scale);
        }
    }
    return std::nullopt;
}

bool MeshSolid::isWellOver(int polygon, const Sphere& sphere) const {
    return standsOver(*m_placed.mesh, polygonAt(polygon), toLocal(sphere), localUp());
}

std::optional<Vec3> MeshSolid::edgeCrossed(int polygon, const Vec3& point) const {
    const CollisionPolygon& floor = polygonAt(polygon);
    const Vec3 foot = dropOnto(floor.plane, toLocal({point}).centre, localUp());
    const std::span<const Vec3> vertices = m_placed.mesh->verticesOf(floor);
    const Vec3* from = &vertices.back();
    for (const Vec3& to : vertices) {
        const Side side(floor.plane.normal, *from, to, foot);
        if (side.pointOutside()) {
            return m_placed.frame.directionToParent(directionOf(side.inward));
        }
        from = &to;
    }
    return std::nullopt;
}

void MeshSolid::describe(int polygon, Touch& touch) const {
    const CollisionPolygon& face = polygonAt(polygon);
    touch.polygon = face.id;
    touch.normal = m_placed.frame.directionToParent(face.plane.normal);
    for (const Vec3& vertex : m_placed.mesh->verticesOf(face)) {
        touch.vertices.add(m_placed.frame.toParent(vertex * m_placed.scale));
    }
}

} // namespace ps::physics
