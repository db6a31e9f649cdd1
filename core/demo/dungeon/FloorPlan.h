#pragma once

#include "core/base/Position.h"

#include <array>
#include <map>
#include <vector>

namespace ps::demo {

constexpr float baySide = 6;
constexpr int flightsPerLevel = 3;
constexpr float flightRise = 3;

enum class Compass { North, East, South, West };
inline constexpr std::array allWays{Compass::North, Compass::East, Compass::South, Compass::West};

Compass turned(Compass way, int quarters);
float bearingOf(Compass way);

/// A square of a dungeon's grid.
struct Spot {
    int level = 0; ///< Counted downward.
    int x = 0;
    int y = 0;

    Spot toward(Compass way, int steps = 1) const;
    Vec3 centre() const;
    auto operator<=>(const Spot&) const = default;
};

/// Says what a part of a dungeon is built of and lit by.
enum class District { Keep, Barracks, Library, Cisterns, Forge, Catacombs, Sanctum };

/// Says how a bay is furnished.
enum class Use {
    Passage,
    Stairs,
    Chamber,
    Store,
    Dormitory,
    Refectory,
    GreatHall,
    Study,
    Chapel,
    Reservoir,
    Smithy,
    Crypt,
    Shrine
};

enum class Side {
    Wall,    ///< Flush with the vault.
    Alcove,  ///< A recess under the arch.
    Open,    ///< The whole arch.
    Archway, ///< An alcove with a passage's arch in it.
    Doorway, ///< An alcove with room for a door.
};

/// One cell: a vaulted square of a hall or passage, or a flight of stairs.
struct Bay {
    Spot spot;
    District district = District::Keep;
    Use use = Use::Passage;
    float wallHeight = 0;        ///< Up to where a hall's vault springs.
    std::array<Side, 4> sides{}; ///< By Compass.
    Spot fromMiddle;             ///< Its offset in its hall.
    Compass uphill = Compass::North;
    float lift = 0; ///< Of a flight's foot above the spot's floor.

    bool inHall() const { return use != Use::Passage && use != Use::Stairs; }
    bool carpeted() const {
        return fromMiddle.x == 0 && (use == Use::Chamber || use == Use::GreatHall || use == Use::Chapel);
    }
    Side side(Compass way) const { return sides[static_cast<std::size_t>(way)]; }
    Side& side(Compass way) { return sides[static_cast<std::size_t>(way)]; }
};

/// Where a dungeon's halls, passages and stairs are. Each bay becomes a cell, numbered in the order of digging.
class FloorPlan {
public:
    explicit FloorPlan(LandblockId block) : m_block(block) {}

    /// What follows is dug in this district.
    void enter(District district) { m_district = district; }

    void hall(const Spot& southWest, int across, int along, Use use, float wallHeight);

    /// Digs from `start` in straight runs through each (x, y) in turn, opening whatever it meets.
    void passage(const Spot& start, const std::vector<std::pair<int, int>>& turns);

    /// Leads from a bay down to a landing on the next level, four spots away.
    void stairs(const Spot& top, Compass way);

    /// Narrows an opening between a hall and a passage so that it takes a door.
    void doorway(const Spot& spot, Compass way);

    /// Digs winding passages off those that lie between two corners of a level, until the plan has `total` bays.
    void warren(const Spot& southWest, const Spot& northEast, std::size_t total);

    /// Swaps cell numbers so that the bay at `spot` has that one.
    void renumber(const Spot& spot, std::uint16_t number);

    LandblockId block() const { return m_block; }
    const std::vector<Bay>& bays() const { return m_bays; }
    CellId cellAt(const Spot& spot) const;

    /// On the floor, `offset` from the middle of a bay.
    Position positionAt(const Spot& spot, float heading, const Vec2& offset = Vec2(0)) const;

private:
    Bay& dig(const Spot& spot);
    Bay& bayAt(const Spot& spot) { return m_bays[m_index.at(spot)]; }
    void connect(const Spot& from, Compass way);

    LandblockId m_block;
    District m_district = District::Keep;
    std::vector<Bay> m_bays;
    std::map<Spot, std::size_t> m_index; ///< Stairs are listed on both of their levels.
};

} // namespace ps::demo
