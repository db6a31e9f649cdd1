#pragma once

#include "core/physics/Body.h"
#include "core/physics/InplaceList.h"

namespace ps::world {
class World;
}

namespace ps::physics {

/// A surface that a body touched.
struct Touch {
    enum class Owner { Terrain, Cell, Building, Static, Object };

    Owner owner = Owner::Terrain;
    CellId cell;                ///< Where it was met. Its landblock is the space of `vertices`.
    DataId record;              ///< The model, the EnvCell or the terrain record.
    ObjectId object;            ///< For Owner::Object.
    std::optional<int> polygon; ///< Its id among the physics polygons. None for terrain, a sphere or a cylinder.
    Vec3 normal{0, 0, 1};
    InplaceList<Vec3, 16> vertices;

    bool operator==(const Touch&) const = default;
};

/// What happened in one tick. The contact plane is in the Body.
struct TickReport {
    Vec3 moved{0};
    bool blocked = false;             ///< Some of the move was dropped.
    bool jumped = false;              ///< Intent::jump was carried out.
    bool leftGround = false;          ///< By a jump or over an edge.
    std::optional<float> landed;      ///< The downward speed at which it met the ground.
    std::optional<Touch> hit;         ///< The last surface that was in the way.
    std::optional<Touch> floor;       ///< The surface that it was last set down on.
    InplaceList<ObjectId, 8> objects; ///< Obstacles bumped into, and ethereal ones that it now overlaps.

    bool operator==(const TickReport&) const = default;
};

/// Moves a body on by tickSeconds. Allocates nothing, and the same input gives the same floats.
///
/// A body in or entering a cell that is not wholly loaded keeps its place and velocity, and names that cell in
/// Body::waitingFor. `obstacles` must not include the body itself.
TickReport tick(Body& body, const BodyShape& shape, const Intent& intent, const world::World& world,
                std::span<const Obstacle> obstacles = {});

std::string_view toString(Touch::Owner owner);

/// "polygon 3 of cell 0x8C0401AD".
std::string toString(const Touch& touch);

} // namespace ps::physics
