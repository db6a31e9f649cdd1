#pragma once

#include "core/audit/checks/Inspection.h"
#include "core/audit/sight/SightLines.h"

namespace ps::audit {

/// A sound portal, as lines of sight pass it. Cells are given by their index in the landblock.
struct Opening {
    std::size_t from = 0;
    std::size_t to = 0;
    Aperture aperture;
};

/// What lets sight through a landblock's cells, and what stops it inside them. For one thread.
class SightGraph {
public:
    /// `inspection` must have been through checkPortals().
    explicit SightGraph(const Inspection& inspection);

    const world::LandblockSnapshot& block() const { return m_block; }
    const std::vector<Opening>& openings() const { return m_openings; }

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

    const world::LandblockSnapshot& m_block;
    std::vector<Opening> m_openings;
    std::vector<Node> m_cells;
};

} // namespace ps::audit
