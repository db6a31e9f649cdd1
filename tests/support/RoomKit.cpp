#include "tests/support/RoomKit.h"

#include <random>

namespace ps::test {

demo::Enclosure RoomKit::wallsOf(const Box& box) const {
    return demo::boxRoom(box, m_look.walls, m_look.floor, m_look.ceiling);
}

demo::SharedStructure RoomKit::room(unsigned openSides) {
    constexpr float half = roomSide / 2;
    demo::SharedStructure& structure = m_rooms.at(openSides);
    if (!structure) {
        demo::Enclosure walls = wallsOf({{-half, -half, 0}, {half, half, roomHeight}});
        const std::array<Vec3, 4> corners{{{-half, half, 0}, {half, half, 0}, {half, -half, 0}, {-half, -half, 0}}};
        for (unsigned side = 0; side < 4; ++side) {
            if ((openSides >> side & 1) != 0) {
                walls.open(demo::upright(corners[side], corners[(side + 1) % 4], roomHeight));
            }
        }
        if (m_look.gridStep > 0) {
            walls.mesh = walls.mesh.subdivided(m_look.gridStep);
        }
        structure = demo::addStructure(m_factory, walls);
    }
    return structure;
}

demo::Site RoomKit::rooms(LandblockId block, const std::vector<std::string>& plan, const Vec3& origin) {
    const auto has = [&](std::size_t column, std::size_t row) {
        return row < plan.size() && column < plan[row].size() && plan[row][column] == '#' ? 1U : 0U;
    };
    demo::Site site(block);
    for (std::size_t row = 0; row < plan.size(); ++row) {
        for (std::size_t column = 0; column < plan[row].size(); ++column) {
            if (has(column, row) != 0) {
                site.addCell(room(has(column, row + 1) | has(column + 1, row) << 1 | has(column, row - 1) << 2 |
                                  has(column - 1, row) << 3),
                             {origin + Vec3(column, row, 0) * roomSide});
            }
        }
    }
    return site;
}

CellId RoomKit::addHouse(demo::Site& site, const Frame& frame) {
    const Box box{{-4, -4, 0}, {4, 4, 3}};
    const demo::Outline door = demo::upright({-1, 4, 0}, {1, 4, 0}, 2.5F);
    demo::Enclosure shell;
    shell.mesh.box(box, m_look.walls);
    site.addBuilding(m_factory, shell.open(door), frame);
    return site.addCell(demo::addStructure(m_factory, wallsOf(box).open(door)), frame, demo::Exposure::SeenOutside);
}

std::vector<std::string> mazePlan(std::size_t side) {
    std::mt19937 random(1);
    std::vector plan(2 * side, std::string(2 * side, ' '));
    for (std::size_t row = 0; row < 2 * side; row += 2) {
        for (std::size_t column = 0; column < 2 * side; column += 2) {
            plan[row][column] = '#';
            if (column > 0 && (row == 0 || random() % 2 == 0)) {
                plan[row][column - 1] = '#';
            } else if (row > 0) {
                plan[row - 1][column] = '#';
            }
        }
    }
    return plan;
}

} // namespace ps::test
