#include "core/visibility/Explanation.h"

#include "core/base/Format.h"
#include "core/visibility/Voids.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace ps::visibility {
namespace {

std::string portalName(const Step& step) {
    return step.isDoorway() ? fmt::format("doorway {} of the building in {}", step.index, step.from)
                            : fmt::format("portal {} of {}", step.index, step.from);
}

std::vector<std::uint32_t> pathTo(const TracedSight& sight, std::uint32_t last) {
    std::vector<std::uint32_t> path;
    for (auto at = static_cast<std::int32_t>(last); at != Step::none; at = sight.steps[at].parent) {
        path.push_back(static_cast<std::uint32_t>(at));
    }
    std::ranges::reverse(path);
    return path;
}

std::string routeText(const TracedSight& sight, const std::vector<std::uint32_t>& path) {
    constexpr std::size_t shownAtEachEnd = 4;
    const auto place = [](CellId cell) { return cell.isIndoor() ? toString(cell) : "outdoors"; };
    std::string text = place(sight.eye.position.cell);
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i < shownAtEachEnd || i + shownAtEachEnd >= path.size()) {
            text += " → " + place(sight.steps[path[i]].to());
        } else if (i == shownAtEachEnd) {
            text += " → …";
        }
    }
    return text;
}

std::string areaText(float pixels) {
    return pixels < 1 ? "less than a pixel" : counted(std::lround(pixels), "pixel");
}

/// The step with the lowest rank, among those that `rank` gives one.
template <class Rank>
std::optional<std::uint32_t> bestStep(const TracedSight& sight, const Rank& rank) {
    std::optional<std::uint32_t> best;
    decltype(rank(Step())) lowest;
    for (std::uint32_t index = 0; index < sight.steps.size(); ++index) {
        if (const auto ranked = rank(sight.steps[index]); ranked && (!lowest || *ranked < *lowest)) {
            lowest = ranked;
            best = index;
        }
    }
    return best;
}

/// The path of the widest view into the cell: a drawn one if there is any.
std::vector<std::uint32_t> widestPath(const TracedSight& sight, CellId cell) {
    const auto widest = bestStep(sight, [&](const Step& step) {
        return step.open() && step.to() == cell ? std::optional(std::pair(!step.drawn(), -step.area)) : std::nullopt;
    });
    return widest ? pathTo(sight, *widest) : std::vector<std::uint32_t>();
}

Explanation explainDrawn(const TracedSight& sight, CellId cell) {
    Explanation result{cell, true, {}, widestPath(sight, cell)};
    result.sentence = fmt::format("{} is drawn: {} of it can be seen through {}, by way of {}.", cell,
                                  areaText(sight.steps[result.path.back()].area),
                                  counted(std::ssize(result.path), "portal"), routeText(sight, result.path));
    return result;
}

Explanation explainHole(const TracedSight& sight, CellId cell) {
    Explanation result{cell, false, {}, widestPath(sight, cell)};
    const auto stop = std::ranges::find(result.path, Verdict::NotListed,
                                        [&](std::uint32_t index) { return sight.steps[index].verdict; });
    const auto doorway =
        std::find_if(result.path.begin(), stop, [&](std::uint32_t index) { return sight.steps[index].isDoorway(); });
    const std::string owner = doorway != stop ? portalName(sight.steps[*doorway]) : toString(sight.eye.position.cell);
    const Step& step = sight.steps[*stop];
    result.stoppedAt = *stop;
    result.path.erase(stop + 1, result.path.end());
    result.sentence = fmt::format(
        "{} is not drawn although it is in view through {}: the stored visible list of {} lacks {}, so players see a "
        "hole of {}.",
        cell, portalName(step), owner, step.to() == cell ? "it" : fmt::format("{}, which lies before it", step.to()),
        areaText(step.area));
    return result;
}

/// How many portals lie between each cell and `goal`, whichever way they face.
std::unordered_map<CellId, int> portalsAway(const TracedSight& sight, CellId goal) {
    std::unordered_multimap<CellId, CellId> waysIn;
    for (const world::EnvCell& cell : sight.world.landblock(goal.landblock())->cells) {
        for (const world::Portal& portal : cell.portals) {
            waysIn.emplace(portal.to, cell.id);
        }
    }
    for (const world::Building& building : sight.world.landblock(goal.landblock())->buildings) {
        for (const world::Doorway& doorway : building.doorways) {
            waysIn.emplace(doorway.portal.to, CellId());
        }
    }
    std::unordered_map<CellId, int> away{{goal, 0}};
    std::vector<CellId> queue{goal};
    for (std::size_t next = 0; next < queue.size();) {
        const CellId cell = queue[next++];
        for (auto [way, end] = waysIn.equal_range(cell); way != end; ++way) {
            if (away.emplace(way->second, away.at(cell) + 1).second) {
                queue.push_back(way->second);
            }
        }
    }
    return away;
}

std::string stopReason(const TracedSight& sight, const Step& step) {
    const world::EnvCell* const owner = sight.world.cell(step.from);
    switch (step.verdict) {
    case Verdict::FacesAway:
        return owner != nullptr && facesOutward(*owner, *step.portal)
                   ? "faces away from the eye, because its side flag is wrong"
                   : "faces away from the eye";
    case Verdict::ClippedAway:
        return step.parent == Step::none ? "is off the screen" : "cannot be seen through the portals before it";
    case Verdict::NeighbourMissing: return fmt::format("leads to {}, which does not exist", step.to());
    case Verdict::NeighbourNotLoaded: return fmt::format("leads to {}, which could not be loaded", step.to());
    default: return "has no polygon";
    }
}

Explanation explainUnseen(const TracedSight& sight, CellId cell) {
    const auto away = portalsAway(sight, cell);
    const auto nearest = bestStep(sight, [&](const Step& step) {
        const auto found = away.find(step.to());
        const bool stops = !step.open() && found != away.end() && !sight.isReachable(step.to()) &&
                           !(step.portal->leadsOutdoors() && sight.outside);
        return stops ? std::optional(std::tuple(found->second, -step.area, step.depth)) : std::nullopt;
    });
    Explanation result{cell};
    std::string reason;
    if (nearest) {
        const Step& step = sight.steps[*nearest];
        const int beyond = away.at(step.to());
        result.path = pathTo(sight, *nearest);
        result.stoppedAt = nearest;
        reason = fmt::format("{}, {}, {}", beyond == 0 ? "the way in" : counted(beyond, "cell") + " before it",
                             portalName(step), stopReason(sight, step));
    } else if (sight.limit != Limit::None) {
        reason = "the walk reached its limit of steps first";
    } else if (sight.outside && away.contains(CellId())) {
        reason = "no doorway of its building is in view and in range";
    } else {
        reason = "no chain of portals leads to it from the eye's cell";
    }
    const bool exists = sight.world.cell(cell) != nullptr;
    result.sentence = exists || nearest ? fmt::format("{} is not drawn: {}.", cell, reason)
                                        : fmt::format("{} is not drawn: its landblock has no such cell.", cell);
    return result;
}

} // namespace

Explanation explain(const TracedSight& sight, CellId cell) {
    const CellId root = sight.eye.position.cell;
    if (!cell.isIndoor()) {
        return {cell, sight.outside,
                fmt::format("{} is a land cell, drawn with the landscape, which is {}in view.", cell,
                            sight.outside ? "" : "not ")};
    }
    if (!sight.world.isFull(cell.landblock())) {
        return {cell, false, fmt::format("{} is not drawn: the cells of {} are not loaded.", cell, cell.landblock())};
    }
    if (root.isIndoor() && sight.home.cells.empty()) {
        return {cell, false, fmt::format("{} is not drawn: the eye's cell, {}, is not loaded.", cell, root)};
    }
    if (cell == root) {
        return {cell, true, fmt::format("{} is drawn: the eye is in it.", cell)};
    }
    if (sight.isDrawn(cell)) {
        return explainDrawn(sight, cell);
    }
    return sight.isReachable(cell) ? explainHole(sight, cell) : explainUnseen(sight, cell);
}

} // namespace ps::visibility
