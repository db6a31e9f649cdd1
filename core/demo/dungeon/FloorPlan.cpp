#include "core/demo/dungeon/FloorPlan.h"

#include "core/base/Error.h"
#include "core/demo/kit/Noise.h"

#include <algorithm>

namespace ps::demo {
namespace {

Compass wayBetween(const Spot& from, int x, int y) {
    if (from.x != x) {
        return from.x < x ? Compass::East : Compass::West;
    }
    return from.y < y ? Compass::North : Compass::South;
}

} // namespace

Compass turned(Compass way, int quarters) {
    return static_cast<Compass>((static_cast<int>(way) + quarters) % 4);
}

float bearingOf(Compass way) {
    return 90 * static_cast<float>(way);
}

Spot Spot::toward(Compass way, int steps) const {
    constexpr std::array east{0, 1, 0, -1};
    return {level, x + steps * east[static_cast<std::size_t>(way)],
            y + steps * east[static_cast<std::size_t>(turned(way, 1))]};
}

Vec3 Spot::centre() const {
    return Vec3(x, y, -level) * Vec3(baySide, baySide, flightsPerLevel * flightRise);
}

Bay& FloorPlan::dig(const Spot& spot) {
    if (!m_index.emplace(spot, m_bays.size()).second) {
        throw Error("two parts of a dungeon meet at ({}, {}) on level {}", spot.x, spot.y, spot.level);
    }
    return m_bays.emplace_back(Bay{spot, m_district});
}

void FloorPlan::hall(const Spot& southWest, int across, int along, Use use, float wallHeight) {
    const auto sideIf = [](bool inner) { return inner ? Side::Open : Side::Alcove; };
    for (int y = 0; y < along; ++y) {
        for (int x = 0; x < across; ++x) {
            Bay& bay = dig({southWest.level, southWest.x + x, southWest.y + y});
            bay.use = use;
            bay.wallHeight = wallHeight;
            bay.sides = {sideIf(y + 1 < along), sideIf(x + 1 < across), sideIf(y > 0), sideIf(x > 0)};
            bay.fromMiddle = {0, x - across / 2, y - along / 2};
        }
    }
}

void FloorPlan::connect(const Spot& from, Compass way) {
    for (const Spot& spot : {from, from.toward(way)}) {
        Bay& bay = m_index.contains(spot) ? bayAt(spot) : dig(spot);
        bay.side(spot == from ? way : turned(way, 2)) = bay.inHall() ? Side::Archway : Side::Open;
    }
}

void FloorPlan::passage(const Spot& start, const std::vector<std::pair<int, int>>& turns) {
    Spot here = start;
    for (const auto& [x, y] : turns) {
        while (here.x != x || here.y != y) {
            const Compass way = wayBetween(here, x, y);
            connect(here, way);
            here = here.toward(way);
        }
    }
}

void FloorPlan::stairs(const Spot& top, Compass way) {
    const Spot below{top.level + 1, top.x, top.y};
    for (int flight = 1; flight <= flightsPerLevel; ++flight) {
        m_index.emplace(top.toward(way, flight), m_bays.size());
        Bay& bay = dig(below.toward(way, flight));
        bay.use = Use::Stairs;
        bay.uphill = turned(way, 2);
        bay.lift = flightRise * static_cast<float>(flightsPerLevel - flight);
    }
    connect(top, way);
    connect(below.toward(way, flightsPerLevel), way);
}

void FloorPlan::doorway(const Spot& spot, Compass way) {
    bayAt(spot).side(way) = Side::Doorway;
    bayAt(spot.toward(way)).side(turned(way, 2)) = Side::Doorway;
}

void FloorPlan::warren(const Spot& southWest, const Spot& northEast, std::size_t total) {
    const auto inside = [&](const Spot& spot) {
        return spot.level == southWest.level && spot.x >= southWest.x && spot.x <= northEast.x &&
               spot.y >= southWest.y && spot.y <= northEast.y;
    };
    std::vector<Spot> passages;
    for (const Bay& bay : m_bays) {
        if (bay.use == Use::Passage && inside(bay.spot)) {
            passages.push_back(bay.spot);
        }
    }
    Dice dice(60);
    for (std::size_t tries = 0; m_bays.size() < total; ++tries) {
        if (tries > 100 * total) {
            throw Error("a warren has no room for {} bays", total);
        }
        Spot here = passages[dice.below(static_cast<int>(passages.size()))];
        Compass way = allWays[dice.below(4)];
        for (int run = 0; run < 9 && m_bays.size() < total; ++run) {
            if (!inside(here.toward(way)) || m_index.contains(here.toward(way))) {
                break;
            }
            connect(here, way);
            here = passages.emplace_back(here.toward(way));
            way = dice.below(3) == 0 ? turned(way, 1 + 2 * dice.below(2)) : way;
        }
    }
    for (const Spot& spot : passages) {
        if (dice.below(2) == 0) {
            std::ranges::replace(bayAt(spot).sides, Side::Wall, Side::Alcove);
        }
    }
}

void FloorPlan::renumber(const Spot& spot, std::uint16_t number) {
    const std::size_t from = m_index.at(spot);
    const std::size_t to = number - CellId::firstIndoor;
    std::swap(m_bays[from], m_bays.at(to));
    for (auto& [listed, index] : m_index) {
        if (index == from || index == to) {
            index = from + to - index;
        }
    }
}

CellId FloorPlan::cellAt(const Spot& spot) const {
    return {m_block, static_cast<std::uint16_t>(CellId::firstIndoor + m_index.at(spot))};
}

Position FloorPlan::positionAt(const Spot& spot, float heading, const Vec2& offset) const {
    return {cellAt(spot), {spot.centre() + Vec3(offset, 0.005F), facing(heading)}};
}

} // namespace ps::demo
