#pragma once

#include "core/physics/solids/CollisionQuery.h"

namespace ps::physics {

/// The obstacles that one move can reach.
class NearbyObstacles {
public:
    /// Of `obstacles`, those within `reach` of `from` that do not stand in some other room that overlaps in space.
    NearbyObstacles(std::span<const Obstacle> obstacles, const Position& from, float reach, const world::World& world);

    /// Lets go of the solid ones that a body is already deep inside, so that it can walk out of a door that shut on it.
    void release(const BodyShape& shape, const Frame& feet);

    /// Puts the query to those that block.
    Verdict ask(CollisionQuery& query) const;

    /// Adds the ethereal ones that the probe overlaps.
    void listEthereal(const Probe& probe, InplaceList<ObjectId, 8>& touched) const;

private:
    Verdict ask(const Obstacle& obstacle, CollisionQuery& query) const;

    LandblockId m_space;
    InplaceList<const Obstacle*, 128> m_near;
};

/// How far from its feet a body can touch things while it steps up or down.
float reachOf(const BodyShape& shape);

} // namespace ps::physics
