#include "tests/support/TestWorld.h"

#include "core/dat/GameData.h"
#include "core/demo/kit/Land.h"
#include "core/world/Places.h"

namespace ps::test {
namespace {

demo::Material addRegionAndStone(demo::RecordFactory& factory) {
    factory.add(demo::plainRegion(factory));
    return factory.tint({0.6F, 0.6F, 0.6F});
}

} // namespace

TestWorld::TestWorld() : m_stone(addRegionAndStone(m_factory)), m_kit(m_factory, {m_stone, m_stone, m_stone}) {}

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

demo::Site TestWorld::corridor(LandblockId block, int length, const Vec3& origin) {
    return rooms(block, {std::string(length, '#')}, origin);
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
