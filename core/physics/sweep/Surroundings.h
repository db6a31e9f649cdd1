#pragma once

#include "core/physics/Barriers.h"
#include "core/physics/sweep/NearbyObstacles.h"

namespace ps::world {
struct EnvCell;
struct LandblockSnapshot;
} // namespace ps::world

namespace ps::physics {

/// A place for the feet, in the space of the move.
struct Spot {
    Vec3 feet{0};
    CellId cell;
};

/// The land cell under a point measured from `block`, perhaps another landblock's. Zero beyond the edge of the world.
CellId landCellUnder(LandblockId block, const Vec3& point);

/// The cells that one move has reached, and what stands in them.
///
/// A whole move is worked out in the space of the landblock where it starts.
class Surroundings {
public:
    Surroundings(const world::World& world, LandblockId space, const NearbyObstacles& nearby)
        : m_world(world), m_space(space), m_nearby(nearby) {}

    /// Whether the cell is loaded with all that stands in it.
    bool has(CellId cell) const { return find(cell).block != nullptr; }

    /// Adds `cell` and whatever the probe reaches from there through portals, doorways and over the land. Gives the
    /// cell that holds the lower sphere's centre, a room before the land; zero if none does.
    CellId reachFrom(CellId cell, const Probe& probe);
    void forgetCells() { m_cells.clear(); }

    /// Puts the query to what is in `cell`, and to the obstacles. The query may move the probe.
    Verdict askCell(CellId cell, const Probe& probe, CollisionQuery& query) const;
    Verdict askOtherCells(CellId cell, const Probe& probe, CollisionQuery& query) const;

    /// One that the probe reaches from `cell` and may not; zero if none.
    CellId firstBarred(CellId cell, const Probe& probe, const Barriers& barriers) const;

    /// The normal of the edge of a land cell that faces the point.
    Vec3 wayOutOfLand(CellId cell, const Vec3& point) const;

    /// A cell that the probe's centre went into and that is not there; zero if none.
    CellId missing() const { return m_missing; }

    // Back from the space of the move to that of each one's own cell.
    Position positionOf(const Spot& spot, const Quat& orientation) const;
    void put(Body& body, const Spot& spot, const std::optional<Contact>& contact) const;
    Touch describe(const Source& source, const Vec3& normal) const;

private:
    struct Cell {
        CellId id;
        const world::LandblockSnapshot* block = nullptr; ///< Null if the cell is not there.
        const world::EnvCell* room = nullptr;            ///< Null for a land cell.

        bool operator==(const Cell& other) const { return id == other.id; }
    };

    Cell find(CellId id) const;
    Vec3 cornerOf(CellId cell) const { return landblockOffset(m_space, cell.landblock()); }

    void add(CellId id);
    void addLand(const Probe& probe);
    bool addIfReached(const world::LandblockSnapshot& block, CellId id, const Probe& probe);
    bool reachThroughPortals(const Cell& cell, const Probe& probe);
    void reachIntoBuildings(const Cell& cell, const Probe& probe);
    CellId holderOf(const Vec3& point, bool outdoors);

    Verdict ask(const Cell& cell, const Probe& probe, CollisionQuery& query) const;
    Verdict askRoom(const Cell& cell, CollisionQuery& query) const;
    Verdict askLand(const Cell& cell, const Probe& probe, CollisionQuery& query) const;
    Verdict askTerrain(const Cell& cell, const Probe& probe, CollisionQuery& query) const;
    Verdict askStatic(const world::LandblockSnapshot& block, std::uint32_t index, const Probe& probe,
                      CollisionQuery& query) const;

    const world::World& m_world;
    LandblockId m_space;
    const NearbyObstacles& m_nearby;
    InplaceList<Cell, 32> m_cells;
    bool m_partlyIndoors = false;
    CellId m_missing;
};

} // namespace ps::physics
