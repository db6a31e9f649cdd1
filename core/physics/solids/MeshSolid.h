#pragma once

#include "core/physics/solids/Solid.h"

namespace ps::world {
struct CollisionMesh;
struct CollisionPolygon;
} // namespace ps::world

namespace ps::physics {

struct PlacedMesh {
    const world::CollisionMesh* mesh = nullptr;
    Frame frame;
    float scale = 1;
    bool hollow = false; ///< Only its faces count, not its inside: a building's shell for a body in its doorway.
};

/// Polygons under their stored BSP. Where a sphere cuts several, the tree's order decides, as it does in the game.
class MeshSolid final : public Solid {
public:
    explicit MeshSolid(const PlacedMesh& placed) : m_placed(placed) {}

    bool overlaps(const Probe& probe) const override;
    std::optional<Bump> bump(const Sphere& sphere, const Vec3& travel) const override;
    Rest rest(const Probe& probe, const Descent& descent) const override;
    bool underlies(const Probe& probe, float leastNormalZ) const override;

    /// The shift that takes the body to the front of every face that it cuts, if a few pushes find one.
    std::optional<Vec3> wayOut(const Probe& probe) const;

    /// Whether the sphere's centre is above the polygon or within half a radius of that.
    bool isWellOver(int polygon, const Sphere& sphere) const;

    /// The inward normal of an edge of the polygon that `point` is beyond, as seen from above.
    std::optional<Vec3> edgeCrossed(int polygon, const Vec3& point) const;

    /// Fills in the polygon's id, normal and vertices.
    void describe(int polygon, Touch& touch) const;

private:
    Sphere toLocal(const Sphere& sphere) const;
    Vec3 localUp() const { return m_placed.frame.directionToLocal({0, 0, 1}); }
    const world::CollisionPolygon& polygonAt(int index) const;

    const PlacedMesh& m_placed;
};

} // namespace ps::physics
