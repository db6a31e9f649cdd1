#pragma once

#include "core/world/Landblock.h"

namespace ps::world {

/// The committed landblocks. A copy costs one pointer, shares the snapshots, and is not affected by later changes.
class World {
public:
    World();

    /// Adds the landblock or replaces it whole. Throws Error, and changes nothing, if the build or any cell in it
    /// belongs to another landblock.
    void commit(LandblockId id, SnapshotPtr snapshot);
    void evict(LandblockId id);

    /// By ascending id.
    std::span<const SnapshotPtr> landblocks() const;

    // Lookups give null for what is not loaded, and never allocate.
    const LandblockSnapshot* landblock(LandblockId id) const;
    SnapshotPtr share(LandblockId id) const;
    const EnvCell* cell(CellId id) const;

    /// Whether the landblock is there at full detail.
    bool isFull(LandblockId id) const;

    /// The statics of other landblocks that reach into a land cell.
    std::span<const Overhang> overhangsInto(CellId landCell) const;

    /// The terrain over or under a point measured from `block`, which may lie in another landblock. The plane is
    /// measured from `block` too.
    std::optional<Ground> ground(LandblockId block, const Vec3& point) const;

    /// The same place under the cell that holds it: its own if that does, else another EnvCell of its landblock,
    /// else a land cell, perhaps of a neighbour. Nothing in the void of a sealed dungeon or where nothing is loaded.
    std::optional<Position> locate(const Position& position) const;

    /// True for copies between which nothing was committed or evicted.
    bool sameAs(const World& other) const { return m_contents == other.m_contents; }

private:
    struct Contents;

    void replace(LandblockId id, SnapshotPtr snapshot);

    std::shared_ptr<const Contents> m_contents;
};

} // namespace ps::world
