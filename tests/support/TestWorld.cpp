#include "tests/support/TestWorld.h"

#include "core/dat/GameData.h"
#include "core/demo/kit/Land.h"
#include "core/world/Places.h"

namespace ps::test {

TestWorld::TestWorld() {
    m_factory.add(demo::plainRegion(m_factory));
    m_stone = m_factory.tint({0.6F, 0.6F, 0.6F});
}

void TestWorld::addLand(LandblockId centre, int radius) {
    constexpr demo::LandPoint grass{static_cast<std::uint8_t>(landHeight / 2), dat::TerrainPoint::of(1)};
    for (int east = -radius; east <= radius; ++east) {
        for (int north = -radius; north <= radius; ++north) {
            if (const auto id = centre.neighbour(east, north)) {
                demo::addTerrain(m_factory, *id, [&](int, int) { return grass; });
            }
        }
    }
}

demo::SharedStructure TestWorld::room(unsigned openSides) {
    constexpr float half = roomSide / 2;
    demo::SharedStructure& structure = m_rooms.at(openSides);
    if (!structure) {
        demo::Enclosure walls = demo::boxRoom({{-half, -half, 0}, {half, half, roomHeight}}, m_stone, m_stone, m_stone);
        const std::array<Vec3, 4> corners{{{-half, half, 0}, {half, half, 0}, {half, -half, 0}, {-half, -half, 0}}};
        for (unsigned side = 0; side < 4; ++side) {
            if ((openSides >> side & 1) != 0) {
                walls.open(demo::upright(corners[side], corners[(side + 1) % 4], roomHeight));
            }
        }
        structure = demo::addStructure(m_factory, walls);
    }
    return structure;
}

demo::Site TestWorld::rooms(LandblockId block, const std::vector<std::string>& plan, const Vec3& origin) {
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

demo::Site TestWorld::corridor(LandblockId block, int length, const Vec3& origin) {
    return rooms(block, {std::string(length, '#')}, origin);
}

CellId TestWorld::addHouse(demo::Site& site, const Frame& frame) {
    const Box box{{-4, -4, 0}, {4, 4, 3}};
    const demo::Outline door = demo::upright({-1, 4, 0}, {1, 4, 0}, 2.5F);
    demo::Enclosure shell;
    shell.mesh.box(box, m_stone);
    site.addBuilding(m_factory, shell.open(door), frame);
    return site.addCell(demo::addStructure(m_factory, demo::boxRoom(box, m_stone, m_stone, m_stone).open(door)), frame,
                        demo::Exposure::SeenOutside);
}

DataId TestWorld::block(const Box& box) {
    return m_factory.model(demo::Mesh().box(box, m_stone));
}

const QString& TestWorld::folder() {
    if (m_folder.isEmpty()) {
        m_folder = m_directory.path();
        m_factory.data().write(m_folder);
    }
    return m_folder;
}

const std::shared_ptr<const world::Assets>& TestWorld::assets() {
    if (!m_assets) {
        m_assets = std::make_shared<const world::Assets>(std::make_shared<const dat::GameData>(folder()));
    }
    return m_assets;
}

world::World TestWorld::load(LandblockId block) {
    world::World world;
    world::loadAround(world, *assets(), block);
    return world;
}

} // namespace ps::test
