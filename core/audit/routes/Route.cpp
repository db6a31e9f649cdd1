#include "core/audit/routes/Route.h"

#include "core/audit/routes/Exploration.h"
#include "core/audit/routes/Signposts.h"
#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/physics/Placement.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"

#include <algorithm>

namespace ps::audit::routes {
namespace {

constexpr std::int64_t mostRouteTicks = 5'000'000;

void loadBetween(world::World& world, const world::Assets& assets, LandblockId first, LandblockId second,
                 const std::function<bool()>& cancelled) {
    const int east = second.x() - first.x();
    const int north = second.y() - first.y();
    for (int x = std::min(east, 0) - 1; x <= std::max(east, 0) + 1; ++x) {
        for (int y = std::min(north, 0) - 1; y <= std::max(north, 0) + 1 && !(cancelled && cancelled()); ++y) {
            const auto block = first.neighbour(x, y);
            if (block && !assets.data().entries(dat::FileKind::Cell, dat::IdRange::of(*block)).empty()) {
                world::loadAround(world, assets, *block, 0);
            }
        }
    }
}

/// Finds the legs of a route. Each is simulated from where the last one ended, so that nothing can drift.
class Pathfinder {
public:
    Pathfinder(const world::World& world, const RouteQuery& query, Route& route)
        : m_query(query),
          m_route(route),
          m_walker(world, route.start.landblock(), query.fixtures),
          m_signs(world, m_walker.space(), route.goal) {}

    void run() {
        // The script's `place` has only so many digits.
        const Position start = parseLocation(toString(m_route.start)).position;
        const Manoeuvre arrival = m_walker.setDown(start);
        m_route.message = arrival.sound ? goalFault() : "At the start: " + whyNoFooting(start);
        if (m_route.message.empty() && m_signs.in(arrival.body.position.cell) == nullptr) {
            m_route.message = fmt::format("No chain of openings joins {} to {}. The server's portals are not followed.",
                                          arrival.body.position.cell, m_route.goal.cell);
        }
        if (!m_route.message.empty()) {
            return;
        }
        take(arrival.legs, arrival.body);
        std::size_t exactStops = 0;
        while (!searchAndFollow(exactStops)) {
            exactStops = 2 * exactStops + 4;
        }
        trace(physics::place(start, Walker::shape, m_walker.world()).body);
    }

private:
    using Index = Exploration::Index;

    std::string whyNoFooting(const Position& position) const {
        const physics::Placement placement = physics::place(position, Walker::shape, m_walker.world());
        return placement.placed() ? fmt::format("A body finds no footing at {}.", position) : toString(placement) + ".";
    }

    std::string goalFault() {
        const Manoeuvre there = m_walker.setDown(m_route.goal);
        if (!there.sound) {
            return "At the goal: " + whyNoFooting(m_route.goal);
        }
        m_goalCell = there.body.position.cell;
        m_signs = {m_walker.world(), m_walker.space(), there.body.position};
        const float off = glm::distance(m_walker.feetOf(there.body), m_route.goal.originIn(m_walker.space()));
        return off <= m_query.within
                   ? std::string()
                   : fmt::format("A body cannot stand at the goal. Set down there, it comes to rest {:.1f} m away, at "
                                 "{}; ask for a route to that.",
                                 off, there.body.position);
    }

    void take(const physics::InplaceList<Leg, 4>& legs, const physics::Body& end) {
        m_route.legs.insert(m_route.legs.end(), legs.begin(), legs.end());
        m_body = end;
    }

    /// False if straightening has left the body where the rest of the way fails, so that it must search again. The
    /// first `exactStops` are taken just as they were found, which cannot fail.
    bool searchAndFollow(std::size_t exactStops) {
        const auto metresLeft = [this](CellId cell, const Vec3& feet) { return m_signs.metresLeft(cell, feet); };
        Exploration search(m_walker,
                           {.goal = Exploration::Goal{{m_goalCell, {m_route.goal.originIn(m_goalCell.landblock())}},
                                                      m_query.within,
                                                      metresLeft},
                            .cancelled = m_query.cancelled,
                            .mostTicks = m_walker.ticksSpent() + mostRouteTicks});
        search.addStart(m_body);
        const Exploration::End end = search.run();
        if (end == Exploration::End::Cancelled) {
            m_route.message = "The search was cancelled.";
            return true;
        }
        const bool arrived = end == Exploration::End::Arrived;
        const Index last = arrived ? static_cast<Index>(search.stops().size() - 1) : nearestStop(search);
        std::vector<const Exploration::Stop*> way;
        for (const Index index : search.wayTo(last)) {
            way.push_back(&search.stops()[index]);
        }
        const bool followed = follow(way, exactStops);
        if (!arrived) {
            explain(*way.back(), end);
            return true;
        }
        const Vec3 goal = m_route.goal.originIn(m_walker.space());
        m_route.found = followed && glm::distance(m_walker.feetOf(m_body), goal) <= m_query.within;
        return m_route.found;
    }

    /// A few centimetres nearer are not worth a long way round, or a jump.
    Index nearestStop(const Exploration& search) const {
        const auto nearest = std::ranges::min_element(search.stops(), {}, [this](const Exploration::Stop& stop) {
            return m_signs.metresLeft(stop.body.position.cell, stop.feet) + stop.cost / 20;
        });
        return static_cast<Index>(nearest - search.stops().begin());
    }

    void explain(const Exploration::Stop& nearest, Exploration::End end) {
        const CellId cell = nearest.body.position.cell;
        const Obstruction obstruction = m_walker.obstructionToward(nearest.body, m_signs.in(cell)->next);
        const float left = glm::distance(nearest.feet, m_route.goal.originIn(m_walker.space()));
        m_route.message =
            fmt::format("{} A body gets as far as {} [{:.1f} {:.1f} {:.1f}], {:.0f} m from the goal{}. {}{}",
                        end == Exploration::End::GaveUp ? "The search gave up before it had tried everywhere."
                                                        : "No way was found.",
                        cell, nearest.body.position.frame.origin.x, nearest.body.position.frame.origin.y,
                        nearest.body.position.frame.origin.z, left,
                        obstruction.what.empty() ? "" : ", where " + obstruction.what + " is in the way", notTried,
                        m_walker.world().landblocks().size() > 1 ? " Nor were detours of more than a landblock." : "");
    }

    bool follow(std::span<const Exploration::Stop* const> way, std::size_t exactStops) {
        std::size_t here = 0;
        for (; here < exactStops && here + 1 < way.size(); ++here) {
            take(way[here + 1]->legs, way[here + 1]->body);
        }
        while (here + 1 < way.size()) {
            if (const std::size_t skipped = walkFarthest(way.subspan(here + 1)); skipped != 0) {
                here += skipped;
            } else if (repeat(*way[here], *way[here + 1])) {
                ++here;
            } else {
                return false;
            }
        }
        return true;
    }

    /// Goes straight to as late a stop as it can, and gives how many that passes.
    std::size_t walkFarthest(std::span<const Exploration::Stop* const> ahead) {
        constexpr int patience = 5;
        constexpr float sameFloor = 0.4F;
        std::optional<Manoeuvre> best;
        std::size_t passed = 0;
        for (std::size_t next = 0, failures = 0; failures < patience;) {
            const Exploration::Stop& stop = *ahead[next];
            const Manoeuvre move = m_walker.walk(m_body, stop.feet, Exploration::toleranceAt(stop.level));
            if (move.arrived && std::abs(m_walker.feetOf(move.body).z - stop.feet.z) < sameFloor) {
                best = move;
                passed = next + 1;
                failures = 0;
            } else {
                ++failures;
            }
            if (next + 1 == ahead.size()) {
                break;
            }
            next = std::min(next + 1 + next / 8, ahead.size() - 1);
        }
        if (best) {
            take(best->legs, best->body);
        }
        return passed;
    }

    /// Lines up with `from`, and does what the search did there.
    bool repeat(const Exploration::Stop& from, const Exploration::Stop& to) {
        constexpr float sameSpot = 0.5F;
        const Manoeuvre lined = m_walker.walk(m_body, from.feet, sameSpot);
        Manoeuvre move{.body = lined.body, .sound = lined.sound};
        for (const Leg& leg : to.legs) {
            for (int tick = 0; tick < leg.ticks; ++tick) {
                m_walker.step(move, leg, tick == 0);
            }
        }
        if (!move.sound || !move.body.grounded || move.body.velocity != Vec3(0) ||
            glm::distance(m_walker.feetOf(move.body), to.feet) > sameSpot) {
            return false;
        }
        take(lined.legs, lined.body);
        take(to.legs, move.body);
        return true;
    }

    void trace(const physics::Body& placed) {
        constexpr int ticksPerPoint = 4;
        Manoeuvre run{placed};
        m_route.trail = {placed.position};
        m_route.cells = {placed.position.cell};
        for (const Leg& leg : m_route.legs) {
            for (int tick = 0; tick < leg.ticks; ++tick) {
                m_route.length += glm::length(m_walker.step(run, leg, tick == 0).moved);
                if (run.body.position.cell != m_route.cells.back()) {
                    m_route.cells.push_back(run.body.position.cell);
                }
                if ((leg.ticks - 1 - tick) % ticksPerPoint == 0) {
                    m_route.trail.push_back(run.body.position);
                }
            }
            m_route.legEnds.push_back(run.body.position);
        }
    }

    const RouteQuery& m_query;
    Route& m_route;
    Walker m_walker;
    Signposts m_signs;
    CellId m_goalCell; ///< Which really holds it.
    physics::Body m_body;
};

} // namespace

int Route::jumps() const {
    return static_cast<int>(std::ranges::count_if(legs, [](const Leg& leg) { return leg.jump.has_value(); }));
}

std::string Route::summary() const {
    return fmt::format("{:.0f} m through {}{}", length, counted(std::ssize(cells), "cell"),
                       jumps() == 0 ? "" : ", with " + counted(jumps(), "jump"));
}

std::string Route::script() const {
    std::string text = fmt::format("place {}\n", start);
    for (const Leg& leg : legs) {
        text += toString(leg) + "\n";
    }
    return text + fmt::format("# {}, to {}\n", summary(), goal);
}

Route findRoute(const world::Assets& assets, const RouteQuery& query) {
    world::World world;
    const auto resolve = [&](const Location& location) {
        const bool mayLieBeside = location.kind == Location::Kind::PointInLandblock;
        world::loadAround(world, assets, location.position.landblock(), mayLieBeside ? 1 : 0);
        return world::resolveLocation(world, location);
    };
    Route route{.start = resolve(query.from), .goal = resolve(query.to)};
    const LandblockId first = route.start.landblock();
    const LandblockId last = route.goal.landblock();
    const auto inDungeon = [&world](const Position& end) {
        return end.cell.isIndoor() && world.landblock(end.landblock())->sealed;
    };
    if (!inDungeon(route.start) && !inDungeon(route.goal)) {
        if (first.distanceTo(last) > longestRoute) {
            route.message = fmt::format("Nothing was tried: the ends are {} landblocks apart, and the limit is {}.",
                                        first.distanceTo(last), longestRoute);
            return route;
        }
        loadBetween(world, assets, first, last, query.cancelled);
    }
    Pathfinder(world, query, route).run();
    return route;
}

} // namespace ps::audit::routes
