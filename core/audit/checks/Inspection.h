#pragma once

#include "core/audit/Finding.h"
#include "core/world/Landblock.h"

#include <functional>

namespace ps::world {
class Assets;
}

namespace ps::audit {

class SightSearch;

/// The audit of one landblock. Earlier checks mark what they have blamed, so that later ones pass over it.
class Inspection {
public:
    explicit Inspection(const world::LandblockSnapshot& snapshot);

    /// Fills in the landblock, and a place to look from unless the finding has one. A leftover cell's is minor.
    void add(Finding finding);

    /// Counts through the portals of all cells.
    std::size_t portalNumber(const world::EnvCell& cell, std::size_t portal) const {
        return m_firstPortal[block.indexOf(cell)] + portal;
    }

    const world::LandblockSnapshot& block;
    Findings findings;
    std::vector<bool> soundPortals; ///< By portalNumber(): it leads to a cell and has passed every check.
    std::vector<bool> misplaced;    ///< By cell index.

    /// By cell index: it is beyond the count, and no portal leads to it from a counted cell or from outdoors. The
    /// game's files hold thousands, which overlap the cells in use and have portals that nothing answers.
    std::vector<bool> leftover;

private:
    std::vector<std::size_t> m_firstPortal;
};

// The checks, in order.
void checkRecords(Inspection& inspection, const world::Assets& assets);
void checkPortals(Inspection& inspection);
void checkBuildings(Inspection& inspection);
void checkStatics(Inspection& inspection);
void checkReach(Inspection& inspection);
void checkOverlaps(Inspection& inspection);
void checkVisibleLists(Inspection& inspection, const std::function<bool()>& cancelled);
void checkSeenOutside(Inspection& inspection, SightSearch& search); ///< By checkVisibleLists(), with its search.

/// Whether the LandBlockInfo's count includes the cell.
bool isCounted(const world::LandblockSnapshot& block, CellId id);

/// Whether the LandBlockInfo should be there, and could not be read.
bool isCountLost(const world::LandblockSnapshot& block);

/// Whether any of the cell's portals leads there.
bool leadsTo(const world::EnvCell& cell, CellId other);

/// The portal that this one names as its other side, wherever that leads. Null if there is none.
const world::Portal* partnerOf(const world::LandblockSnapshot& block, const world::Portal& portal);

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

} // namespace ps::audit
