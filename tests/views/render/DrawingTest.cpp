#include "core/dat/Image.h"
#include "core/dat/records/Region.h"
#include "core/demo/kit/Land.h"
#include "core/demo/kit/MeshRecords.h"
#include "tests/support/TestSuite.h"
#include "tests/views/render/Pictures.h"

namespace ps::test {

/// Surfaces, models and light, judged by the pixels that they give.
class DrawingTest : public QObject {
    Q_OBJECT

    static constexpr CellId room{pictureBlock, 0x100};
    static constexpr auto stone = "#999999";

    /// From the south end of a lone room, looking north.
    static render::Scene inRoom() { return plainScene(room, {0, -4, 2}, 0); }

    static render::SceneObject objectAt(std::shared_ptr<const world::Model> model, const Vec3& place) {
        return {.model = std::move(model), .position = {room, {place}}};
    }

    static void addRoomWith(TestWorld& made, DataId model, const Vec3& place) {
        demo::Site site = made.corridor(pictureBlock, 1);
        site.place(room, model, {place});
        made.add(site);
    }

private slots:
    void solidColourFacesShowOnACreatureButNotOnACellOrBuilding() {
        TestWorld made;
        demo::RecordFactory& factory = made.factory();
        const demo::Material red = factory.solidColour({1, 0, 0});
        const DataId creature = cubeOf(made, red);
        made.addLand(pictureBlock);
        demo::Site site(pictureBlock);
        demo::Enclosure walls = demo::boxRoom({{-5, -5, 0}, {5, 5, 4}}, made.stone(), made.stone(), made.stone());
        walls.mesh.box({{1.5F, 0, 1.5F}, {2.5F, 1, 2.5F}}, red);
        site.addCell(demo::addStructure(factory, walls), {});
        demo::Enclosure shell;
        shell.mesh.box({{-3, 0, 0}, {3, 1, 3}}, made.stone()).box({{-1, -1, 0}, {1, -0.5F, 3}}, red);
        site.addBuilding(factory, shell, {{60, 60, TestWorld::landHeight}});
        made.add(site);

        render::Scene scene = inRoom();
        scene.objects = {objectAt(made.assets()->model(creature), {-2, 0, 2})};
        const Snap indoors = snap(made, scene);
        PS_VERIFY_COLOUR(indoors.at({-2, 0, 2}), "#ff0000");
        PS_VERIFY_COLOUR(indoors.at({2, 0, 2}), stone);
        const Snap outdoors = snap(made, plainScene(CellId::land(pictureBlock, 2, 2), {60, 52, 22}, 0));
        PS_VERIFY_COLOUR(outdoors.at({60, 59, 22}), stone);
    }

    void aDxtImageLooksTheSameAndTakesLessRoom_data() {
        QTest::addColumn<dat::PixelFormat>("format");
        QTest::addColumn<bool>("cutOut");
        QTest::newRow("DXT1") << dat::PixelFormat::Dxt1 << false;
        QTest::newRow("DXT1 with holes") << dat::PixelFormat::Dxt1 << true;
        QTest::newRow("DXT3") << dat::PixelFormat::Dxt3 << false;
        QTest::newRow("DXT5") << dat::PixelFormat::Dxt5 << false;
    }

    void aDxtImageLooksTheSameAndTakesLessRoom() {
        QFETCH(const dat::PixelFormat, format);
        QFETCH(const bool, cutOut);
        const auto textureBytesWith = [cutOut](dat::PixelFormat stored, Snap& picture) {
            TestWorld made;
            const demo::Picture quarters = demo::paint(256, 128, [cutOut](const Vec2& uv) {
                return demo::Texel{.colour = uv.x < 0.5F ? Vec3(1, 0, 0) : Vec3(0, 0, 1),
                                   .alpha = cutOut && uv.y < 0.5F ? 0.0F : 1.0F};
            });
            const DataId surface =
                made.factory().add(dat::Surface{.flags = cutOut ? dat::Surface::ClipMap : dat::Surface::Textured,
                                                .texture = made.factory().texture(quarters, stored)});
            addRoomWith(made,
                        made.factory().model(demo::Mesh().picture({-2, 0, -1.5F}, {4, 0, 0}, {0, 0, 3}, {surface})),
                        {0, 1, 2});
            render::Offscreen offscreen(made.assets());
            picture = snap(offscreen, made.load(pictureBlock), inRoom());
            return offscreen.renderer().statistics().textureBytes;
        };
        Snap plain;
        Snap compressed;
        QVERIFY(textureBytesWith(format, compressed) < textureBytesWith(dat::PixelFormat::A8R8G8B8, plain));
        for (const Snap& picture : {plain, compressed}) {
            PS_VERIFY_COLOUR(picture.at({-1, 1, 1.2F}), "#ff0000");
            PS_VERIFY_COLOUR(picture.at({1, 1, 1.2F}), "#0000ff");
            PS_VERIFY_COLOUR(picture.at({1, 1, 2.8F}), cutOut ? stone : "#0000ff");
        }
    }

    void aSetupIsDrawnInPlacement101WithItsPartScale() {
        TestWorld made;
        dat::Setup setup{.parts = {cubeOf(made, made.factory().tint({0, 0, 1}))}, .scales = {{1, 1, 3}}};
        setup.placements = {{dat::Placement::standard, {{Frame{{-2, 0, 0}}}}},
                            {dat::Placement::resting, {{Frame{{2, 0, 0}}}}}};
        addRoomWith(made, made.factory().add(setup), {0, 1, 2});

        const Snap picture = snap(made, inRoom());
        PS_VERIFY_COLOUR(picture.at({-2, 1, 2}), stone);
        PS_VERIFY_COLOUR(picture.at({2, 1, 2}), "#0000ff");
        PS_VERIFY_COLOUR(picture.at({2, 1, 3.3F}), "#0000ff");
    }

    void aDyedAndAnUndyedCopyKeepTheirColours_data() {
        QTest::addColumn<bool>("dyedFirst");
        QTest::newRow("dyed first") << true;
        QTest::newRow("undyed first") << false;
    }
    void aDyedAndAnUndyedCopyKeepTheirColours() {
        QFETCH(bool, dyedFirst);
        TestWorld made;
        demo::RecordFactory& factory = made.factory();
        const DataId green = factory.add(dat::Palette{.colours = std::vector<dat::Argb>(2048, 0xFF00FF00)});
        const DataId blue = factory.add(dat::Palette{.colours = std::vector<dat::Argb>(2048, 0xFF0000FF)});
        const DataId image = factory.add(dat::encodeIndexedImage({}, 2, 2, std::vector<std::uint16_t>(4, 20), green));
        const DataId texture = factory.add(dat::SurfaceTexture{.images = {image}});
        const DataId cube =
            cubeOf(made, {factory.add(dat::Surface{.flags = dat::Surface::Textured, .texture = texture})});
        made.add(made.corridor(pictureBlock, 1));

        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        render::Scene scene = inRoom();
        Snap picture;
        for (const bool dyed : {dyedFirst, !dyedFirst}) {
            scene.objects.push_back(dyed ? objectAt(made.assets()->model(cube, {green, {{blue, 16, 8}}}), {2, 0, 2})
                                         : objectAt(made.assets()->model(cube), {-2, 0, 2}));
            picture = snap(offscreen, world, scene);
        }
        PS_VERIFY_COLOUR(picture.at({2, 0, 2}), "#0000ff");
        PS_VERIFY_COLOUR(picture.at({-2, 0, 2}), "#00ff00");
    }

    void surfacesMixWithWhatIsBehindThem_data() {
        QTest::addColumn<uint>("flags");
        QTest::addColumn<float>("alpha");
        QTest::addColumn<float>("translucency");
        QTest::addColumn<QString>("expected");
        using enum dat::Surface::Flags;
        QTest::newRow("opaque ignores alpha") << uint{Textured} << 0.2F << 0.0F << "#660000";
        QTest::newRow("clip map keeps") << uint{ClipMap} << 0.9F << 0.0F << "#660000";
        QTest::newRow("clip map cuts") << uint{ClipMap} << 0.2F << 0.0F << stone;
        QTest::newRow("alpha") << uint{Textured | Alpha} << 0.2F << 0.0F << "#8f7a7a";
        QTest::newRow("inverse alpha") << uint{Textured | InverseAlpha} << 0.2F << 0.0F << "#701f1f";
        QTest::newRow("translucent") << uint{Textured | Translucent} << 1.0F << 0.5F << "#804d4d";
        QTest::newRow("translucent without the flag") << uint{Textured} << 1.0F << 0.5F << "#804d4d";
        QTest::newRow("a translucent colour, twice over") << uint{Solid} << 1.0F << 0.5F << "#8c7373";
        QTest::newRow("additive ignores alpha") << uint{Textured | Additive} << 0.2F << 0.5F << "#ff9999";
        QTest::newRow("additive by alpha") << uint{Textured | Additive | Alpha} << 0.2F << 0.0F << "#ad9999";
        QTest::newRow("additive by its inverse")
            << uint{Textured | Additive | InverseAlpha} << 0.2F << 0.0F << "#eb9999";
        QTest::newRow("a translucent clip map neither cuts nor adds")
            << uint{ClipMap | Additive} << 0.4F << 0.5F << "#8f7a7a";
    }
    void surfacesMixWithWhatIsBehindThem() {
        QFETCH(uint, flags);
        QFETCH(float, alpha);
        QFETCH(float, translucency);
        QFETCH(QString, expected);
        TestWorld made;
        const DataId texture =
            made.factory().texture({1, 1, {demo::argb({0.4F, 0, 0}, alpha)}}, dat::PixelFormat::A8R8G8B8);
        const dat::Surface surface{
            .flags = flags, .texture = texture, .colour = 0xFF660000, .translucency = translucency};
        addRoomWith(made, cubeOf(made, {made.factory().add(surface)}), {0, 0, 2});
        const Snap picture = snap(made, inRoom());
        PS_VERIFY_COLOUR(picture.at({0, 0, 2}), expected);
    }

    void aBlendedClipMapHidesTheGlowBehindIt() {
        using enum dat::Surface::Flags;
        TestWorld made;
        const auto cube = [&](std::uint32_t flags, dat::Argb colour) {
            const DataId texture = made.factory().texture({1, 1, {colour}}, dat::PixelFormat::A8R8G8B8);
            return cubeOf(made, {made.factory().add(dat::Surface{.flags = flags, .texture = texture})});
        };
        demo::Site site = made.corridor(pictureBlock, 1);
        site.place(room, cube(ClipMap | Alpha, 0xFFFF0000), {{0, 0, 2}});
        site.place(room, cube(Textured | Additive, 0xFF00FF00), {{0, 2, 2}});
        made.add(site);
        const Snap picture = snap(made, inRoom());
        PS_VERIFY_COLOUR(picture.at({0, 0, 2}), "#ff0000");
    }

    void anObjectTakesItsPoseScaleOpacityAndHighlight() {
        TestWorld made;
        const DataId cube = cubeOf(made, made.factory().tint({0, 0, 1}));
        made.add(made.corridor(pictureBlock, 1));
        render::Scene scene = inRoom();
        scene.objects.assign(3, objectAt(made.assets()->model(cube), {0, 1, 2}));
        scene.objects[0].parts = {Frame{{-5, 0, 0}}};
        scene.objects[0].scale = 0.5F;
        scene.objects[1].opacity = 0.5F;
        scene.objects[2].parts = {Frame{{2.5F, 0, 0}}};
        scene.objects[2].highlight = {255, 0, 0, 128};

        const Snap picture = snap(made, scene);
        PS_VERIFY_COLOUR(picture.at({-2.5F, 1, 2}), "#0000ff");
        PS_VERIFY_COLOUR(picture.at({-2.5F, 1, 2.45F}), stone);
        PS_VERIFY_COLOUR(picture.at({0, 1, 2}), "#4d4dcc");
        PS_VERIFY_COLOUR(picture.at({2.5F, 1, 2}), "#80007f");
    }

    void aModelChangesAndThenGoesWithDistance() {
        TestWorld made;
        const Box cube{Vec3(-1), Vec3(1)};
        const DataId prop = made.factory().prop({.mesh = demo::Mesh().box(cube, made.factory().tint({1, 0, 0})),
                                                 .distantMesh = demo::Mesh().box(cube, made.factory().tint({0, 0, 1})),
                                                 .detailRange = 60,
                                                 .sightRange = 70});
        demo::Site site = made.corridor(pictureBlock, 9);
        site.place(room, prop, {{0, 0, 2}});
        made.add(site);
        const auto from = [&](std::uint16_t cell, float x) {
            return snap(made, plainScene({pictureBlock, cell}, {x, 0, 2}, 270)).at({0, 0, 2});
        };
        PS_VERIFY_COLOUR(from(0x106, 57), "#ff0000");
        PS_VERIFY_COLOUR(from(0x106, 64), "#0000ff");
        PS_VERIFY_COLOUR(from(0x108, 80), stone);
    }

    void detailGoesByTheDistanceToTheSortCentreOverTheHeightScale() {
        TestWorld made;
        const DataId blue = cubeOf(made, made.factory().tint({0, 0, 1}));
        dat::GfxObj part =
            demo::makeGfxObj(demo::Mesh().box({Vec3(-0.5F), Vec3(0.5F)}, made.factory().tint({1, 0, 0})));
        part.sortCentre = {0, 55, 0};
        const DataId red = made.factory().add(part);
        part.sortCentre = {};
        part.degrade = made.factory().add(dat::GfxObjDegradeInfo{
            .levels = {{.model = red, .maxDistance = 5}, {.model = blue, .maxDistance = 99}, {}}});
        const DataId degraded = made.factory().add(part);
        const dat::Setup pair{.parts = {degraded, degraded},
                              .scales = {{1, 1, 1}, {1, 1, 2}},
                              .placements = {{dat::Placement::resting, {{Frame{{-2, 0, 0}}, Frame{{2, 0, 0}}}}}}};
        addRoomWith(made, made.factory().add(pair), {0, 0, 2});
        const Snap picture = snap(made, inRoom());
        PS_VERIFY_COLOUR(picture.at({-2, 0, 2}), "#0000ff");
        PS_VERIFY_COLOUR(picture.at({2, 0, 2}), "#ff0000");
    }

    void aCardTurnsToTheViewerAsItsModeSays_data() {
        QTest::addColumn<uint>("mode");
        QTest::addColumn<QString>("expected");
        QTest::newRow("as it is") << 1U << "#00ff00";
        QTest::newRow("Y along the line of sight") << 2U << "#ff0000";
        QTest::newRow("Y kept, and X along it") << 4U << "#00ff00";
        QTest::newRow("Z kept, and Y along it") << 5U << "#ff0000";
    }
    void aCardTurnsToTheViewerAsItsModeSays() {
        QFETCH(uint, mode);
        QFETCH(QString, expected);
        TestWorld made;
        demo::Mesh mesh; // red on its -Y side, and green on its -X side
        mesh.box({Vec3(-0.5F), Vec3(0.5F)}, made.factory().tint({0, 0, 1}))
            .box({{-0.4F, -0.6F, -0.4F}, {0.4F, 0, 0.4F}}, made.factory().tint({1, 0, 0}))
            .box({{-0.6F, -0.4F, -0.4F}, {0, 0.4F, 0.4F}}, made.factory().tint({0, 1, 0}));
        dat::GfxObj card = demo::makeGfxObj(mesh);
        const dat::DegradeLevel level{.model = made.factory().add(card), .mode = mode, .maxDistance = 99};
        card.degrade = made.factory().add(dat::GfxObjDegradeInfo{.levels = {level, {}}});
        addRoomWith(made, made.factory().add(card), {0, 0, 2});
        const Snap picture = snap(made, plainScene(room, {-4, 0, 2}, 90));
        PS_VERIFY_COLOUR(picture.at({0, 0, 2}), expected);
    }

    void theSkyStaysAtHeightZeroAndKeepsItsOwnLuminosity() {
        TestWorld made;
        const auto patch = [&](float x, float luminosity) {
            const demo::Material white = made.factory().tint({1, 1, 1}, luminosity);
            return made.factory().model(demo::Mesh().box({{x - 40, 400, 160}, {x + 40, 410, 240}}, white));
        };
        dat::DayGroup day{.objects = {{.model = patch(-100, 0.6F)}, {.model = patch(100, 0)}}};
        day.keyframes = {{.ambientColour = 0xFFFFFFFF,
                          .replacements = {{.object = 0, .luminosity = 20, .maxBrightness = 1},
                                           {.object = 1, .luminosity = 20, .maxBrightness = 1}}}};
        dat::Region region = demo::plainRegion(made.factory());
        region.sky = dat::Sky{.dayGroups = {day}};
        made.factory().add(region);
        made.addLand(pictureBlock);
        render::Scene scene = plainScene(CellId::land(pictureBlock, 2, 2), {60, 60, 200}, 0);
        scene.options.unlit = false;
        const Snap picture = snap(made, scene);
        PS_VERIFY_COLOUR(picture.at({-40, 460, 200}), "#cccccc"); // each with the ambient 0.2
        PS_VERIFY_COLOUR(picture.at({160, 460, 200}), "#666666");
    }

    void aMissingModelOrTextureIsMagentaAndNamedOnce() {
        constexpr DataId missingModel(0x01000777);
        constexpr DataId missingTexture(0x05000777);
        TestWorld made;
        const dat::Surface bare{.flags = dat::Surface::Textured, .texture = missingTexture};
        demo::Site site = made.corridor(pictureBlock, 1);
        site.place(room, missingModel, {{-2, 0, 2}});
        site.place(room, cubeOf(made, {made.factory().add(bare)}), {{2, 0, 2}});
        made.add(site);

        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        const Snap picture = snap(offscreen, world, inRoom());
        for (const Vec3& place : {Vec3(-2, 0, 2.1F), Vec3(2, 0, 2.1F)}) {
            const QColor colour(picture.at(place));
            QVERIFY2(colour.red() > colour.green() && colour.blue() > colour.green(), qPrintable(colour.name()));
        }
        const world::Problems problems = offscreen.renderer().takeProblems();
        QCOMPARE(std::ranges::count(problems, missingModel, &world::Problem::record), 1);
        QCOMPARE(std::ranges::count(problems, missingTexture, &world::Problem::record), 1);
        snap(offscreen, world, inRoom());
        QVERIFY(offscreen.renderer().takeProblems().empty());
    }

    void aTorchMakesAPoolOfItsColourInTheMiddleOfAWall() {
        TestWorld made;
        const demo::Prop torch{.mesh = demo::Mesh().box({Vec3(0), Vec3(0.01F)}, made.stone()),
                               .lights = {demo::pointLight({0, 0, 2}, {1, 0, 0}, 50, 3)}};
        addRoomWith(made, made.factory().prop(torch), {0, 4, 0});
        render::Scene scene = inRoom();
        scene.options.unlit = false;
        scene.lantern = Position{room, {{0, 0, 100}}};

        const Snap picture = snap(made, scene);
        const QColor lit(picture.at({0, 5, 2}));
        QVERIFY2(lit.red() > 120 && lit.green() < 35, qPrintable(lit.name()));
        PS_VERIFY_COLOUR(picture.at({4.9F, 5, 2}), "#1f1f1f"); // the ambient 0.2
    }

    void terrainBlendsTowardsTheRightCornerAndHasItsRoad() {
        TestWorld made;
        demo::addTerrain(made.factory(), pictureBlock, [](int east, int north) {
            return demo::LandPoint{10, dat::TerrainPoint::of(east == 2 && north == 2 ? 0 : 1, north == 4 ? 1 : 0)};
        });
        const Snap picture = snap(made, plainScene(CellId::land(pictureBlock, 2, 2), {48, 60, 120}, 0, -90));
        for (const Vec3& step : {Vec3(1, 1, 0), Vec3(-1, 1, 0), Vec3(1, -1, 0), Vec3(-1, -1, 0)}) {
            PS_VERIFY_COLOUR(picture.at(Vec3(48, 48, 20) + step * 2.0F), "#808080");
            PS_VERIFY_COLOUR(picture.at(Vec3(48, 48, 20) + step * 20.0F), "#40a040");
        }
        PS_VERIFY_COLOUR(picture.at({60, 96, 20}), "#a08050");
        PS_VERIFY_COLOUR(picture.at({60, 82, 20}), "#40a040");
    }

    void fogHidesTheEdgeOfTheLandscape() {
        TestWorld made;
        made.addLand(pictureBlock, 1);
        render::Scene scene = plainScene(CellId::land(pictureBlock, 2, 2), {60, 60, 60}, 0, -20);
        scene.options = {.farDistance = 150};
        const Snap foggy = snap(made, scene);
        PS_VERIFY_COLOUR(foggy.at({60, 240, 20}), "#b8d0e8");
        QVERIFY(QColor(foggy.at({60, 110, 20})).blue() < 0x50);
        scene.options.fog = false;
        PS_VERIFY_COLOUR(snap(made, scene).at({60, 240, 20}), foggy.at({60, 110, 20}));
    }
};

PS_TEST_SUITE(DrawingTest)

} // namespace ps::test

#include "DrawingTest.moc"
