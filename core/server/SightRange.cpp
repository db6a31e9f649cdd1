#include "core/server/SightRange.h"

#include "core/dat/records/Cells.h"
#include "core/world/Assets.h"
#include "core/world/assets/Records.h"

#include <algorithm>

namespace ps::server {

std::vector<LandblockId> SightRange::landblocksAround(LandblockId centre) {
    std::vector<LandblockId> landblocks{centre};
    for (int east = -1; east <= 1; ++east) {
        for (int north = -1; north <= 1; ++north) {
            if (const std::optional<LandblockId> next = centre.neighbour(east, north); next && *next != centre) {
                landblocks.push_back(*next);
            }
        }
    }
    return landblocks;
}

bool SightRange::reaches(CellId viewer, CellId cell) {
    if (viewer.landblock().distanceTo(cell.landblock()) > 1) {
        return false;
    }
    if (viewer == cell || (isOutside(viewer) && isOutside(cell))) {
        return true;
    }
    if (viewer.isOutdoor()) {
        return false;
    }
    const std::optional<Interior>& room = interior(viewer);
    return !room ||
           (cell.landblock() == viewer.landblock() && std::ranges::count(room->visibleCells, cell.number()) != 0);
}

const std::optional<SightRange::Interior>& SightRange::interior(CellId cell) {
    constexpr std::size_t mostKept = 16384;
    if (const auto known = m_interiors.find(cell); known != m_interiors.end()) {
        return known->second;
    }
    if (m_interiors.size() >= mostKept) {
        m_interiors.clear();
    }
    std::optional<Interior>& kept = m_interiors[cell];
    world::Problems ignored; // the client and the audit report them
    if (auto record = cell.isIndoor() ? world::readRecord<dat::EnvCell>(m_assets->data(), cell.record(), ignored)
                                      : std::nullopt) {
        kept = Interior{record->seenOutside(), std::move(record->visibleCells)};
    }
    return kept;
}

bool SightRange::isOutside(CellId cell) {
    const std::optional<Interior>& room = interior(cell);
    return !room || room->seenOutside;
}

} // namespace ps::server
