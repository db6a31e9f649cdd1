#include "tests/core/physics/Course.h"

#include "core/dat/GameData.h"
#include "core/sandbox/figures/Figures.h"
#include "core/sandbox/kit/Land.h"
#include "core/sandbox/kit/Site.h"
#include "core/sandbox/kit/Workshop.h"
#include "core/world/LandblockBuilder.h"

namespace ps::test {
namespace {

using sandbox::at;
using sandbox::upright;

void addCourseDungeon(sandbox::Workshop& workshop, const sandbox::Material& stone) {
    const auto room = [&] { return sandbox::boxRoom({{-5, -5, 0}, {5, 5, 6}}, stone, stone, stone); };
    const auto door = [](float y) { return upright({-1, y, 0}, {1, y, 0}, 2.6F); };
    const auto wall = [](float x) { return upright({x, -5, 0}, {x, 5, 0}, 6); };
    const auto block = [&](const Box& box) { return workshop.prop({sandbox::Mesh().box(box, stone)}); };
    sandbox::Site site(Course::dungeon);
    site.addCell(addStructure(workshop, room().open(wall(5)).open(door(5))), at({10, -30, 0}));
    site.addCell(addStructure(workshop, room().open(wall(-5))), at({20, -30, 0}));
    site.addCell(addStructure(workshop, sandbox::reveal(door(0), {0, 0.5F, 0}, stone)), at({10, -25, 0}));
    site.addCell(addStructure(workshop, room().open(door(-5))), at({10, -19.5F, 0}));
    site.place(Course::hall, block({{0, 0, 0}, {3, 3, 2}}), at({5, -28, 0}));
    site.place(Course::hall, block({{0, -0.5F, 0}, {6, 0.5F, 1.5F}}), at({13, -33, 0}));
    site.place(Course::closet, block({{-2, -0.5F, 0}, {2, 0, 4.4F}}), at({10, -14.5F, 0}));
    site.place(Course::annex, block({{-1, -1, 0}, {1, 1, 0.4F}}), at({22, -28, 0}));
    const sandbox::Prop post{sandbox::Mesh().lathe({{0.5F, 0}, {0.5F, 1}}, 6, stone), {{Vec3(0), 0.5F, 1}}};
    site.place(Course::annex, workshop.prop(post), at({18, -28, 0}));
    site.records().addTo(workshop);
}

void addCourseLand(sandbox::Workshop& workshop, const sandbox::Material& stone) {
    const auto land = [](std::uint8_t height, std::uint8_t type) {
        return sandbox::LandPoint{height, dat::TerrainPoint::of(type)};
    };
    addTerrain(workshop, Course::meadow, [&](int east, int) { return land(east == 0 ? 30 : 5, 1); });
    addTerrain(workshop, Course::field, [&](int, int) { return land(5, 1); });
    addTerrain(workshop, Course::sea, [&](int, int) { return land(5, 16); });

    const auto door = [](float y) { return upright({-1, y, 0}, {1, y, 0}, 2.6F); };
    const Frame hut = at({84, 84, 10});
    sandbox::Site site(Course::meadow);
    site.addBuilding(workshop, sandbox::Enclosure{sandbox::Mesh().box({{-4, -4, 0}, {4, 4, 4}}, stone)}.open(door(-4)),
                     hut);
    site.addCell(addStructure(workshop, sandbox::reveal(door(-4), {0, 0.5F, 0}, stone)), hut,
                 sandbox::Exposure::SeenOutside);
    auto room = sandbox::boxRoom({{-3.5F, -3.5F, 0}, {3.5F, 3.5F, 3.5F}}, stone, stone, stone);
    site.addCell(addStructure(workshop, room.open(door(-3.5F))), hut, sandbox::Exposure::SeenOutside);

    const sandbox::Mesh rock = sandbox::Mesh().box({Vec3(-1), Vec3(1)}, stone).as(sandbox::Role::Drawn);
    dat::Setup boulder = sandbox::setupOf({workshop.model(rock)}, {Frame{}}, rock.bounds());
    boulder.spheres = {{{0, 0, 0.5F}, 1}};
    site.placeOutdoors(workshop.add(boulder), at({130, 84, 10}));
    site.records().addTo(workshop);
}

} // namespace

Course::Course(CellId lostCell) {
    sandbox::Workshop workshop;
    const sandbox::Material stone = workshop.tint({0.5F, 0.5F, 0.5F});
    workshop.add(sandbox::plainRegion(workshop));
    sandbox::addFigures(workshop);
    addCourseDungeon(workshop, stone);
    addCourseLand(workshop, stone);
    workshop.data().remove(dat::FileKind::Cell, lostCell.record());
    workshop.data().write(m_folder.path());

    m_assets = std::make_shared<world::Assets>(std::make_shared<dat::GameData>(m_folder.path()));
    for (const LandblockId block : {dungeon, meadow, field, sea}) {
        m_world.commit(block, world::LandblockBuilder(*m_assets, block).publish());
    }
}

} // namespace ps::test
