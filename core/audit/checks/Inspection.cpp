#include "core/audit/checks/Inspection.h"

#include "core/base/Format.h"
#include "core/world/Places.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace ps::audit {
namespace {

constexpr Vec3 toEyeHeight{0, 0, 1.6F};

Position viewWithin(const world::LandblockSnapshot& block, const world::EnvCell& cell, const Vec3& focus) {
    const Position spot = world::standingSpot(block, cell);
    const Vec3 raised = spot.frame.origin + toEyeHeight;
    const Vec3 eye = cell.contains(raised) ? raised : cell.centre();
    const bool tooNear = glm::distance(Vec2(eye), Vec2(focus)) < 1 && std::abs(eye.z - focus.z) < 1;
    return tooNear ? Position{cell.id, {eye, spot.frame.orientation}} : lookingAt(cell.id, eye, focus);
}

/// A cell with no shape is best seen from next door.
void viewCell(Finding& finding, const world::LandblockSnapshot& block, const world::EnvCell& cell) {
    const world::EnvCell* from = &cell;
    if (finding.portal && !cell.portals[*finding.portal].polygon.empty()) {
        finding.focus = cell.portals[*finding.portal].centre();
    } else if (finding.focus == Vec3(0)) {
        finding.focus = cell.centre();
    }
    for (const world::Portal& portal : cell.portals) {
        const world::EnvCell* const neighbour = block.cell(portal.to);
        from = from->shape->placeholder && neighbour != nullptr ? neighbour : from;
    }
    finding.eye = viewWithin(block, *from, finding.focus);
}

void viewFromOutdoors(Finding& finding, const world::LandblockSnapshot& block) {
    constexpr Vec3 backAndUp{0, -25, 15};
    if (finding.focus == Vec3(0)) {
        finding.focus = {landblockSide / 2, landblockSide / 2, block.terrain ? block.terrain->bounds.max.z : 0};
    }
    const Vec3 eye = finding.focus + backAndUp;
    finding.eye = lookingAt(landCellAt(block.id, eye), eye, finding.focus);
}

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
    const world::EnvCell* cell = block.cell(finding.cell);
    if (cell != nullptr && leftover[block.indexOf(*cell)]) {
        finding.minor = true;
        finding.message += " The cell is a leftover beyond the landblock's count.";
    }
    if (cell == nullptr && block.sealed && !block.cells.empty() && !finding.cell.isOutdoor()) {
        cell = &block.cells.back();
    }
    if (!finding.eye.cell && cell != nullptr) {
        viewCell(finding, block, *cell);
    } else if (!finding.eye.cell) {
        viewFromOutdoors(finding, block);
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
