#pragma once

#include "core/audit/checks/Inspection.h"
#include "core/audit/sight/SightLines.h"

namespace ps::audit {

/// A sound portal, as lines of sight pass it. It joins two of a SightGraph's places.
struct Opening {
    std::size_t from = 0;
    std::size_t to = 0;
    Aperture aperture;
};

/// What lets sight through a landblock's cells, and what stops it inside them. For one thread.
///
/// Its places are the cells by index, then the outdoors, where every exit ends, then one in front of each doorway.
/// Nothing leads from the outdoors to a doorway: the game looks into a building by that doorway's list, from anywhere.
class SightGraph {
public:
    /// `inspection` must have been through checkPortals().
    explicit SightGraph(const Inspection& inspection);

    const world::LandblockSnapshot& block() const { return m_block; }
    const std::vector<Opening>& openings() const { return m_openings; }

    std::size_t places() const { return m_cells.size(); }
    std::size_t outdoors() const { return m_block.cells.size(); }
    std::size_t placeBefore(std::size_t building, std::size_t doorway) const {
        return m_firstDoorway[building] + doorway;
    }

    /// None for a place that is no cell.
    CellId idOf(std::size_t place) const { return place < outdoors() ? m_block.cells[place].id : CellId(); }

    // Both give indices into openings().
    const std::vector<std::size_t>& outOf(std::size_t cell) const { return m_cells[cell].exits; }
    const std::vector<std::size_t>& into(std::size_t cell) const { return m_cells[cell].entrances; }

    /// The cell's opaque faces that can stand in the way of one of its portals. A convex room has none.
    const std::vector<Wall>& innerWalls(std::size_t cell);

private:
    struct Node {
        std::vector<std::size_t> exits;
        std::vector<std::size_t> entrances;
        std::optional<std::vector<Wall>> walls;
    };

    /// `clippedBy` may be null.
    void addOpening(std::size_t from, std::size_t to, const world::Portal& portal, const world::Portal* clippedBy);

    const world::LandblockSnapshot& m_block;
    std::vector<Opening> m_openings;
    std::vector<Node> m_cells;
    std::vector<std::size_t> m_firstDoorway; ///< By building.
    SightLines m_lines;
};

} // namespace ps::audit
