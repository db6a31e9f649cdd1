#include "core/audit/checks/Advice.h"
#include "core/audit/checks/Doorways.h"
#include "core/audit/sight/SightSearch.h"
#include "core/base/Format.h"

#include <algorithm>
#include <set>

// A finding for each unlisted cell that a line of sight meets first. The other unlisted cells that the portals
// show are related to the hole in front of them, or else to the first, so that one audit names all that a list lacks.

namespace ps::audit {
namespace {

Finding holeFinding(const Sighting& hole, std::string_view seen) {
    const CellId unlisted = hole.path.back();
    const bool sliver = hole.line.isSliver();
    const std::string what =
        sliver ? fmt::format("A sliver of {}, about {:.0f} cm wide,", unlisted, std::max(hole.line.width * 100, 1.0F))
               : toString(unlisted);
    return {.record = unlisted.record(),
            .related = {unlisted},
            .message = fmt::format("{} is in line of sight {}.", what, seen),
            .focus = hole.line.to,
            .minor = sliver,
            .advice = repairAdvice("adds what the list lacks")};
}

using SightBeyond = std::function<SightSearch::Result(std::span<const CellId> known)>;

/// False if the search was incomplete.
bool addCellsBehind(Findings& holes, std::vector<CellId> known, const SightBeyond& search) {
    if (holes.empty()) {
        return true;
    }
    for (const Finding& hole : holes) {
        known.push_back(hole.related.front());
    }
    const SightSearch::Result beyond = search(known);
    std::set<CellId> named(known.begin(), known.end());
    for (const Sighting& sighting : beyond.sightings) {
        auto inFront = holes.end();
        for (const CellId entered : sighting.path) {
            if (inFront == holes.end()) {
                inFront = std::ranges::find(holes, entered.record(), &Finding::record);
            }
            if (named.insert(entered).second) {
                (inFront != holes.end() ? *inFront : holes.front()).related.push_back(entered);
            }
        }
    }
    for (Finding& hole : holes) {
        if (hole.related.size() > 1) {
            std::sort(hole.related.begin() + 1, hole.related.end());
            hole.message +=
                fmt::format(" The list also lacks {}.", cellsText({hole.related.begin() + 1, hole.related.end()}));
        }
    }
    return beyond.complete;
}

void checkVisibleList(Inspection& inspection, const world::EnvCell& cell, SightSearch& search) {
    const SightSearch::Result first = search.holesFrom(cell);
    Findings holes;
    for (const Sighting& sighting : first.sightings) {
        Finding& hole = holes.emplace_back(
            holeFinding(sighting, fmt::format("from {}, through {}, but is not on its visible list", cell.id,
                                              counted(std::ssize(sighting.path), "portal"))));
        hole.kind = FindingKind::VisibleListMissing;
        hole.cell = cell.id;
        hole.eye = lookingAt(cell.id, eyeOnLine(cell, sighting.line), hole.focus);
    }
    const bool allBehind = addCellsBehind(holes, cell.visible,
                                          [&](std::span<const CellId> known) { return search.seenFrom(cell, known); });
    for (Finding& hole : holes) {
        inspection.add(std::move(hole));
    }
    if (!first.complete || !allBehind) {
        inspection.add({.kind = FindingKind::VisibleListUnchecked,
                        .cell = cell.id,
                        .message = fmt::format("There are too many ways to look out of {} to try them all.", cell.id)});
    }
}

void checkDoorwayList(Inspection& inspection, int buildingIndex, int index, SightSearch& search) {
    constexpr float stepBack = 4; // metres
    const world::LandblockSnapshot& block = inspection.block;
    const world::Building& building = block.buildings[buildingIndex];
    const world::Doorway& doorway = building.doorways[index];
    const auto name = [&] { return fmt::format("doorway {} of {}", index, buildingText(block, buildingIndex)); };
    const SightSearch::Result first = search.holesThrough(buildingIndex, index);
    Findings found;
    for (const Sighting& sighting : first.sightings) {
        Finding& hole = found.emplace_back(
            holeFinding(sighting, fmt::format("through {}, but is not on that doorway's list", name())));
        const SightLine& line = sighting.line;
        const Vec3 eye = eyeOutdoors(block, line.from, glm::normalize(line.from - line.to), stepBack);
        hole.kind = FindingKind::DoorwayListMissing;
        hole.eye = lookingAt(landCellAt(block.id, eye), eye, hole.focus);
    }
    const bool allBehind = addCellsBehind(found, doorway.visible, [&](std::span<const CellId> known) {
        return search.seenThrough(buildingIndex, index, known);
    });
    if (!first.complete || !allBehind) {
        found.push_back({.kind = FindingKind::VisibleListUnchecked,
                         .message = fmt::format("There are too many ways to look in by {} to try them all.", name()),
                         .focus = doorway.portal.centre()});
    }
    for (Finding& finding : found) {
        finding.cell = building.landCell;
        finding.portal = index;
        finding.item = buildingIndex;
        inspection.add(std::move(finding));
    }
}

} // namespace

void checkVisibleLists(Inspection& inspection, const std::function<bool()>& cancelled) {
    const world::LandblockSnapshot& block = inspection.block;
    SightSearch search(inspection, cancelled);
    for (const world::EnvCell& cell : block.cells) {
        if (cancelled()) {
            return;
        }
        checkVisibleList(inspection, cell, search);
    }
    for (int building = 0; building < std::ssize(block.buildings); ++building) {
        for (int doorway = 0; doorway < std::ssize(block.buildings[building].doorways); ++doorway) {
            checkDoorwayList(inspection, building, doorway, search);
        }
    }
    checkSeenOutside(inspection, search);
}

} // namespace ps::audit
