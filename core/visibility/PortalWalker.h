#pragma once

#include "core/visibility/TracedSight.h"

namespace ps::visibility {

struct WalkOptions {
    bool useStoredList = true;      ///< As the game does. Without it, all that is reachable is drawn.
    float doorwayRange = 400;       ///< Metres within which buildings are looked into.
    std::size_t maxSteps = 200'000; ///< Far above any sound world; it bounds the walk on a broken one.

    bool operator==(const WalkOptions&) const = default;
};

/// Walks the portals from an eye, clipping each exactly. Keep one for each thread: it reuses its memory.
class PortalWalker {
public:
    PortalWalker();
    ~PortalWalker();

    /// For drawing. The result holds until the next walk or trace. Copy it to keep it.
    const Sight& walk(const world::World& world, const Eye& eye, const WalkOptions& options = {});

    /// The same, with every route kept apart. A cavern has many to each cell, so there it takes some times as long.
    const TracedSight& trace(const world::World& world, const Eye& eye, const WalkOptions& options = {});

private:
    class Walk;
    std::unique_ptr<Walk> m_walk;
};

} // namespace ps::visibility
