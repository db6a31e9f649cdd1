#include "core/audit/repair/RightLists.h"

#include <algorithm>

namespace ps::audit {
namespace {

Inspection withPortalsChecked(const world::LandblockSnapshot& block) {
    Inspection inspection(block);
    checkPortals(inspection);
    return inspection;
}

} // namespace

RightLists::RightLists(const world::LandblockSnapshot& block, const std::function<bool()>& cancelled)
    : m_inspection(withPortalsChecked(block)), m_search(m_inspection, cancelled) {}

std::set<CellId> RightLists::ofCell(const world::EnvCell& cell) {
    const std::vector<CellId>& inSight = seenFrom(cell.id);
    std::set<CellId> cells(inSight.begin(), inSight.end());
    std::set<CellId> reached = cells;
    reached.insert(cell.id);
    std::vector<std::pair<float, CellId>> secondStep;
    for (const CellId seen : inSight) {
        for (const CellId beyond : seenFrom(seen)) {
            if (reached.insert(beyond).second) {
                secondStep.emplace_back(glm::distance(cell.centre(), m_inspection.block.cell(beyond)->centre()),
                                        beyond);
            }
        }
    }
    std::ranges::sort(secondStep);
    secondStep.resize(std::min(secondStep.size(), inSight.size()));
    for (const auto& [distance, beyond] : secondStep) {
        cells.insert(beyond);
    }
    for (const world::Building& building : m_inspection.block.buildings) {
        if (std::set<CellId> rooms = ofBuilding(building); cell.seenOutside && rooms.contains(cell.id)) {
            cells.merge(rooms);
        }
    }
    cells.erase(cell.id);
    return cells;
}

std::set<CellId> RightLists::ofBuilding(const world::Building& building) const {
    std::set<CellId> rooms;
    std::vector<const world::EnvCell*> pending;
    const auto enter = [&](const world::Portal& portal) {
        if (const world::EnvCell* const room = m_inspection.block.cell(portal.to);
            room && rooms.insert(room->id).second) {
            pending.push_back(room);
        }
    };
    std::ranges::for_each(building.doorways, enter, &world::Doorway::portal);
    while (!pending.empty()) {
        const world::EnvCell* const room = pending.back();
        pending.pop_back();
        std::ranges::for_each(room->portals, enter);
    }
    return rooms;
}

/// A neighbour counts as seen even through a portal that is at fault.
const std::vector<CellId>& RightLists::seenFrom(CellId id) {
    const auto [entry, isNew] = m_seen.try_emplace(id);
    if (isNew) {
        const world::EnvCell& cell = *m_inspection.block.cell(id);
        entry->second = m_search.seenFrom(cell).cells();
        for (const world::Portal& portal : cell.portals) {
            if (m_inspection.block.cell(portal.to) != nullptr && std::ranges::count(entry->second, portal.to) == 0) {
                entry->second.push_back(portal.to);
            }
        }
    }
    return entry->second;
}

} // namespace ps::audit
