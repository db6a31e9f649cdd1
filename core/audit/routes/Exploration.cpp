#include "core/audit/routes/Exploration.h"

#include <algorithm>
#include <cmath>

namespace ps::audit::routes {
namespace {

constexpr std::size_t roomLevel = 1;
constexpr std::size_t gapLevel = 2;
constexpr std::size_t finestLevel = Exploration::spacings.size() - 1;

/// Clockwise from north.
constexpr std::array<Vec3, 8> compass{
    {{0, 1, 0}, {1, 1, 0}, {1, 0, 0}, {1, -1, 0}, {0, -1, 0}, {-1, -1, 0}, {-1, 0, 0}, {-1, 1, 0}}};

struct Jump {
    float speed = 0;
    float height = 0;
};

// The game's least jump, and what a Jump skill of 100 gives. `notTried` tells of these.
constexpr std::array hopsDown{Jump{1.3F, 0.35F}, Jump{3, 0.35F}};
constexpr std::array leapsAcross{Jump{4, 0.6F}, Jump{4, 1.6F}, Jump{8, 0.6F}, Jump{8, 1.6F}};
constexpr std::array leapsUp{Jump{1.7F, 1.6F}, Jump{3, 1.6F}, Jump{2.2F, 0.9F}};

/// The level that covers all the ground there, and not only outlines.
std::size_t openLevelIn(CellId cell) {
    return cell.isIndoor() ? roomLevel : 0;
}

Vec3 nearestPoint(const Vec3& feet, std::size_t level) {
    const float spacing = Exploration::spacings.at(level);
    return {glm::round(Vec2(feet) / spacing) * spacing, feet.z};
}

std::uint64_t latticeKey(const Vec3& point, std::size_t level) {
    const auto steps = [level](float metres) {
        return static_cast<std::uint64_t>(std::llround(metres / Exploration::spacings.at(level))) & 0x3FFFFFFFU;
    };
    return std::uint64_t{level} << 60U | steps(point.x) << 30U | steps(point.y);
}

bool hasDirection(std::uint8_t directions, std::size_t direction) {
    return (directions & (1U << direction)) != 0;
}

void addDirection(std::uint8_t& directions, std::size_t direction) {
    directions = static_cast<std::uint8_t>(directions | (1U << direction));
}

} // namespace

bool Exploration::Stop::jumped() const {
    return std::ranges::any_of(legs, [](const Leg& leg) { return leg.jump.has_value(); });
}

Exploration::Exploration(Walker& walker, Options options)
    : m_walker(walker), m_options(std::move(options)), m_frontier(walker.world()) {
    if (m_options.goal) {
        m_frontier.want(m_options.goal->position.cell);
    }
}

Exploration::Index Exploration::addStart(const physics::Body& body) {
    const auto index = static_cast<Index>(m_stops.size());
    const auto level = static_cast<std::uint8_t>(openLevelIn(body.position.cell));
    m_stops.push_back({.body = body, .feet = m_walker.feetOf(body), .parent = index, .level = level, .joined = index});
    m_frontier.reach(body.position.cell);
    enqueue(index, Work::Spread);
    return index;
}

Exploration::Index Exploration::addStop(Index from, const Manoeuvre& manoeuvre, std::size_t level) {
    constexpr float jumpCost = 10;
    const auto index = static_cast<Index>(m_stops.size());
    const Vec3 feet = m_walker.feetOf(manoeuvre.body);
    Stop& stop = m_stops.emplace_back(Stop{.body = manoeuvre.body,
                                           .feet = feet,
                                           .parent = from,
                                           .legs = manoeuvre.legs,
                                           .cost = m_stops[from].cost + glm::distance(m_stops[from].feet, feet),
                                           .level = static_cast<std::uint8_t>(level),
                                           .joined = index});
    stop.cost += stop.jumped() ? jumpCost : 0;
    for (const CellId cell : manoeuvre.cells) {
        m_frontier.reach(cell);
    }
    m_frontier.reach(stop.body.position.cell);
    connect(from, index, manoeuvre);
    return index;
}

/// A body steps down further than it steps up, so a way down is tried backwards too.
void Exploration::connect(Index from, Index to, const Manoeuvre& manoeuvre) {
    constexpr float surelyClimbed = 0.3F;
    const Vec3 top = m_stops[from].feet;
    bool bothWays = !manoeuvre.airborne;
    if (bothWays && top.z - m_stops[to].feet.z > surelyClimbed) {
        const Manoeuvre back = m_walker.walk(manoeuvre.body, top, toleranceAt(roomLevel));
        bothWays = back.arrived && top.z - m_walker.feetOf(back.body).z < surelyClimbed;
    }
    if (bothWays) {
        const Index first = regionOf(from);
        const Index second = regionOf(to);
        m_stops[std::max(first, second)].joined = std::min(first, second);
    } else {
        m_links.push_back({from, to});
    }
}

Exploration::Index Exploration::regionOf(Index stop) {
    while (m_stops[stop].joined != stop) {
        stop = m_stops[stop].joined = m_stops[m_stops[stop].joined].joined;
    }
    return stop;
}

std::vector<Exploration::Index> Exploration::wayTo(Index stop) const {
    std::vector way{stop};
    while (m_stops[way.back()].parent != way.back()) {
        way.push_back(m_stops[way.back()].parent);
    }
    std::ranges::reverse(way);
    return way;
}

std::optional<Exploration::Index> Exploration::stopAt(const Vec3& point, std::size_t level, float height) const {
    const auto [first, last] = m_lattice.equal_range(latticeKey(point, level));
    std::optional<Index> found;
    for (auto entry = first; entry != last; ++entry) {
        if (std::abs(m_stops[entry->second].feet.z - point.z) < height) {
            found = std::min(entry->second, found.value_or(entry->second));
        }
    }
    return found;
}

/// Dearer work waits until the search has gone that many metres out of its way, or with no goal until all else is done.
void Exploration::enqueue(Index stop, Work work) {
    constexpr std::array levelDetours{0.0F, 0.0F, 40.0F, 70.0F};
    constexpr float dropDetour = 60;
    constexpr float leapDetour = 400;
    constexpr float haste = 1.25F; // a way may be that much longer than the best, and is found much sooner
    Stop& here = m_stops[stop];
    if (work == Work::Spread && std::exchange(here.queued, true)) {
        return;
    }
    float detour = levelDetours.at(here.level + (work == Work::Refine ? 1U : 0U));
    detour += work == Work::Drop ? dropDetour : work == Work::Leap ? leapDetour : 0;
    const auto& goal = m_options.goal;
    if (goal && detour > 0 && !here.body.position.cell.isIndoor()) {
        // Out in the open there are countless trees to feel round, and nearly always a way round them all.
        constexpr float nearGoal = 15;
        const bool promising = glm::distance(here.feet, goal->position.originIn(m_walker.space())) < nearGoal ||
                               m_frontier.isNear(here.body.position, 2);
        detour *= promising ? 1.0F : 30.0F;
    }
    const float ahead = goal ? detour + haste * goal->metresLeft(here.body.position.cell, here.feet) : 1000 * detour;
    m_tasks.push({here.cost + ahead, stop, work});
}

bool Exploration::worthDoing(const Task& task) {
    const Stop& stop = m_stops[task.stop];
    const std::size_t level = stop.level + (task.work == Work::Refine ? 1U : 0U);
    if ((level <= roomLevel && task.work != Work::Leap) || (m_options.goal && !stop.body.position.cell.isIndoor())) {
        return true;
    }
    return m_frontier.isNear(stop.body.position, level == gapLevel ? 2 : 1);
}

void Exploration::lookCloser(std::span<const CellId> cells) {
    for (const CellId cell : cells) {
        m_frontier.want(cell);
    }
    for (const Task& task : std::exchange(m_putOff, {})) {
        m_tasks.push(task);
    }
}

Exploration::End Exploration::run() {
    while (!m_tasks.empty()) {
        if (m_options.cancelled && m_options.cancelled()) {
            return End::Cancelled;
        }
        if (m_walker.ticksSpent() > m_options.mostTicks) {
            return End::GaveUp;
        }
        const Task task = m_tasks.top();
        m_tasks.pop();
        if (!worthDoing(task)) {
            m_putOff.push_back(task);
        } else if (task.work == Work::Refine) {
            refine(task.stop);
        } else if (task.work != Work::Spread) {
            jumpFrom(task.stop, task.work);
        } else if (finish(task.stop)) {
            return End::Arrived;
        } else {
            spread(task.stop);
        }
    }
    return End::Exhausted;
}

bool Exploration::finish(Index from) {
    if (!m_options.goal) {
        return false;
    }
    const Stop& stop = m_stops[from];
    const Vec3 goal = m_options.goal->position.originIn(m_walker.space());
    if (glm::distance(stop.feet, goal) > m_options.goal->within + spacings.at(stop.level)) {
        return false;
    }
    const auto closeEnough = [&](const Manoeuvre& last) {
        return last.sound && glm::distance(m_walker.feetOf(last.body), goal) <= m_options.goal->within;
    };
    for (const Manoeuvre& last : {m_walker.walk(stop.body, goal, toleranceAt(roomLevel)), Manoeuvre{stop.body}}) {
        if (closeEnough(last)) {
            addStop(from, last, gapLevel);
            return true;
        }
    }
    return false;
}

bool Exploration::usable(Index from, const Manoeuvre& manoeuvre) {
    if (manoeuvre.leftWorld) {
        m_escapes.push_back({from, manoeuvre.body.position, *manoeuvre.leftWorld});
    }
    return manoeuvre.sound && (manoeuvre.body.position.cell.isIndoor() || !m_options.allowsOutdoors ||
                               m_options.allowsOutdoors(m_walker.feetOf(manoeuvre.body)));
}

Exploration::Reached Exploration::moveTo(Index from, const Vec3& point, std::size_t level) {
    constexpr float sameFloor = 0.5F;
    const Stop& start = m_stops[from];
    const float slack = level == 0 ? 3 * sameFloor : sameFloor;
    if (const auto known = stopAt(point, level, slack); known && regionOf(*known) == regionOf(from)) {
        return {known};
    }
    Manoeuvre move = m_walker.walk(start.body, point, toleranceAt(level), strideAt(level));
    if (!move.arrived) {
        const bool triesDrops = level == roomLevel || level == gapLevel;
        const bool ledge = triesDrops && move.sound && m_walker.atLedge(move, headingOf(point - start.feet));
        usable(from, move);
        // Hillsides have long outlines and no narrow gaps.
        const bool hillside = level >= gapLevel && !move.metThing && !start.body.position.cell.isIndoor();
        return {.blocked = !hillside, .ledge = ledge};
    }
    if (!usable(from, move)) {
        return {};
    }
    const std::size_t levelThere = std::max(level, openLevelIn(move.body.position.cell));
    const Vec3 end(Vec2(point), m_walker.feetOf(move.body).z);
    if (const auto known = stopAt(end, levelThere, sameFloor)) {
        if (regionOf(*known) != regionOf(from)) {
            connect(from, *known, move);
        }
        return {known};
    }
    const Index added = addStop(from, move, levelThere);
    m_lattice.emplace(latticeKey(end, levelThere), added);
    return {added};
}

void Exploration::spread(Index from) {
    Stop& stop = m_stops[from];
    const std::size_t level = stop.level;
    const Vec3 middle = nearestPoint(stop.feet, level);
    physics::InplaceList<Index, compass.size() + 1> neighbours;
    for (std::size_t direction = 0; direction < compass.size(); ++direction) {
        const Reached reached = moveTo(from, middle + compass.at(direction) * spacings.at(level), level);
        if (reached.stop) {
            neighbours.add(*reached.stop);
        }
        if (reached.blocked) {
            addDirection(stop.blocked, direction);
        }
        if (reached.ledge) {
            addDirection(stop.ledges, direction);
        }
    }
    if (const auto own = moveTo(from, middle, level).stop) {
        neighbours.add(*own);
    }
    const bool open = level <= openLevelIn(stop.body.position.cell);
    for (const Index next : neighbours) {
        if (open || stop.blocked != 0 || m_stops[next].level <= openLevelIn(m_stops[next].body.position.cell)) {
            enqueue(next, Work::Spread);
        }
    }
    if (const auto coarser = open ? std::nullopt : moveTo(from, nearestPoint(stop.feet, level - 1), level - 1).stop) {
        enqueue(*coarser, Work::Spread);
    }
    if (stop.blocked != 0 && level < finestLevel) {
        enqueue(from, Work::Refine);
    }
    if (stop.blocked != 0 && level == roomLevel) {
        enqueue(from, Work::Leap);
    }
    if (stop.ledges != 0) {
        enqueue(from, Work::Drop);
    }
}

/// Starts the next finer lattice right against each thing that was in the way.
void Exploration::refine(Index from) {
    const Stop& stop = m_stops[from];
    const std::size_t finer = stop.level + 1U;
    for (std::size_t direction = 0; direction < compass.size(); ++direction) {
        if (!hasDirection(stop.blocked, direction)) {
            continue;
        }
        const Vec3 point = nearestPoint(stop.feet, stop.level) + compass.at(direction) * spacings.at(stop.level);
        const Manoeuvre approach = m_walker.walk(stop.body, point, toleranceAt(finer), strideAt(finer));
        if (!usable(from, approach)) {
            continue;
        }
        const auto known = stopAt(m_walker.feetOf(approach.body), finer, toleranceAt(roomLevel));
        const bool outlined = known && m_stops[*known].blocked != 0 && regionOf(*known) == regionOf(from);
        if (!outlined) {
            enqueue(addStop(from, approach, finer), Work::Spread);
        }
    }
}

void Exploration::jumpFrom(Index from, Work work) {
    constexpr float runUp = 0.9F; // metres from a wall, so that the body is high up when it gets there
    const Stop& stop = m_stops[from];
    for (std::size_t direction = 0; direction < compass.size(); ++direction) {
        if (!hasDirection(work == Work::Drop ? stop.ledges : stop.blocked, direction)) {
            continue;
        }
        const Vec3 point = nearestPoint(stop.feet, stop.level) + compass.at(direction) * spacings.at(stop.level);
        const Vec3 ahead = glm::normalize(compass.at(direction));
        Manoeuvre approach = m_walker.walk(stop.body, point, toleranceAt(stop.level));
        const Vec3 rim = m_walker.feetOf(approach.body);
        std::span<const Jump> jumps = work == Work::Drop ? std::span<const Jump>(hopsDown) : leapsAcross;
        if (!hasDirection(stop.ledges, direction)) {
            approach = m_walker.walk(stop.body, rim - ahead * runUp, toleranceAt(stop.level));
            jumps = leapsUp;
        }
        for (const Jump& jump : approach.sound ? jumps : jumps.first(0)) {
            land(from, m_walker.jump(approach, headingOf(ahead), jump.speed, jump.height), rim, ahead);
        }
    }
}

void Exploration::land(Index from, const Manoeuvre& jump, const Vec3& rim, const Vec3& direction) {
    constexpr float noticeable = 0.3F;
    const Vec3 feet = m_walker.feetOf(jump.body);
    const bool gotOn = std::abs(feet.z - rim.z) > noticeable || glm::dot(feet - rim, direction) > noticeable;
    if (!usable(from, jump) || !gotOn) {
        return;
    }
    // Stops off the lattice are kept under a level of their own, so that jumps to and fro come to an end.
    const std::uint64_t key = latticeKey(feet * 2.0F, roomLevel) | std::uint64_t{1} << 63U;
    const auto [first, last] = m_lattice.equal_range(key);
    const auto earlier = std::find_if(
        first, last, [&](const auto& entry) { return std::abs(m_stops[entry.second].feet.z - feet.z) < noticeable; });
    if (earlier != last) {
        m_links.push_back({from, earlier->second});
        return;
    }
    const Index added = addStop(from, jump, roomLevel);
    m_lattice.emplace(key, added);
    enqueue(added, Work::Spread);
}

} // namespace ps::audit::routes
