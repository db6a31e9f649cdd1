#include "core/audit/routes/Survey.h"

#include "core/audit/checks/Inspection.h"
#include "core/audit/routes/Exploration.h"
#include "core/audit/routes/Signposts.h"
#include "core/base/Format.h"
#include "core/world/Picking.h"
#include "core/world/Places.h"

#include <algorithm>
#include <map>
#include <set>

namespace ps::audit::routes {
namespace {

using Index = Exploration::Index;

constexpr std::int64_t mostSurveyTicks = 60'000'000;
constexpr Vec3 toEye{0, 0, 1.5F};

/// The groups that portals join, among the cells that are `wanted`.
std::vector<std::vector<CellId>> partsOf(const world::LandblockSnapshot& block,
                                         const std::function<bool(CellId)>& wanted) {
    std::vector<std::vector<CellId>> parts;
    std::set<CellId> seen;
    for (const world::EnvCell& first : block.cells) {
        if (!wanted(first.id) || !seen.insert(first.id).second) {
            continue;
        }
        std::vector<CellId>& part = parts.emplace_back(1, first.id);
        for (std::size_t next = 0; next < part.size(); ++next) {
            for (const world::Portal& portal : block.cell(part[next])->portals) {
                if (block.cell(portal.to) != nullptr && wanted(portal.to) && seen.insert(portal.to).second) {
                    part.push_back(portal.to);
                }
            }
        }
        std::ranges::sort(part);
    }
    return parts;
}

/// Which regions a body can get to from which.
class Reachability {
public:
    void add(Index from, Index to) { m_next[from].insert(to); }

    const std::set<Index>& from(Index region) {
        const auto [found, added] = m_reach.try_emplace(region, std::set{region});
        for (std::vector<Index> open(added ? 1 : 0, region); !open.empty();) {
            const Index last = open.back();
            open.pop_back();
            std::ranges::copy_if(m_next[last], std::back_inserter(open),
                                 [&reach = found->second](Index next) { return reach.insert(next).second; });
        }
        return found->second;
    }

    /// The same for all regions that lead to each other.
    Index circuitOf(Index region) {
        return *std::ranges::find_if(from(region), [&](Index other) { return from(other).contains(region); });
    }

private:
    std::map<Index, std::set<Index>> m_next;
    std::map<Index, std::set<Index>> m_reach;
};

class Surveyor {
public:
    Surveyor(const world::World& world, LandblockId block, const Population& population,
             const std::function<bool()>& cancelled)
        : m_block(*world.landblock(block)),
          m_population(population),
          m_walker(world, block, population.fixtures),
          m_search(m_walker, {.allowsOutdoors = [this](const Vec3& feet) { return nearDoorway(feet); },
                              .cancelled = cancelled,
                              .mostTicks = mostSurveyTicks}) {}

    Survey run(std::span<const Position> entrances) {
        std::ranges::for_each(entrances, [this](const Position& entrance) { enter(entrance); });
        enterFromOutdoors();
        if (m_starts.empty()) {
            enterLargestPart();
        }
        if (m_starts.empty() || m_search.run() != Exploration::End::Exhausted) {
            return m_survey;
        }
        // Before a drop is called one-way, every way back near it is tried, and then those that this opens up.
        for (int round = 0; round < 3; ++round) {
            m_search.lookCloser(borderCells());
            if (m_search.run() != Exploration::End::Exhausted) {
                return m_survey;
            }
        }
        reportUnreached();
        reportDrops();
        reportEscapes();
        m_survey.complete = true;
        return m_survey;
    }

private:
    const Exploration::Stop& stop(Index index) const { return m_search.stops()[index]; }
    CellId cellOf(Index index) const { return stop(index).body.position.cell; }
    Index stopCount() const { return static_cast<Index>(m_search.stops().size()); }

    bool nearDoorway(const Vec3& feet) const {
        constexpr float yard = 8;
        const auto close = [&feet](const world::Doorway& doorway) {
            return glm::distance(Vec2(doorway.portal.centre()), Vec2(feet)) < yard;
        };
        return std::ranges::any_of(m_block.buildings, [&](const world::Building& building) {
            return std::ranges::any_of(building.doorways, close);
        });
    }

    void enter(const Position& position) {
        if (const Manoeuvre arrival = m_walker.setDown(position); arrival.sound) {
            m_starts.emplace_back(position, m_search.addStart(arrival.body));
        }
    }

    void enterFromOutdoors() {
        constexpr float stepBack = 1.5F;
        for (const world::Building& building : m_block.buildings) {
            for (const world::Doorway& doorway : building.doorways) {
                const Vec3 feet = thresholdOf(doorway.portal) + doorway.portal.plane.normal * stepBack;
                const auto ground = m_walker.world().ground(m_block.id, feet);
                if (!doorway.portal.polygon.empty() && ground) {
                    enter({landCellAt(m_block.id, feet), {{feet.x, feet.y, std::max(feet.z, ground->z) + 0.1F}}});
                }
            }
        }
    }

    void enterLargestPart() {
        const auto parts = partsOf(m_block, [this](CellId cell) { return isCounted(m_block, cell); });
        const auto largest = std::ranges::max_element(parts, {}, &std::vector<CellId>::size);
        for (std::size_t next = 0; largest != parts.end() && next < largest->size() && m_starts.empty(); ++next) {
            enter(world::standingSpot(m_block, *m_block.cell((*largest)[next])));
        }
        m_survey.guessedEntrance = !m_starts.empty();
    }

    /// With the regions from which the dungeon can be left.
    std::pair<Reachability, std::set<Index>> connections() {
        constexpr float useRange = 3;
        Reachability reach;
        std::set<Index> exits;
        for (const Exploration::Link& link : m_search.links()) {
            reach.add(m_search.regionOf(link.from), m_search.regionOf(link.to));
        }
        for (const auto& start : m_starts) {
            exits.insert(m_search.regionOf(start.second));
        }
        std::optional<Index> outdoors;
        for (Index index = 0; index < stopCount(); ++index) {
            const Index region = m_search.regionOf(index);
            if (!cellOf(index).isIndoor()) {
                outdoors = outdoors.value_or(region);
                reach.add(region, *outdoors);
                reach.add(*outdoors, region);
                exits.insert(region);
            }
            for (const Exit& exit : m_population.exits) {
                if (glm::distance(exit.position.frame.origin, stop(index).feet) < useRange) {
                    exits.insert(region);
                    followExit(exit, region, reach);
                }
            }
        }
        return {std::move(reach), std::move(exits)};
    }

    void followExit(const Exit& exit, Index region, Reachability& reach) {
        for (const auto& [position, start] : m_starts) {
            if (std::ranges::count(exit.destinations, position) != 0) {
                reach.add(region, m_search.regionOf(start));
            }
        }
    }

    /// Where places meet that do not lead to each other.
    std::vector<CellId> borderCells() {
        Reachability reach = connections().first;
        std::map<CellId, std::set<Index>> circuits;
        for (Index index = 0; index < stopCount(); ++index) {
            if (cellOf(index).isIndoor()) {
                circuits[cellOf(index)].insert(reach.circuitOf(m_search.regionOf(index)));
            }
        }
        std::vector<CellId> border;
        for (const auto& entry : circuits) {
            const auto differs = [&](const world::Portal& portal) {
                return circuits.contains(portal.to) && circuits.at(portal.to) != entry.second;
            };
            if (entry.second.size() > 1 || std::ranges::any_of(m_walker.world().cell(entry.first)->portals, differs)) {
                border.push_back(entry.first);
            }
        }
        for (const Exploration::Link& link : m_search.links()) {
            if (cellOf(link.to).isIndoor() &&
                !reach.from(m_search.regionOf(link.to)).contains(m_search.regionOf(link.from))) {
                border.push_back(cellOf(link.to));
            }
        }
        return border;
    }

    /// Seen from a few metres back along the way that the body came, which ends at `focus`.
    Finding& add(FindingKind kind, CellId cell, Index last, const Vec3& focus) {
        constexpr float shownWay = 40;
        constexpr float viewDistance = 3;
        Finding finding{.kind = kind, .landblock = m_block.id, .cell = cell, .focus = focus};
        const std::vector<Index> way = m_search.wayTo(last);
        Index viewpoint = last;
        for (const Index index : way) {
            const float back = stop(last).cost - stop(index).cost;
            if (back < shownWay) {
                finding.path.push_back(stop(index).feet);
            }
            viewpoint = back < viewDistance && index < viewpoint ? index : viewpoint;
        }
        const Position& feet = stop(viewpoint).body.position;
        const Position eye{feet.cell, {feet.frame.origin + toEye}};
        finding.eye = lookingAt(m_walker.world().locate(eye).value_or(eye).cell, eye.frame.origin,
                                focus + landblockOffset(feet.landblock(), m_block.id));
        return m_survey.findings.emplace_back(std::move(finding));
    }

    /// An opening between what was reached and a part that was not.
    struct Gate {
        const world::EnvCell* inner = nullptr;
        const world::Portal* portal = nullptr;
        int likeness = 0; ///< To a door: a point each for being wide, tall, and level with the floor outside.
    };

    Gate gateOf(const world::EnvCell& inner, const world::Portal& portal) const {
        Box box;
        for (const Vec3& corner : portal.polygon) {
            box.extend(corner);
        }
        const float stepUp = Walker::shape.stepUp;
        const Vec3 outside = thresholdOf(portal) - portal.plane.normal * 0.5F + Vec3(0, 0, stepUp);
        const bool level = world::floorUnder(m_block, outside, 2 * stepUp, portal.leadsOutdoors()).has_value();
        const bool wide = glm::length(Vec2(box.size())) >= 0.96F;
        return {&inner, &portal, (wide ? 1 : 0) + (box.size().z >= 1.83F ? 1 : 0) + (level ? 1 : 0)};
    }

    Gate bestGateOf(const std::vector<CellId>& part) const {
        Gate best;
        for (const CellId id : part) {
            for (const world::Portal& portal : m_block.cell(id)->portals) {
                if (!portal.polygon.empty() && m_search.reached(portal.to)) {
                    const Gate gate = gateOf(*m_block.cell(id), portal);
                    best = best.inner == nullptr || gate.likeness > best.likeness ? gate : best;
                }
            }
        }
        return best;
    }

    /// What lies behind a window, a slit or a high ledge is taken for scenery, unless it is as large as a dungeon.
    void reportUnreached() {
        constexpr std::ptrdiff_t smallestDungeon = 4;
        const auto unreached = [this](CellId cell) { return isCounted(m_block, cell) && !m_search.reached(cell); };
        const auto hasRoom = [this](CellId cell) {
            const Manoeuvre body = m_walker.setDown(world::standingSpot(m_block, *m_block.cell(cell)));
            return body.sound && body.body.position.cell == cell;
        };
        for (const std::vector<CellId>& part : partsOf(m_block, unreached)) {
            const Gate gate = bestGateOf(part);
            if (gate.inner == nullptr) {
                m_survey.unjoinedCells += static_cast<int>(part.size());
                continue;
            }
            const std::ptrdiff_t rooms = std::ranges::count_if(part, hasRoom);
            if ((rooms > 0 && gate.likeness == 3) || (rooms >= smallestDungeon && gate.likeness == 2)) {
                reportPart(part, gate);
            }
        }
    }

    void reportPart(const std::vector<CellId>& part, const Gate& gate) {
        const Vec3 threshold = thresholdOf(*gate.portal);
        const auto remoteness = [&](const Exploration::Stop& one) {
            const CellId cell = one.body.position.cell;
            const bool beside = gate.portal->to ? cell == gate.portal->to : !cell.isIndoor();
            return glm::distance(one.feet, threshold) + (beside ? 0.0F : 5.0F);
        };
        const auto nearest =
            static_cast<Index>(std::ranges::min_element(m_search.stops(), {}, remoteness) - m_search.stops().begin());
        const Obstruction obstruction =
            m_walker.obstructionToward(stop(nearest).body, threshold + gate.portal->plane.normal);
        const Vec3 ahead = headingVector(headingOf(threshold + gate.portal->plane.normal - obstruction.at));
        Finding& finding =
            add(FindingKind::RouteUnreachable, cellOf(nearest), nearest, obstruction.at + ahead * 0.6F + toEye * 0.6F);
        finding.related = part;
        finding.record = obstruction.record;
        finding.guid = obstruction.object;
        finding.message =
            fmt::format("No way was found to {} from {}. A body gets as far as {}{}. {}", cellsText(part),
                        m_survey.guessedEntrance ? fmt::format("{}, which was taken for the entrance", cellOf(0))
                                                 : std::string("any known entrance"),
                        cellOf(nearest),
                        obstruction.what.empty() ? "" : ", where " + obstruction.what + " is in the way", notTried);
        finding.advice = "If players are meant to get there, leave a way at least 1 m wide and 1.9 m high.";
    }

    void reportDrops() {
        auto connected = connections();
        Reachability& reach = connected.first;
        const auto trapped = [&](Index region) {
            return std::ranges::none_of(reach.from(region), [&](Index to) { return connected.second.contains(to); });
        };
        std::set<Index> reported;
        for (const Exploration::Link& link : m_search.links()) {
            const Index top = m_search.regionOf(link.from);
            const Index bottom = m_search.regionOf(link.to);
            const bool down = stop(link.from).feet.z - stop(link.to).feet.z > Walker::shape.stepUp;
            if (down && cellOf(link.to).isIndoor() && !reach.from(bottom).contains(top) && !trapped(top) &&
                reported.insert(reach.circuitOf(bottom)).second) {
                reportDrop(link, reach.from(bottom), trapped(bottom));
            }
        }
    }

    void reportDrop(const Exploration::Link& link, const std::set<Index>& below, bool trapped) {
        std::set<CellId> cells;
        Box extent;
        for (Index index = 0; index < stopCount(); ++index) {
            if (below.contains(m_search.regionOf(index))) {
                cells.insert(cellOf(index));
                extent.extend(stop(index).feet);
            }
        }
        if (glm::length(extent.size()) < 0.5F) {
            return; // a chink in which only our own physics may catch a body
        }
        // Without the server's instances, a portal down there cannot be ruled out.
        const bool noWayOut = trapped && m_population.known;
        Finding& finding = add(noWayOut ? FindingKind::RouteNoWayOut : FindingKind::RouteOneWay, cellOf(link.to),
                               link.from, stop(link.to).feet);
        finding.path.push_back(stop(link.to).feet);
        finding.related = trapped ? std::vector(cells.begin(), cells.end()) : std::vector{cellOf(link.from)};
        const std::string_view then = noWayOut  ? " Nor was one to an entrance or a portal."
                                      : trapped ? " Nor was one to an entrance; a server's portals there are not known."
                                                : "";
        finding.message = fmt::format("A body can drop {:.1f} m from {} into {}, and no way back was found.{} {}",
                                      stop(link.from).feet.z - stop(link.to).feet.z, cellOf(link.from), cellOf(link.to),
                                      then, notTried);
        finding.advice = trapped ? "Unless it is meant as a trap, add a ramp or a portal." : "";
    }

    void reportEscapes() {
        std::set<CellId> reported;
        for (const Exploration::Escape& escape : m_search.escapes()) {
            if (escape.last.landblock() != m_block.id || !reported.insert(escape.last.cell).second) {
                continue;
            }
            Finding& finding = add(FindingKind::RouteLeavesWorld, escape.last.cell, escape.from, escape.outside);
            finding.path.push_back(escape.last.frame.origin);
            finding.message = fmt::format(
                "Nothing solid keeps a body in {} from [{:.1f} {:.1f} {:.1f}], which is in no cell. Portalscope holds "
                "it back there, and the game would not.",
                escape.last.cell, escape.outside.x, escape.outside.y, escape.outside.z);
            finding.advice = "Close the gap with a physics polygon, or join a cell to it.";
        }
    }

    const world::LandblockSnapshot& m_block;
    const Population& m_population;
    Walker m_walker;
    Exploration m_search;
    std::vector<std::pair<Position, Index>> m_starts;
    Survey m_survey;
};

} // namespace

Survey surveyLandblock(const world::World& world, LandblockId block, std::span<const Position> entrances,
                       const Population& population, const std::function<bool()>& cancelled) {
    return Surveyor(world, block, population, cancelled).run(entrances);
}

} // namespace ps::audit::routes
