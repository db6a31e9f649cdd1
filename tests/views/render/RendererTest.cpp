#include "core/world/LandblockBuilder.h"
#include "tests/support/TestSuite.h"
#include "tests/views/render/Pictures.h"

#include <QThread>

namespace ps::test {

/// Uploads, caches, the framebuffer, and what is drawn over the world.
class RendererTest : public QObject {
    Q_OBJECT

    static constexpr CellId room{pictureBlock, 0x100};
    static constexpr auto stone = "#999999";

    static render::Scene inRoom() { return plainScene(room, {0, -4, 2}, 0); }

private slots:
    void aViewportOfOnePixelIsDrawn() {
        TestWorld made;
        made.add(made.corridor(pictureBlock, 3));
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        render::Scene scene = inRoom();
        scene.options.renderScale = 0.3F;
        for (const QSize size : {QSize(1, 1), QSize(300, 1), QSize(1, 300), pictureSize}) {
            const QImage image = offscreen.pictureThroughPortals(world, scene, size);
            QCOMPARE(image.size(), size);
            PS_VERIFY_COLOUR(image.pixelColor(image.rect().center()).name(), stone);
        }
    }

    void aRecreatedContextDrawsTheSamePicture() {
        TestWorld made;
        made.addLand(pictureBlock);
        demo::Site site(pictureBlock);
        made.addHouse(site, demo::at({60, 60, 20}));
        made.add(site);
        const world::World world = made.load(pictureBlock);
        const auto drawAfresh = [&] {
            render::Offscreen offscreen(made.assets());
            return snap(offscreen, world, plainScene(CellId::land(pictureBlock, 2, 2), {62, 71, 22}, 190));
        };
        const Snap first = drawAfresh();
        PS_VERIFY_COLOUR(first.at({60, 60, 22}), stone);
        QCOMPARE(drawAfresh().image, first.image);
    }

    void theSmallestBudgetUploadsNearestFirstAndGetsThere() {
        TestWorld made;
        made.addLand(pictureBlock, 1);
        const world::World world = made.load(pictureBlock);
        render::Offscreen offscreen(made.assets());
        render::Renderer& renderer = offscreen.renderer();
        const LandblockId centre = *pictureBlock.neighbour(1, 1);
        const world::LandblockSnapshot& nearest = *world.landblock(centre);
        const world::LandblockSnapshot& farthest = *world.landblock(*pictureBlock.neighbour(-1, -1));

        // With the Region's textures already there, only the order of the landblocks is left to see.
        renderer.prepareAll(world, centre);
        renderer.prepare({}, centre);
        QVERIFY(!renderer.isUploaded(nearest));
        renderer.prepare(world, centre, {.bytes = 1});
        QVERIFY(renderer.isUploaded(nearest));
        QVERIFY(!renderer.isUploaded(farthest));
        QCOMPARE(renderer.statistics().queuedLandblocks, 8U);
        for (int frame = 0; frame < 8; ++frame) {
            QVERIFY(renderer.busy());
            renderer.prepare(world, centre, {.bytes = 1});
        }
        QVERIFY(renderer.isUploaded(farthest));
        QVERIFY(!renderer.busy());
    }

    void aSnapshotWaitsForItsTexturesAndIsNotItsSuccessor() {
        TestWorld made;
        made.add(made.corridor(pictureBlock, 1));
        world::World world = made.load(pictureBlock);
        const world::SnapshotPtr first = world.share(pictureBlock);
        render::Offscreen offscreen(made.assets());
        render::Renderer& renderer = offscreen.renderer();
        do {
            renderer.prepare(world, pictureBlock, {.bytes = 1});
            QVERIFY(!renderer.isUploaded(*first) || renderer.statistics().textures == 1);
            QThread::yieldCurrentThread();
        } while (renderer.busy());
        QVERIFY(renderer.isUploaded(*first));

        const world::SnapshotPtr second = world::LandblockBuilder(*made.assets(), pictureBlock).publish();
        world.commit(pictureBlock, second);
        QVERIFY(!renderer.isUploaded(*second));
        renderer.prepare(world, pictureBlock);
        QVERIFY(renderer.isUploaded(*second));
        QVERIFY(!renderer.isUploaded(*first));
    }

    void memoryIsFlatOver1000TeleportsAmongMoreArtThanTheCachesHold() {
        constexpr int dungeons = 100;
        constexpr render::GpuLimits limits{.meshes = 100 << 10, .textures = 12 << 20};
        const auto blockOf = [](int i) { return LandblockId(0x40, static_cast<std::uint8_t>(i % dungeons)); };
        const auto colourOf = [](int i) { return QColor(2 * (i % dungeons), 255 - 2 * (i % dungeons), 0); };
        TestWorld made;
        for (int i = 0; i < dungeons; ++i) {
            const int side = i % 10 == 0 ? 64 : 256;
            const demo::Material paint = made.factory().material(
                {side, 1, std::vector<std::uint32_t>(static_cast<std::size_t>(side), colourOf(i).rgba())});
            demo::Site site(blockOf(i));
            const Box box{{-5, -5, 0}, {5, 5, 4}};
            site.addCell(demo::addStructure(made.factory(), demo::boxRoom(box, paint, paint, paint)), {});
            made.add(site);
        }
        render::Offscreen offscreen(made.assets(), limits);
        const render::FrameStatistics& now = offscreen.renderer().statistics();
        render::FrameStatistics most;
        for (int i = 0; i < 10 * dungeons; ++i) {
            const Snap picture = snap(offscreen, made.load(blockOf(i)), plainScene({blockOf(i), 0x100}, {0, 0, 2}, 0));
            PS_VERIFY_COLOUR(picture.at({0, 5, 2}), colourOf(i).name());
            QVERIFY(now.meshBytes <= limits.meshes);
            QVERIFY(now.textureBytes <= limits.textures);
            if (i < dungeons) {
                most.gpuBytes = std::max(most.gpuBytes, now.gpuBytes);
                most.gpuObjects = std::max(most.gpuObjects, now.gpuObjects);
            }
            QVERIFY(now.gpuBytes <= most.gpuBytes && now.gpuObjects <= most.gpuObjects);
        }
    }

    void modelsThatAreDrawnAgainKeepTheirMeshesWhenOthersAreFreed() {
        constexpr int kinds = 60;
        const auto colourOf = [](int i) { return QColor(4 * i, 255 - 4 * i, 0); };
        TestWorld made;
        std::vector<DataId> cubes;
        for (int i = 0; i < kinds; ++i) {
            const QColor colour = colourOf(i);
            cubes.push_back(cubeOf(made, made.factory().tint({colour.redF(), colour.greenF(), 0})));
        }
        made.add(made.corridor(pictureBlock, 1));
        const world::World world = made.load(pictureBlock);
        render::Offscreen offscreen(made.assets(),
                                    {.meshes = 1}); // so that all is freed that one picture does not need
        for (int round = 0; round < 3 * kinds; ++round) {
            render::Scene scene = inRoom();
            scene.objects = {{made.assets()->model(cubes[0]), {room, {{-1.5F, 1, 2}}}},
                             {made.assets()->model(cubes[round % kinds]), {room, {{1.5F, 1, 2}}}}};
            const Snap picture = snap(offscreen, world, scene);
            PS_VERIFY_COLOUR(picture.at({-1.5F, 1, 2}), colourOf(0).name());
            PS_VERIFY_COLOUR(picture.at({1.5F, 1, 2}), colourOf(round % kinds).name());
            QVERIFY(offscreen.renderer().statistics().meshes < kinds / 4);
        }
    }

    void overlaysAreHiddenFadedOrOnTop() {
        using enum render::Pen::Depth;
        TestWorld made;
        made.add(made.corridor(pictureBlock, 1));
        render::Scene scene = inRoom();
        const auto pen = [](render::Pen::Depth depth) { return render::Pen{pictureBlock, {255, 0, 0, 255}, depth, 4}; };
        scene.overlay.line(pen(Tested), {-4, 9, 0}, {-4, 9, 4});
        scene.overlay.line(pen(Faded), {0, 9, 0}, {0, 9, 4});
        scene.overlay.line(pen(OnTop), {4, 9, 0}, {4, 9, 4});
        scene.overlay.line(pen(Tested), {1, -20, 1}, {1, 4, 1}); // from behind the camera
        scene.overlay.solidBox({*pictureBlock.neighbour(1, 0), {0, 0, 255, 255}}, {{-195, 0, 3}, {-194, 1, 4}});

        const Snap picture = snap(made, scene);
        PS_VERIFY_COLOUR(picture.at({-4, 9, 2}), stone);
        PS_VERIFY_COLOUR(picture.at({0, 9, 2}), "#b86b6b");
        PS_VERIFY_COLOUR(picture.at({4, 9, 2}), "#ff0000");
        PS_VERIFY_COLOUR(picture.at({1, -1, 1}), "#ff0000");
        PS_VERIFY_COLOUR(picture.at({-2.5F, 0, 3.5F}), "#0000ff");
    }

    void aLowerLevelShowsThroughAnXrayOrACutAway() {
        constexpr CellId lower(pictureBlock, 0x101);
        TestWorld made;
        demo::Site site = made.corridor(pictureBlock, 1);
        const demo::Material red = made.factory().tint({1, 0, 0});
        site.addCell(demo::addStructure(made.factory(), demo::boxRoom({{-5, -5, 0}, {5, 5, 4}}, red, red, red)),
                     {{0, 0, -6}});
        made.add(site);
        render::Scene scene = plainScene(lower, {0, 0, 30}, 0, -90);
        scene.options.everyCell = true;
        PS_VERIFY_COLOUR(snap(made, scene).at(Vec3(0)), stone);
        scene.options.xray = true;
        const QColor both(snap(made, scene).at(Vec3(0)));
        QVERIFY2(both.red() > both.green() + 30 && both.green() > 20, qPrintable(both.name()));
        scene.options.xray = false;
        scene.options.cutAway = -3.0F;
        PS_VERIFY_COLOUR(snap(made, scene).at(Vec3(0)), "#ff0000");
    }

    void theTunnelCoversTheWorldAndMoves() {
        TestWorld made;
        made.add(made.corridor(pictureBlock, 1));
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        render::Scene scene = inRoom();
        scene.tunnel = 1;
        const QImage covered = snap(offscreen, world, scene).image;
        QCOMPARE(snap(offscreen, {}, scene).image, covered);
        scene.seconds = 0.5;
        QVERIFY(differingPixels(snap(offscreen, world, scene).image, covered) > 1000);
        scene.tunnel = 0.2F;
        PS_VERIFY_COLOUR(snap(offscreen, world, scene).at({0, 5, 2}), stone);
    }

    void aRayThroughAProjectedPointLeadsBackToIt() {
        const render::Camera camera{{room, {{10, 20, 3}, facing(70, -15)}}, 75};
        const render::Projection projection(camera, {640, 400});
        const Vec3 point(5, 40, -12);
        const auto pixel = projection.toScreen(*pictureBlock.neighbour(1, 0), point);
        QVERIFY(pixel);
        const render::Ray ray = projection.rayThrough(*pixel);
        QVERIFY(glm::distance(ray.direction, glm::normalize(point + Vec3(landblockSide, 0, 0) - ray.origin)) < 1e-4F);
        QVERIFY(!projection.toScreen(pictureBlock, {0, 20, 3}));
    }
};

PS_TEST_SUITE(RendererTest)

} // namespace ps::test

#include "RendererTest.moc"
