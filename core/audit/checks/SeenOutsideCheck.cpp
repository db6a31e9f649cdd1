#include "core/audit/checks/Advice.h"
#include "core/audit/sight/SightSearch.h"
#include "core/base/Format.h"

#include <algorithm>

// The game's files set the flag up to two steps of sight from an exit, and in about one cell in a hundred by no rule
// that is known. So only the two cases are reported in which a player would see that it is wrong.

namespace ps::audit {
namespace {

void checkSealedCell(Inspection& inspection, const world::EnvCell& cell, SightSearch& search) {
    const auto view = search.viewOutdoors(cell, SightTrace::Goal::PlainView);
    if (!view || view->line.isSliver()) {
        return;
    }
    inspection.add({.kind = FindingKind::SeenOutsideWrong,
                    .cell = cell.id,
                    .message = fmt::format("{} sees outdoors, through {}, but is not flagged as seen outside, so no "
                                           "land or sky is drawn from it.",
                                           cell.id, counted(std::ssize(view->path), "portal")),
                    .eye = lookingAt(cell.id, eyeOnLine(cell, view->line), view->line.to),
                    .focus = view->line.to,
                    .advice = repairAdvice("sets the cell's flag 0x1")});
}

/// A cell that is lost may have been the way out.
bool hasNoWayOutdoors(const world::LandblockSnapshot& block) {
    const auto staysIndoors = [&](const world::EnvCell& cell) {
        return std::ranges::all_of(cell.portals,
                                   [&](const world::Portal& portal) { return block.cell(portal.to) != nullptr; });
    };
    return block.sealed && std::ranges::all_of(block.cells, staysIndoors);
}

void reportDaylightInDungeon(Inspection& inspection, const std::vector<CellId>& flagged) {
    const bool several = flagged.size() > 1;
    inspection.add({.kind = FindingKind::SeenOutsideWrong,
                    .cell = flagged.front(),
                    .related = {flagged.begin() + 1, flagged.end()},
                    .message = fmt::format("{} {} flagged as seen outside in a dungeon with no way outdoors, so "
                                           "players there get the light and sounds of the landscape.",
                                           cellsText(flagged), several ? "are" : "is"),
                    .advice = several ? "Clear flag 0x1 of each." : "Clear the cell's flag 0x1."});
}

} // namespace

void checkSeenOutside(Inspection& inspection, SightSearch& search) {
    std::vector<CellId> flagged;
    for (const world::EnvCell& cell : inspection.block.cells) {
        if (inspection.leftover[inspection.block.indexOf(cell)]) {
            continue;
        }
        if (cell.seenOutside) {
            flagged.push_back(cell.id);
        } else {
            checkSealedCell(inspection, cell, search);
        }
    }
    if (!flagged.empty() && hasNoWayOutdoors(inspection.block)) {
        reportDaylightInDungeon(inspection, flagged);
    }
}

} // namespace ps::audit
