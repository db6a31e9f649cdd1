#include "core/audit/Audit.h"
#include "core/demo/kit/Land.h"
#include "core/visibility/PortalWalker.h"
#include "core/world/Places.h"
#include "tests/support/ConformanceKit.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"
#include "tests/views/render/Pictures.h"

#include <random>

namespace ps::test {

/// What the portal walk lets through, as it is drawn.
class CullingPictureTest : public QObject {
    Q_OBJECT

    static constexpr auto stone = "#999999";
    static constexpr auto grass = "#40a040";
    static constexpr CellId cell(int index) { return {pictureBlock, static_cast<std::uint16_t>(0x100 + index)}; }

    /// A house at (60, 60) with a door to the north and a red floor 2 m below the ground.
    static void addSunkenHouse(TestWorld& made) {
        const demo::Outline door = demo::upright({-1, 4, 0}, {1, 4, 0}, 2.5F);
        demo::Enclosure shell;
        shell.mesh.box({{-4, -4, 0}, {4, 4, 3}}, made.stone());
        demo::Enclosure room =
            demo::boxRoom({{-4, -4, -2}, {4, 4, 3}}, made.stone(), made.factory().tint({1, 0, 0}), made.stone());
        const Frame frame{{60, 60, TestWorld::landHeight}};
        demo::Site site(pictureBlock);
        site.addBuilding(made.factory(), shell.open(door), frame);
        site.addCell(demo::addStructure(made.factory(), room.open(door)), frame, demo::Exposure::SeenOutside);
        made.addLand(pictureBlock);
        made.add(site);
    }

    /// Where a corner of one polygon lies on the edge of another, a lone pixel can fall between the two and show
    /// the void, or whatever is drawn behind the wall. This takes such pixels from `other`.
    static QImage withPinholesFrom(QImage image, const QImage& other) {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QRect around(x - 1, y - 1, 3, 3);
                if (image.pixel(x, y) == qRgb(0, 0, 0) &&
                    differingPixels(image.copy(around), other.copy(around)) == 1) {
                    image.setPixel(x, y, other.pixel(x, y));
                }
            }
        }
        return image;
    }

    /// The pose of each visible-list-missing finding looks different with the stored list and without it.
    static void checkHoles(const std::shared_ptr<const dat::GameData>& data, const std::vector<LandblockId>& blocks) {
        constexpr QSize size(640, 480);
        const auto assets = std::make_shared<const world::Assets>(data);
        audit::Findings holes = audit::auditLandblocks(*assets, blocks).findings;
        std::erase_if(holes, [](const auto& each) { return each.kind != audit::FindingKind::VisibleListMissing; });
        QVERIFY(!holes.empty());
        render::Offscreen offscreen(assets);
        visibility::PortalWalker walker;
        for (const audit::Finding& hole : holes) {
            world::World world;
            world::loadAround(world, *assets, hole.landblock);
            const auto draw = [&](bool useStoredList) {
                const visibility::Sight& sight = walker.walk(world, {hole.eye}, {useStoredList});
                return offscreen.picture(world, {.camera = {hole.eye}, .sight = &sight}, size);
            };
            QVERIFY2(differingPixels(draw(true), draw(false)) > 0, hole.message.c_str());
        }
    }

private slots:
    void roomsAKilometreFromTheirLandblockAreDrawnAtEveryHeading() {
        TestWorld made;
        made.add(made.rooms(pictureBlock, {"###", "###", "###"}, {730, -720, 0}));
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        QImage allStone(pictureSize, QImage::Format_RGB32);
        allStone.fill(QColor(stone));
        for (int heading = 0; heading < 360; heading += 30) {
            const render::Scene scene = plainScene(cell(4), {740, -710, 2}, static_cast<float>(heading));
            QCOMPARE(differingPixels(snap(offscreen, world, scene).image, allStone), 0);
        }
    }

    void aViewThrough300DoorwaysHasNoHole() {
        TestWorld made;
        made.add(made.corridor(pictureBlock, 302));
        render::Scene scene = plainScene(cell(0), {0, 0, 2}, 90);
        scene.camera.fieldOfView = 1;
        scene.cellTints[cell(301)] = {255, 0, 0, 255};
        render::Offscreen offscreen(made.assets());
        const Snap picture = snap(offscreen, made.load(pictureBlock), scene);
        PS_VERIFY_COLOUR(picture.at({3015, 0, 2}), "#ff0000");
        QCOMPARE(offscreen.renderer().statistics().cells, 302U);
        QVERIFY(offscreen.renderer().statistics().drawCalls < 10);
    }

    void whatJutsInFromACellOutOfViewIsDrawn() {
        TestWorld made;
        const DataId beam =
            made.factory().model(demo::Mesh().box({{0, -0.5F, 0}, {10, 0.5F, 1}}, made.factory().tint({0, 0, 1})));
        demo::Site site = made.corridor(pictureBlock, 2);
        site.place(cell(0), beam, {{3, 2, 1}});
        made.add(site);
        render::Scene scene = plainScene(cell(1), {6, 0, 2}, 90);
        scene.objects = {{made.assets()->model(beam), {cell(0), {{3, -2, 1}}}}};

        const Snap picture = snap(made, scene);
        PS_VERIFY_COLOUR(picture.at({12, 1.5F, 1.5F}), "#0000ff");
        PS_VERIFY_COLOUR(picture.at({12, -1.5F, 1.5F}), "#0000ff");
    }

    void anObjectIsDrawnTwoCellsFromItsOwn() {
        TestWorld made;
        const DataId cube = cubeOf(made, made.factory().tint({0, 0, 1}));
        const DataId beam = made.factory().add(dat::Setup{
            .parts = {cube}, .scales = {{20, 1, 1}}, .placements = {{dat::Placement::resting, {{Frame{{10, 0, 0}}}}}}});
        made.add(made.corridor(pictureBlock, 3));
        render::Scene scene = plainScene(cell(2), {16, 0, 2}, 90);
        scene.objects = {{made.assets()->model(beam), {cell(0), {{3, 2, 2}}}}};
        const Snap picture = snap(made, scene);
        PS_VERIFY_COLOUR(picture.at({22, 1.5F, 2}), "#0000ff");
    }

    void aDoorHingedOutdoorsIsDrawnInTheRoomThatItSwingsInto_data() {
        QTest::addColumn<float>("y");
        QTest::newRow("in the same landblock") << 60.0F;
        QTest::newRow("in the next landblock") << 188.0F;
    }
    void aDoorHingedOutdoorsIsDrawnInTheRoomThatItSwingsInto() {
        QFETCH(float, y);
        TestWorld made;
        const DataId leaf =
            made.factory().model(demo::Mesh().box({{0, -3, 0}, {0.1F, 0, 2.4F}}, made.factory().tint({0, 0, 1})));
        made.addLand(pictureBlock, 1);
        demo::Site site(pictureBlock);
        const CellId room = made.addHouse(site, demo::at({60, y, 20}));
        made.add(site);
        const world::World world = made.load(pictureBlock);
        render::Scene scene = plainScene(room, {60, y + 3.5F, 21.5F}, 180);
        const Position hinge = world.locate({room, {{60.5F, y + 4.05F, 20.01F}}}).value();
        QVERIFY(hinge.cell.isOutdoor());
        scene.objects = {{made.assets()->model(leaf), hinge}};
        render::Offscreen offscreen(made.assets());
        const Snap picture = snap(offscreen, world, scene);
        PS_VERIFY_COLOUR(picture.at({60.5F, y + 1.5F, 21.5F}), "#0000ff");
    }

    void aDungeonsLandblockHasGroundFromOutdoorsAndNoneFromWithin() {
        TestWorld made;
        made.add(made.corridor(pictureBlock, 1, {96, 96, -2}));
        demo::addTerrain(made.factory(), pictureBlock,
                         [](int, int) { return demo::LandPoint{0, dat::TerrainPoint::of(1)}; });
        const world::World world = made.load(pictureBlock);
        QVERIFY(world.landblock(pictureBlock)->sealed);
        render::Offscreen offscreen(made.assets());
        for (const bool outdoors : {false, true, false}) {
            const render::Scene scene = outdoors ? plainScene(CellId::land(pictureBlock, 4, 4), {96, 96, 30}, 0, -89)
                                                 : plainScene(cell(0), {96, 96, 1}, 0, -89);
            PS_VERIFY_COLOUR(snap(offscreen, world, scene).at({96, 96, 0}), outdoors ? grass : stone);
        }
    }

    void fromACellThatIsNotSeenOutsideAnExitShowsNoLand() {
        TestWorld made;
        made.addLand(pictureBlock);
        demo::Site site(pictureBlock);
        const CellId room = made.addHouse(site, demo::at({60, 60, 20}));
        demo::SiteRecords records = site.records();
        records.cell(room).flags &= ~std::uint32_t{dat::EnvCell::SeenOutside};
        made.add(records);
        const Snap picture = snap(made, plainScene(room, {60, 60, 21.5F}, 0));
        PS_VERIFY_COLOUR(picture.at({60, 70, 20}), "#000000");
    }

    void terrainDoesNotCoverACellar() {
        TestWorld made;
        addSunkenHouse(made);
        const Snap lookingIn = snap(made, plainScene(CellId::land(pictureBlock, 2, 2), {60, 67, 22}, 180, -25));
        PS_VERIFY_COLOUR(lookingIn.at({60, 58, 18}), "#ff0000");
        PS_VERIFY_COLOUR(lookingIn.at({60, 64.5F, 20}), grass);

        const Snap lookingOut = snap(made, plainScene(cell(0), {60, 57, 22}, 0, -20));
        PS_VERIFY_COLOUR(lookingOut.at({60, 62, 18}), "#ff0000");
        PS_VERIFY_COLOUR(lookingOut.at({60, 70, 20}), grass);
    }

    void aDoorwayNearerThanTheNearPlaneStillCounts() {
        TestWorld made;
        addSunkenHouse(made);
        const Snap picture = snap(made, plainScene(CellId::land(pictureBlock, 2, 2), {60, 64.02F, 22}, 180, -40));
        PS_VERIFY_COLOUR(picture.at({60, 59, 18}), "#ff0000");
    }

    void oneHouseIsSeenIntoFromAnother() {
        TestWorld made;
        made.addLand(pictureBlock);
        demo::Site site(pictureBlock);
        const CellId home = made.addHouse(site, demo::at({60, 66, 20}));
        const CellId other = made.addHouse(site, demo::at({60, 78, 20}, 180));
        made.add(site);
        render::Scene scene = plainScene(home, {60, 68, 21.5F}, 0);
        scene.cellTints = {{home, {255, 0, 0, 255}}, {other, {0, 0, 255, 255}}};

        const Snap picture = snap(made, scene);
        PS_VERIFY_COLOUR(picture.at({61.3F, 70, 21.5F}), "#ff0000");
        PS_VERIFY_COLOUR(picture.at({60, 73, 20}), grass);
        PS_VERIFY_COLOUR(picture.at({62, 74, 21.5F}), stone);
        PS_VERIFY_COLOUR(picture.at({60, 82, 21.5F}), "#0000ff");
    }

    void aFrozenEyeDecidesWhatAnotherCameraSees() {
        TestWorld made;
        const DataId cube = cubeOf(made, made.factory().tint({0, 0, 1}));
        made.add(made.corridor(pictureBlock, 3));
        const world::World world = made.load(pictureBlock);
        visibility::PortalWalker walker;
        render::Scene scene = plainScene(cell(1), {10, 0, 30}, 0, -90);
        scene.sight = &walker.walk(world, {{cell(1), {{10, 0, 2}, facing(90)}}});
        scene.objects = {{made.assets()->model(cube), {cell(0), {{0, 3, 1}}}}};

        render::Offscreen offscreen(made.assets());
        const Snap frozen{offscreen.picture(world, scene, pictureSize), scene.camera};
        PS_VERIFY_COLOUR(frozen.at({20, 0, 0}), stone);
        PS_VERIFY_COLOUR(frozen.at({0, 0, 0}), "#000000");
        PS_VERIFY_COLOUR(frozen.at({0, 3, 1}), "#000000");

        scene.options.everyCell = true;
        const Snap whole{offscreen.picture(world, scene, pictureSize), scene.camera};
        PS_VERIFY_COLOUR(whole.at({0, 0, 0}), stone);
        PS_VERIFY_COLOUR(whole.at({0, 3, 1}), "#0000ff");
    }

    void cullingChangesNoPictureOfTheDemoDungeon() {
        const auto assets = std::make_shared<const world::Assets>(demoData());
        const LandblockId dungeon = demoPlace("Great hall").landblock();
        world::World world;
        world::loadAround(world, *assets, dungeon);
        const world::LandblockSnapshot& block = *world.landblock(dungeon);
        render::Offscreen offscreen(assets);
        std::mt19937 random(4);
        for (int pose = 0; pose < 40; ++pose) {
            const world::EnvCell& home = block.cells[random() % block.cells.size()];
            const auto heading = static_cast<float>(random() % 360);
            const float pitch = static_cast<float>(random() % 50) - 25;
            const Vec3 feet = world::standingSpot(block, home).frame.origin;
            const Vec3 eye = home.contains(feet + Vec3(0, 0, 1.6F)) ? feet + Vec3(0, 0, 1.6F) : home.centre();
            render::Scene scene = plainScene(home.id, eye, heading, pitch);
            scene.options.unlit = false;
            const QImage culled = snap(offscreen, world, scene).image;
            QVERIFY(offscreen.renderer().statistics().drawCalls <= 60);
            scene.options.everyCell = true;
            const QImage whole = snap(offscreen, world, scene).image;
            const int differing = differingPixels(withPinholesFrom(culled, whole), whole);
            QVERIFY2(differing == 0, fmt::format("{} pixels from {}", differing, scene.camera.eye).c_str());
        }
    }

    void eachHoleInThePracticeDungeonShowsFromItsFinding() {
        checkHoles(demoData(), {demoPlace("Practice dungeon").landblock()});
    }

    void eachHoleInTheDamagedWorldShowsFromItsFinding() {
        PS_REQUIRE_CONFORMANCE_KIT()
        const auto data = std::make_shared<const dat::GameData>(conformancePath("worlds/damaged"));
        checkHoles(data, audit::auditableLandblocks(world::Assets(data)));
    }
};

PS_TEST_SUITE(CullingPictureTest)

} // namespace ps::test

#include "CullingPictureTest.moc"
