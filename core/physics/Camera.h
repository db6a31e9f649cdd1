#pragma once

#include "core/physics/Body.h"

namespace ps::world {
class World;
}

namespace ps::physics {

constexpr float cameraRadius = 0.3F;

/// Sweeps a sphere from `pivot` by `offset`, and gives where it stops, in the cell that holds it there.
/// The pivot's cell must hold the pivot: see pointOnBody(). The orientation is kept.
Position sweepCamera(const Position& pivot, const Vec3& offset, const world::World& world,
                     std::span<const Obstacle> obstacles = {});

/// Moves a point through portals and walls alike, and gives it the cell that holds it. In the void between a
/// dungeon's rooms it keeps the last cell that did. The orientation is kept.
Position moveFreely(const Position& from, const Vec3& offset, const world::World& world);

/// The point `height` above a body's feet, in its own cell: under a hatch the head is in another cell than the feet.
Position pointOnBody(const Position& feet, const BodyShape& shape, float height, const world::World& world);

} // namespace ps::physics
