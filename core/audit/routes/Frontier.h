#pragma once

#include "core/world/World.h"

#include <unordered_map>
#include <unordered_set>

namespace ps::audit::routes {

/// Which cells a body has been in, and so where a closer search could still lead somewhere new.
class Frontier {
public:
    explicit Frontier(const world::World& world) : m_world(world) {}

    void reach(CellId cell) { m_reached.insert(keyOf(cell)); }

    /// No cell stands for the outdoors, as in a portal.
    bool reached(CellId cell) const { return m_reached.contains(keyOf(cell)); }

    /// Keeps a cell worth searching though it has been reached.
    void want(CellId cell) { m_wanted.insert(keyOf(cell)); }

    /// Whether an unreached floor or a wanted cell lies at most `rings` reached cells away, counting the body's own.
    bool isNear(const Position& position, int rings);

private:
    static CellId keyOf(CellId cell) { return cell.isIndoor() ? cell : CellId(); }
    bool leadsOn(CellId cell, int rings, int floorless);

    const world::World& m_world;
    std::unordered_set<CellId> m_reached;
    std::unordered_set<CellId> m_wanted;
    std::unordered_map<CellId, bool> m_floored;
};

} // namespace ps::audit::routes
