#pragma once

#include "core/visibility/audit/Finding.h"
#include "core/world/Landblock.h"

#include <functional>

namespace ps::world {
class Assets;
}

namespace ps::visibility {

/// The audit of one landblock. Earlier checks mark what they have blamed, so that later ones pass over it.
class Inspection {
public:
    explicit Inspection(const world::LandblockSnapshot& snapshot);

    /// Fills in the landblock, and a place to look from unless the finding has one.
    void add(Finding finding);

    /// Counts through the portals of all cells.
    std::size_t portalNumber(const world::EnvCell& cell, std::size_t portal) const {
        return m_firstPortal[block.indexOf(cell)] + portal;
    }

    const world::LandblockSnapshot& block;
    Findings findings;
    std::vector<bool> soundPortals; ///< By portalNumber(): it leads to a cell and has passed every check.
    std::vector<bool> misplaced;    ///< By cell index.

private:
    std::vector<std::size_t> m_firstPortal;
};

// The checks, in order.
void checkRecords(Inspection& inspection, const world::Assets& assets);
void checkPortals(Inspection& inspection);
void checkReach(Inspection& inspection);
void checkOverlaps(Inspection& inspection);
void checkVisibleLists(Inspection& inspection, const std::function<bool()>& cancelled);

Position lookingAt(CellId cell, const Vec3& eye, const Vec3& focus);

/// A fault that lies between two cells.
struct CellPair {
    const world::EnvCell* first = nullptr;
    const world::EnvCell* second = nullptr;
    std::size_t firstPortal = 0;
    Vec3 point{0};

    const world::EnvCell& otherThan(const world::EnvCell& cell) const { return &cell == first ? *second : *first; }
};

/// Blames as few cells as it readily can for all the pairs, and calls `blame` with each and the pairs that it explains.
void blameFewest(const std::vector<CellPair>& pairs,
                 const std::function<void(const world::EnvCell&, const std::vector<CellPair>&)>& blame);

/// "0x01020103", or "0x01020103 and 2 other cells".
std::string cellsText(const std::vector<CellId>& cells);

} // namespace ps::visibility
