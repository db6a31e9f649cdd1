#include "core/audit/sight/SightSearch.h"
#include "core/base/Format.h"
#include "core/world/Picking.h"

#include <algorithm>
#include <set>

// A finding for each unlisted cell that a line of sight meets first. The other unlisted cells that the portals
// show are related to the hole in front of them, or else to the first, so that one audit names all that a list lacks.

namespace ps::audit {
namespace {

/// Back along the line into the cell, so that the picture shows the way to the hole too.
Vec3 steppedBack(const world::EnvCell& cell, const SightLine& line) {
    const Vec3 back = glm::normalize(line.from - line.to);
    for (const float metres : {SightLine::stepBack, 1.0F, 0.4F, 0.1F, 0.02F}) {
        const Vec3 eye = line.from + back * metres;
        if (cell.contains(eye + back * (metres / 2)) &&
            !world::hitDistance({line.from, back, metres * 1.5F}, *cell.shell, cell.frame) &&
            !world::hitDistance({eye, -back, metres}, *cell.shell, cell.frame)) {
            return eye;
        }
    }
    return line.from + back * 0.005F;
}

Finding holeFinding(const world::EnvCell& cell, const Sighting& hole) {
    const CellId unlisted = hole.path.back();
    const bool sliver = hole.line.isSliver();
    const std::string what =
        sliver ? fmt::format("A sliver of {}, about {:.0f} cm wide,", unlisted, std::max(hole.line.width * 100, 1.0F))
               : toString(unlisted);
    return {.kind = FindingKind::VisibleListMissing,
            .cell = cell.id,
            .record = unlisted.record(),
            .related = {unlisted},
            .message = fmt::format("{} is in line of sight from {}, through {}, but is not on its visible list.", what,
                                   cell.id, counted(std::ssize(hole.path), "portal")),
            .eye = lookingAt(cell.id, steppedBack(cell, hole.line), hole.line.to),
            .focus = hole.line.to,
            .minor = sliver};
}

/// False if the search was incomplete.
bool addCellsBehind(Findings& holes, const world::EnvCell& cell, SightSearch& search) {
    std::vector<CellId> known = cell.visible;
    for (const Finding& hole : holes) {
        known.push_back(hole.related.front());
    }
    const SightSearch::Result beyond = search.seenFrom(cell, known);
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
        holes.push_back(holeFinding(cell, sighting));
    }
    const bool allBehind = holes.empty() || addCellsBehind(holes, cell, search);
    for (Finding& hole : holes) {
        inspection.add(std::move(hole));
    }
    if (!first.complete || !allBehind) {
        inspection.add({.kind = FindingKind::VisibleListUnchecked,
                        .cell = cell.id,
                        .message = fmt::format("There are too many ways to look out of {} to try them all.", cell.id)});
    }
}

} // namespace

void checkVisibleLists(Inspection& inspection, const std::function<bool()>& cancelled) {
    SightSearch search(inspection, cancelled);
    for (const world::EnvCell& cell : inspection.block.cells) {
        if (cancelled()) {
            return;
        }
        checkVisibleList(inspection, cell, search);
    }
}

} // namespace ps::audit
