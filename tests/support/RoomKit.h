#pragma once

#include "core/demo/kit/RecordFactory.h"
#include "core/demo/kit/Site.h"

namespace ps::test {

/// Square rooms and plain houses of one look.
class RoomKit {
public:
    static constexpr float roomSide = 10;
    static constexpr float roomHeight = 4;

    struct Look {
        demo::Material walls;
        demo::Material floor;
        demo::Material ceiling;
        float gridStep = 0; ///< Metres between the corners of a room's faces. Zero leaves them whole.
    };

    /// The factory must outlive it.
    RoomKit(demo::RecordFactory& factory, const Look& look) : m_factory(factory), m_look(look) {}

    /// Square rooms, with no wall between neighbours. `plan` has a line for each row, southmost first, with '#' for a
    /// room; cells are numbered in that order. The floor of the room in column c and row r has its middle at
    /// `origin` + (10 c, 10 r, 0).
    demo::Site rooms(LandblockId block, const std::vector<std::string>& plan, const Vec3& origin = Vec3(0));

    /// A building of one room, 8 m square and 3 m high, with a doorway 2 m wide in the middle of its front (+Y) wall.
    /// `frame` is at the middle of its floor.
    CellId addHouse(demo::Site& site, const Frame& frame);

private:
    /// `openSides` has a bit for north, east, south and west.
    demo::SharedStructure room(unsigned openSides);
    demo::Enclosure wallsOf(const Box& box) const;

    demo::RecordFactory& m_factory;
    Look m_look;
    std::array<demo::SharedStructure, 16> m_rooms;
};

/// A plan for RoomKit::rooms(): a maze of 2 x `side` x `side` rooms less one, whose first row is one corridor.
std::vector<std::string> mazePlan(std::size_t side);

} // namespace ps::test
