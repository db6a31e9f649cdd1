#include "tests/core/physics/Course.h"

#include "core/dat/GameData.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/kit/Land.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/kit/Site.h"
#include "core/world/LandblockBuilder.h"

namespace ps::test {
namespace {

using demo::at;
using demo::upright;

void addCourseDungeon(demo::RecordFactory& factory, const demo::Material& stone) {
    const auto room = [&] { return demo::boxRoom({{-5, -5, 0}, {5, 5, 6}}, stone, stone, stone); };
    const auto door = [](float y) { return upright({-1, y, 0}, {1, y, 0}, 2.6F); };
    const auto wall = [](float x) { return upright({x, -5, 0}, {x, 5, 0}, 6); };
    const auto block = [&](const Box& box) { return factory.prop({demo::Mesh().box(box, stone)}); };
    demo::Site site(Course::dungeon);
    site.addCell(addStructure(factory, room().open(wall(5)).open(door(5))), at({10, -30, 0}));
    site.addCell(addStructure(factory, room().open(wall(-5))), at({20, -30, 0}));
    site.addCell(addStructure(factory, demo::reveal(door(0), {0, 0.5F, 0}, stone)), at({10, -25, 0}));
    site.addCell(addStructure(factory, room().open(door(-5))), at({10, -19.5F, 0}));
    site.place(Course::hall, block({{0, 0, 0}, {3, 3, 2}}), at({5, -28, 0}));
    site.place(Course::hall, block({{0, -0.5F, 0}, {6, 0.5F, 1.5F}}), at({13, -33, 0}));
    site.place(Course::closet, block({{-2, -0.5F, 0}, {2, 0, 4.4F}}), at({10, -14.5F, 0}));
    site.place(Course::annex, block({{-1, -1, 0}, {1, 1, 0.4F}}), at({22, -28, 0}));
    const demo::Prop post{demo::Mesh().lathe({{0.5F, 0}, {0.5F, 1}}, 6, stone), {{Vec3(0), 0.5F, 1}}};
    site.place(Course::annex, factory.prop(post), at({18, -28, 0}));
    site.records().addTo(factory);
}

void addCourseLand(demo::RecordFactory& factory, const demo::Material& stone) {
    const auto land = [](std::uint8_t height, std::uint8_t type) {
        return demo::LandPoint{height, dat::TerrainPoint::of(type)};
    };
    addTerrain(factory, Course::meadow, [&](int east, int) { return land(east == 0 ? 30 : 5, 1); });
    addTerrain(factory, Course::field, [&](int, int) { return land(5, 1); });
    addTerrain(factory, Course::sea, [&](int, int) { return land(5, 16); });

    const auto door = [](float y) { return upright({-1, y, 0}, {1, y, 0}, 2.6F); };
    const Frame hut = at({84, 84, 10});
    demo::Site site(Course::meadow);
    site.addBuilding(factory, demo::Enclosure{demo::Mesh().box({{-4, -4, 0}, {4, 4, 4}}, stone)}.open(door(-4)), hut);
    site.addCell(addStructure(factory, demo::reveal(door(-4), {0, 0.5F, 0}, stone)), hut, demo::Exposure::SeenOutside);
    auto room = demo::boxRoom({{-3.5F, -3.5F, 0}, {3.5F, 3.5F, 3.5F}}, stone, stone, stone);
    site.addCell(addStructure(factory, room.open(door(-3.5F))), hut, demo::Exposure::SeenOutside);

    const demo::Mesh rock = demo::Mesh().box({Vec3(-1), Vec3(1)}, stone).as(demo::Role::Drawn);
    dat::Setup boulder = demo::setupOf({factory.model(rock)}, {Frame{}}, rock.bounds());
    boulder.spheres = {{{0, 0, 0.5F}, 1}};
    site.placeOutdoors(factory.add(boulder), at({130, 84, 10}));
    site.records().addTo(factory);
}

} // namespace

Course::Course(CellId lostCell) {
    demo::RecordFactory factory;
    const demo::Material stone = factory.tint({0.5F, 0.5F, 0.5F});
    factory.add(demo::plainRegion(factory));
    demo::addFigures(factory);
    addCourseDungeon(factory, stone);
    addCourseLand(factory, stone);
    factory.data().remove(dat::FileKind::Cell, lostCell.record());
    factory.data().write(m_folder.path());

    m_assets = std::make_shared<world::Assets>(std::make_shared<dat::GameData>(m_folder.path()));
    for (const LandblockId block : {dungeon, meadow, field, sea}) {
        m_world.commit(block, world::LandblockBuilder(*m_assets, block).publish());
    }
}

} // namespace ps::test
