#include "core/audit/checks/Inspection.h"
#include "core/audit/evidence/Marks.h"
#include "core/base/Format.h"

#include <algorithm>

namespace ps::audit::marks {

void markHole(Sketch& sketch) {
    const CellId unlisted =
        sketch.finding.related.empty() ? CellId(sketch.finding.record.value) : sketch.finding.related.front();
    const std::vector<const world::Portal*> ways = sketch.waysInto(unlisted);
    if (ways.empty()) {
        return;
    }
    const world::Portal& way = *std::ranges::min(ways, {}, [&](const world::Portal* each) {
        return glm::distance(each->centre(), sketch.finding.focus) +
               10 * std::abs(each->plane.distanceTo(sketch.finding.focus));
    });
    sketch.markPortal(way, Shape::Crossed, Role::Fault,
                      fmt::format("{} is not on the list of {}", cellNumberText(unlisted),
                                  sketch.hasOpening() ? sketch.portalText() : cellNumberText(sketch.finding.cell)));
    sketch.framePortal(way);
    if (sketch.hasOpening()) {
        sketch.markPortal(*sketch.portal, Shape::Outline, Role::Context, {});
    }
}

void markList(Sketch& sketch, std::string_view fault) {
    if (sketch.cell != nullptr) {
        sketch.markWholeCell(*sketch.cell, Role::Fault, fmt::format("{} {}", cellNumberText(sketch.cell->id), fault));
    } else if (sketch.building != nullptr) {
        sketch.markBuilding(*sketch.building, fmt::format("a doorway {}", fault));
    }
}

void markGroup(Sketch& sketch, std::string_view fault) {
    markList(sketch, fault);
    for (const world::EnvCell* const cell : sketch.cellsOf(sketch.finding.related)) {
        sketch.markWholeCell(*cell, Role::Fault);
    }
}

void markFlag(Sketch& sketch) {
    if (sketch.cell == nullptr || sketch.cell->seenOutside) {
        markGroup(sketch, "has the flag");
        return;
    }
    for (const world::EnvCell& cell : sketch.block.cells) {
        for (const world::Portal& exit : cell.portals) {
            if (exit.leadsOutdoors() && !exit.polygon.empty() && sketch.evidence.subject.empty() &&
                std::abs(exit.plane.distanceTo(sketch.finding.focus)) < 0.05F &&
                cell.bounds.grownBy(0.05F).contains(sketch.finding.focus)) {
                sketch.markPortal(exit, Shape::Crossed, Role::Fault, "no landscape is drawn here");
                sketch.framePortal(exit);
            }
        }
    }
}

void markOverlap(Sketch& sketch) {
    if (sketch.cell == nullptr) {
        return;
    }
    sketch.markWholeCell(*sketch.cell, Role::Fault, cellNumberText(sketch.cell->id));
    for (const world::EnvCell* const other : sketch.cellsOf(sketch.finding.related)) {
        sketch.markWholeCell(*other, Role::Counterpart, cellNumberText(other->id));
    }
    sketch.markSpot(sketch.finding.focus, "in both");
}

void markCount(Sketch& sketch) {
    std::vector<CellId> uncounted;
    for (const world::EnvCell& cell : sketch.block.cells) {
        if (!isCounted(sketch.block, cell.id)) {
            uncounted.push_back(cell.id);
        }
    }
    for (const world::EnvCell* const cell : sketch.cellsOf(uncounted)) {
        sketch.markWholeCell(
            *cell, Role::Fault,
            sketch.evidence.labels.empty() ? cellNumberText(cell->id) + " is the first beyond the count" : "");
    }
    if (uncounted.empty() && !sketch.block.cells.empty()) {
        sketch.markWholeCell(sketch.block.cells.back(), Role::Fault,
                             fmt::format("{} is the last cell; the count runs to {:04X}",
                                         cellNumberText(sketch.block.cells.back().id),
                                         CellId::firstIndoor + sketch.block.declaredCells - 1));
    }
}

} // namespace ps::audit::marks
