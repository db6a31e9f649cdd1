#include "core/audit/checks/Advice.h"
#include "core/base/Format.h"
#include "core/visibility/Clipping.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ps::audit {
namespace {

/// Cells that portals join, in either direction. Leftovers are in none.
struct CellGroup {
    std::vector<CellId> cells;
    bool opensOutdoors = false;
    bool cutOff = false; ///< One of its portals leads to a cell that is not there, which may have been the way in.
};

std::vector<CellGroup> joinedGroups(const Inspection& inspection) {
    const world::LandblockSnapshot& block = inspection.block;
    const auto inUse = [&](const world::EnvCell& cell) { return !inspection.leftover[block.indexOf(cell)]; };
    std::vector<std::size_t> leader(block.cells.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto leaderOf = [&](const world::EnvCell& cell) {
        std::size_t at = block.indexOf(cell);
        while (leader[at] != at) {
            at = leader[at] = leader[leader[at]];
        }
        return at;
    };
    for (const world::EnvCell& cell : block.cells) {
        for (const world::Portal& portal : cell.portals) {
            if (const world::EnvCell* const neighbour = block.cell(portal.to); neighbour != nullptr && inUse(cell)) {
                const auto [low, high] = std::minmax({leaderOf(cell), leaderOf(*neighbour)});
                leader[high] = low;
            }
        }
    }
    std::vector<CellGroup> groups(block.cells.size());
    for (const world::EnvCell& cell : block.cells) {
        if (!inUse(cell)) {
            continue;
        }
        CellGroup& group = groups[leaderOf(cell)];
        group.cells.push_back(cell.id);
        for (const world::Portal& portal : cell.portals) {
            group.opensOutdoors = group.opensOutdoors || portal.leadsOutdoors();
            group.cutOff = group.cutOff || (portal.to && block.cell(portal.to) == nullptr);
        }
    }
    std::erase_if(groups, [](const CellGroup& group) { return group.cells.empty(); });
    return groups;
}

/// The planes round a cell, moved in so that cells which only touch do not meet.
void addShrunkenHull(std::vector<Plane>& planes, const world::EnvCell& cell, float by) {
    const Box& box = cell.shape->bounds;
    const auto add = [&](const Plane& plane) {
        planes.push_back(cell.frame.toParent(Plane{plane.normal, plane.d - by}));
    };
    std::ranges::for_each(cell.shape->hull, add);
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 normal(0);
        normal[axis] = 1;
        add({normal, -box.min[axis]});
        add({-normal, box.max[axis]});
    }
}

/// A point well inside both cells, if there is one: the mean corner of the faces of what they have in common.
std::optional<Vec3> sharedPoint(const world::EnvCell& first, const world::EnvCell& second, float depth) {
    std::vector<Plane> planes;
    addShrunkenHull(planes, first, depth);
    addShrunkenHull(planes, second, depth);
    const Vec3 middle = first.bounds.centre();
    const float reach = glm::length(first.bounds.size());
    std::vector<Vec3> face;
    std::vector<Vec3> scratch;
    Vec3 sum(0);
    float corners = 0;
    for (const Plane& plane : planes) {
        const Vec3 origin = middle - plane.normal * plane.distanceTo(middle);
        const Vec3 aside = std::abs(plane.normal.z) < 0.9F ? Vec3(0, 0, 1) : Vec3(1, 0, 0);
        const Vec3 u = glm::normalize(glm::cross(plane.normal, aside)) * reach;
        const Vec3 v = glm::cross(plane.normal, u);
        face = {origin + u, origin + v, origin - u, origin - v};
        const bool survives = std::ranges::all_of(planes, [&](const Plane& other) {
            return visibility::keepPositiveSide(face, scratch,
                                                [&](const Vec3& point) { return other.distanceTo(point) + 0.001F; });
        });
        if (survives) {
            sum = std::accumulate(face.begin(), face.end(), sum);
            corners += static_cast<float>(face.size());
        }
    }
    return corners > 0 ? std::optional(sum / corners) : std::nullopt;
}

/// The shortest move along an axis that takes `box` out of `other`.
Vec3 shiftThatClears(const Box& box, const Box& other) {
    Vec3 best(0);
    float least = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        for (const float metres : {other.max[axis] - box.min[axis], other.min[axis] - box.max[axis]}) {
            if (std::abs(metres) < least) {
                least = std::abs(metres);
                best = Vec3(0);
                best[axis] = metres;
            }
        }
    }
    return best;
}

void reportOverlap(Inspection& inspection, const world::EnvCell& cell, const std::vector<CellPair>& pairs) {
    Finding finding{.kind = FindingKind::CellsOverlap, .cell = cell.id, .focus = pairs.front().point};
    for (const CellPair& pair : pairs) {
        finding.related.push_back(pair.otherThan(cell).id);
    }
    finding.message = fmt::format("{} shares space, but no portal, with {}, around [{:.1f} {:.1f} {:.1f}].", cell.id,
                                  cellsText(finding.related), finding.focus.x, finding.focus.y, finding.focus.z);
    const world::EnvCell& other = pairs.front().otherThan(cell);
    finding.advice = fmt::format("Delete cell {} if it is a stray copy. Otherwise move it{}: {} takes it out of {}.",
                                 cell.id, cell.portals.empty() ? "" : ", with the cells that it joins",
                                 shiftText(shiftThatClears(cell.bounds, other.bounds)), other.id);
    inspection.add(std::move(finding));
}

} // namespace

void checkReach(Inspection& inspection) {
    // Players enter a dungeon by teleport, and a landblock may hold several, under houses too. So only what is too
    // small to be one is reported, and the largest closed part is taken for one unless it is a lone box among houses.
    constexpr std::size_t smallestDungeon = 4;
    std::vector<CellGroup> groups = joinedGroups(inspection);
    const bool hasDoorways = std::erase_if(groups, std::mem_fn(&CellGroup::opensOutdoors)) != 0;
    const auto largest =
        std::ranges::max_element(groups, {}, [](const CellGroup& group) { return group.cells.size(); });
    if (largest != groups.end() && (!hasDoorways || largest->cells.size() > 1)) {
        groups.erase(largest);
    }
    for (const CellGroup& group : groups) {
        if (!group.cutOff && group.cells.size() < smallestDungeon) {
            inspection.add({.kind = FindingKind::CellUnreachable,
                            .cell = group.cells.front(),
                            .related = {group.cells.begin() + 1, group.cells.end()},
                            .message = fmt::format("No portal leads to {} from the rest of the landblock.",
                                                   cellsText(group.cells)),
                            .advice = fmt::format("Join {} to a neighbour by a portal each way, or delete it. If it is "
                                                  "entered by teleport, accept this in a baseline.",
                                                  group.cells.front())});
        }
    }
}

void checkOverlaps(Inspection& inspection) {
    constexpr float depth = 0.05F;
    // Enough to report a heap of cells in one place, without comparing every two of them.
    constexpr int mostPerCell = 16;
    const world::LandblockSnapshot& block = inspection.block;
    const auto comparable = [&](std::size_t index) {
        return !block.cells[index].shape->placeholder && !inspection.misplaced[index] && !inspection.leftover[index];
    };
    std::vector<CellPair> pairs;
    for (std::size_t index = 0; index < block.cells.size(); ++index) {
        const world::EnvCell& cell = block.cells[index];
        int found = 0;
        block.cellTree.forEachOverlapping(cell.bounds.grownBy(-2 * depth), [&](std::uint32_t otherIndex) {
            const world::EnvCell& other = block.cells[otherIndex];
            if (otherIndex >= index || found == mostPerCell || !comparable(index) || !comparable(otherIndex) ||
                leadsTo(cell, other.id) || leadsTo(other, cell.id)) {
                return;
            }
            if (const auto point = sharedPoint(cell, other, depth)) {
                pairs.push_back({.first = &cell, .second = &other, .point = *point});
                ++found;
            }
        });
    }
    blameFewest(pairs, std::bind_front(reportOverlap, std::ref(inspection)));
}

} // namespace ps::audit
