#include "core/audit/checks/Inspection.h"

#include "core/audit/Viewpoint.h"
#include "core/base/Format.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace ps::audit {
namespace {

std::vector<bool> leftoverCells(const world::LandblockSnapshot& block) {
    std::vector<bool> leftover(block.cells.size(), true);
    std::vector<const world::EnvCell*> inUse;
    const auto reach = [&](CellId id) {
        if (const world::EnvCell* const cell = block.cell(id); cell != nullptr && leftover[block.indexOf(*cell)]) {
            leftover[block.indexOf(*cell)] = false;
            inUse.push_back(cell);
        }
    };
    const bool countLost = isCountLost(block);
    for (const world::EnvCell& cell : block.cells) {
        if (countLost || isCounted(block, cell.id)) {
            reach(cell.id);
        }
    }
    for (const world::Building& building : block.buildings) {
        std::ranges::for_each(building.doorways, [&](const world::Doorway& doorway) { reach(doorway.portal.to); });
    }
    while (!inUse.empty()) {
        const world::EnvCell* const cell = inUse.back();
        inUse.pop_back();
        std::ranges::for_each(cell->portals, reach, &world::Portal::to);
    }
    return leftover;
}

} // namespace

Inspection::Inspection(const world::LandblockSnapshot& snapshot)
    : block(snapshot), misplaced(snapshot.cells.size()), leftover(leftoverCells(snapshot)) {
    std::size_t portals = 0;
    m_firstPortal.reserve(block.cells.size());
    for (const world::EnvCell& cell : block.cells) {
        m_firstPortal.push_back(portals);
        portals += cell.portals.size();
    }
    soundPortals.resize(portals);
}

void Inspection::add(Finding finding) {
    finding.landblock = block.id;
    const world::EnvCell* const cell = block.cell(finding.cell);
    if (cell != nullptr && leftover[block.indexOf(*cell)]) {
        finding.minor = true;
        finding.message += " The cell is a leftover beyond the landblock's count.";
    }
    if (!finding.eye.cell) {
        placeEye(finding, block);
    }
    findings.push_back(std::move(finding));
}

bool isCounted(const world::LandblockSnapshot& block, CellId id) {
    return id.isIndoor() && id.number() - CellId::firstIndoor < block.declaredCells;
}

bool isCountLost(const world::LandblockSnapshot& block) {
    return block.declaredCells == 0 &&
           std::ranges::count(block.problems, block.id.infoRecord(), &world::Problem::record) != 0;
}

bool leadsTo(const world::EnvCell& cell, CellId other) {
    return std::ranges::find(cell.portals, other, &world::Portal::to) != cell.portals.end();
}

const world::Portal* partnerOf(const world::LandblockSnapshot& block, const world::Portal& portal) {
    const world::EnvCell* const neighbour = block.cell(portal.to);
    const bool exists = neighbour != nullptr && portal.partner >= 0 && portal.partner < std::ssize(neighbour->portals);
    return exists ? &neighbour->portals[portal.partner] : nullptr;
}

Position lookingAt(CellId cell, const Vec3& eye, const Vec3& focus) {
    const Vec3 ahead = focus - eye;
    return {cell, {eye, facing(headingOf(ahead), glm::degrees(std::atan2(ahead.z, glm::length(Vec2(ahead)))))}};
}

void blameFewest(const std::vector<CellPair>& pairs,
                 const std::function<void(const world::EnvCell&, const std::vector<CellPair>&)>& blame) {
    std::map<CellId, int> involved;
    for (const CellPair& pair : pairs) {
        ++involved[pair.first->id];
        ++involved[pair.second->id];
    }
    // Between equals, the cell with fewer portals has less to hold it in place, and the later was added to the other.
    const auto suspicion = [&](const world::EnvCell* cell) {
        return std::tuple(involved.at(cell->id), -std::ssize(cell->portals), cell->id);
    };
    std::map<const world::EnvCell*, std::vector<CellPair>> blamed;
    for (const CellPair& pair : pairs) {
        blamed[std::ranges::max(pair.first, pair.second, {}, suspicion)].push_back(pair);
    }
    for (const auto& [cell, explained] : blamed) {
        blame(*cell, explained);
    }
}

std::string cellsText(const std::vector<CellId>& cells) {
    return toString(cells.front()) + (cells.size() > 1 ? " and " + counted(std::ssize(cells) - 1, "other cell") : "");
}

} // namespace ps::audit
