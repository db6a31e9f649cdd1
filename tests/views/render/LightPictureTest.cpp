#include "core/dat/records/Region.h"
#include "core/demo/kit/Land.h"
#include "tests/support/TestSuite.h"
#include "tests/views/render/Pictures.h"

#include <QColor>

#include <limits>

namespace ps::test {

/// Objects' lights, pools of lamplight and shadows, judged by the pixels that they give.
class LightPictureTest : public QObject {
    Q_OBJECT

    static constexpr CellId room{pictureBlock, 0x100};
    static constexpr float land = TestWorld::landHeight;
    static constexpr auto unlitStone = "#1f1f1f"; // in the ambient 0.2

    static CellId field() { return CellId::land(pictureBlock, 2, 2); }
    static int redAt(const Snap& picture, const Vec3& point) { return QColor(picture.at(point)).red(); }

    /// A speck with a light 2 m above it.
    static DataId lampOf(TestWorld& made, const Vec3& colour, float intensity, float falloff) {
        return made.factory().prop({.mesh = demo::Mesh().box({Vec3(0), Vec3(0.01F)}, made.stone()),
                                    .lights = {demo::pointLight({0, 0, 2}, colour, intensity, falloff)}});
    }

    /// A red slab 1 m square, so far above its origin that it hides none of its shadow.
    static DataId slabOf(TestWorld& made) {
        return made.factory().model(
            demo::Mesh().box({{-0.5F, -0.5F, 1.9F}, {0.5F, 0.5F, 2}}, made.factory().tint({1, 0, 0})));
    }

    static render::Scene darkRoom() {
        return {.camera = {{room, {{0, -4, 2}}}}, .lantern = Position{room, {{0, 0, 100}}}};
    }

    /// Looking north and down at 60, 60.
    static render::Scene overField() { return {.camera = {{field(), {{60, 56, land + 3.5F}, facing(0, -40)}}}}; }

    /// The light on the land is white, and of that brightness.
    static render::Scene inLight(render::Scene scene, float brightness) {
        scene.timeOfDay = (brightness - 0.2F) / 1.6F;
        return scene;
    }

    static void addDayAndNight(TestWorld& made) {
        dat::Region region = demo::plainRegion(made.factory());
        const auto keyframe = [](float begin, float brightness) {
            return dat::SkyKeyframe{.begin = begin, .ambientBrightness = brightness, .ambientColour = 0xFFFFFFFF};
        };
        region.sky = dat::Sky{.dayGroups = {{.keyframes = {keyframe(0, 0.2F), keyframe(0.5F, 1)}}}};
        made.factory().add(region);
    }

    /// How much of the light at a point the shadows take away.
    struct Shade {
        Shade(render::Offscreen& offscreen, const world::World& world, render::Scene scene)
            : without(snap(offscreen, world, scene)) {
            scene.options.shadows = true;
            with = snap(offscreen, world, scene);
        }

        double at(const Vec3& point) const {
            return 1 - QColor(with.at(point)).greenF() / static_cast<double>(QColor(without.at(point)).greenF());
        }
        int pixels() const { return differingPixels(with.image, without.image); }

        Snap without;
        Snap with;
    };

private slots:
    void anObjectLightsWallsAndOthersWhileItsLightsAreOn() {
        TestWorld made;
        const DataId torch = lampOf(made, {1, 0, 0}, 20, 3);
        const DataId cube = cubeOf(made, made.stone());
        made.add(made.corridor(pictureBlock, 1));
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        render::Scene scene = darkRoom();
        scene.objects = {{.model = made.assets()->model(torch), .position = {room, {{-3, 2, 0}}}},
                         {.model = made.assets()->model(cube), .position = {room, {{-3, 4, 1}}}}};
        const Vec3 wall(-3, 5, 3);
        const Vec3 cubeFront(-3, 3.5F, 1);

        Snap picture = snap(offscreen, world, scene);
        QVERIFY(redAt(picture, wall) > 120 && redAt(picture, cubeFront) > 120);
        QCOMPARE(QColor(picture.at(wall)).green(), 0x1f);
        PS_VERIFY_COLOUR(picture.at({3, 5, 3}), unlitStone);

        scene.objects[0].position.frame.origin.x = 3;
        picture = snap(offscreen, world, scene);
        QVERIFY(redAt(picture, {3, 5, 3}) > 120);
        PS_VERIFY_COLOUR(picture.at(wall), unlitStone);

        scene.objects[0].lightsOn = false;
        PS_VERIFY_COLOUR(snap(offscreen, world, scene).at({3, 5, 3}), unlitStone);
    }

    void onlyTheEightNearestObjectsShine() {
        TestWorld made;
        const DataId red = lampOf(made, {1, 0, 0}, 20, 3);
        const DataId blue = lampOf(made, {0, 0, 1}, 20, 1);
        made.add(made.corridor(pictureBlock, 1));
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        render::Scene scene = darkRoom();
        scene.objects.assign(8, {.model = made.assets()->model(blue), .position = {room}});
        scene.objects[0] = {.model = made.assets()->model(red), .position = {room, {{0, 4, 0}}}};
        scene.objects.push_back(scene.objects[0]);
        scene.objects.back().position.frame.origin.x = std::numeric_limits<float>::quiet_NaN();
        QVERIFY(redAt(snap(offscreen, world, scene), {0, 5, 2}) > 120);
        scene.objects.back() = scene.objects[1];
        PS_VERIFY_COLOUR(snap(offscreen, world, scene).at({0, 5, 2}), unlitStone);
    }

    void aReplacedStaticShinesOnce() {
        TestWorld made;
        const DataId torch = lampOf(made, {0.5F, 0, 0}, 20, 3);
        demo::Site site = made.corridor(pictureBlock, 1);
        site.place(room, torch, {{0, 4, 0}});
        made.add(site);
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        render::Scene scene = darkRoom();
        const Snap fixed = snap(offscreen, world, scene);
        scene.objects = {{.model = made.assets()->model(torch), .position = {room, {{0, 4, 0}}}}};
        QVERIFY(differingPixels(snap(offscreen, world, scene).image, fixed.image) > 100);
        scene.objects[0].replaces = world::StaticId{pictureBlock, 0};
        QCOMPARE(differingPixels(snap(offscreen, world, scene).image, fixed.image), 0);
    }

    void aLampMakesAPoolThatComesWithDusk() {
        TestWorld made;
        addDayAndNight(made);
        made.addLand(pictureBlock);
        const DataId lamp = lampOf(made, {1, 0.7F, 0.4F}, 20, 4);
        demo::Site site(pictureBlock);
        site.placeOutdoors(lamp, {{60, 60, land}});
        site.placeOutdoors(lamp, {{72, 72, land}}); // where four land cells meet
        site.placeOutdoors(made.block({{-12, 0, 0}, {12, 1, 3}}), {{54, 63, land}});
        made.add(site);
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        render::Scene scene{.camera = {{field(), {{63, 46, land + 22}, facing(0, -50)}}}};
        const auto draw = [&](float brightness, bool pools) {
            scene.options.lampPools = pools;
            return snap(offscreen, world, inLight(scene, brightness));
        };
        const auto gainAt = [&](float brightness, const Vec3& point) {
            return redAt(draw(brightness, true), point) - redAt(draw(brightness, false), point);
        };

        const Snap night = draw(0.2F, true);
        const Snap asTheGame = draw(0.2F, false);
        QVERIFY(redAt(night, {60, 59.5F, land}) > 3 * redAt(asTheGame, {60, 59.5F, land}));
        QVERIFY(redAt(night, {60, 59.5F, land}) > redAt(night, {60, 57, land}) + 10);
        QVERIFY(redAt(night, {60, 57, land}) > redAt(asTheGame, {60, 57, land}) + 5);
        PS_VERIFY_COLOUR(night.at({53, 58, land}), asTheGame.at({53, 58, land}));
        PS_VERIFY_COLOUR(night.at({80, 66, land}), asTheGame.at({80, 66, land}));
        for (const Vec3& step : {Vec3(1, 1, 0), Vec3(-1, 1, 0), Vec3(1, -1, 0), Vec3(-1, -1, 0)}) {
            QVERIFY(redAt(night, Vec3(72, 72, land) + step) > 2 * redAt(asTheGame, Vec3(72, 72, land) + step));
        }
        // No corner of the wall is within reach.
        QVERIFY(redAt(night, {60, 63, land + 1.5F}) > 2 * redAt(asTheGame, {60, 63, land + 1.5F}));
        PS_VERIFY_COLOUR(night.at({52, 63, land + 1.5F}), asTheGame.at({52, 63, land + 1.5F}));

        const int atDusk = gainAt(0.5F, {60, 59.5F, land});
        QVERIFY(atDusk > 3 && atDusk < gainAt(0.4F, {60, 59.5F, land}));

        const Snap day = draw(0.7F, false);
        const render::FrameStatistics plain = offscreen.renderer().statistics();
        QCOMPARE(draw(0.7F, true).image, day.image);
        QCOMPARE(offscreen.renderer().statistics().drawCalls, plain.drawCalls);
        QCOMPARE(offscreen.renderer().statistics().triangles, plain.triangles);

        scene.objects = {{.model = made.assets()->model(lamp), .position = {field(), {{53, 58, land}}}}};
        QVERIFY(gainAt(0.2F, {53, 57.5F, land}) > 25);
        PS_VERIFY_COLOUR(draw(0.2F, false).at({53, 57.5F, land}), asTheGame.at({53, 57.5F, land}));
    }

    void aShadowStaysOnTheGroundAndFades() {
        TestWorld made;
        made.addLand(pictureBlock);
        const DataId slab = slabOf(made);
        const DataId cube = cubeOf(made, made.stone());
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        const Vec3 spot(60, 60, land);
        render::Scene scene = overField();
        scene.objects = {{.model = made.assets()->model(slab), .position = {field(), {spot}}}};
        render::SceneObject& figure = scene.objects[0];
        const auto shade = [&] { return Shade(offscreen, world, scene); };
        QCOMPARE(shade().pixels(), 0);

        figure.figure = true;
        const Shade standing = shade();
        PS_VERIFY_NEAR(standing.at(spot), 0.6, 0.03);
        PS_VERIFY_NEAR(standing.at(spot + Vec3(0.55F, 0, 0)), 0.3, 0.1);
        PS_VERIFY_NEAR(standing.at(spot + Vec3(0.9F, 0, 0)), 0, 0.01);

        figure.opacity = 0.5F;
        PS_VERIFY_NEAR(shade().at(spot), 0.3, 0.03);
        figure.opacity = 1;
        figure.position.frame.origin.z = land + 1.45F;
        PS_VERIFY_NEAR(shade().at(spot), 0.3, 0.03);
        figure.position.frame.origin.z = land + 3;
        QCOMPARE(shade().pixels(), 0);

        figure.position.frame.origin.z = land;
        scene.options.farDistance = 3; // all is fog
        QCOMPARE(shade().pixels(), 0);
        scene = overField();
        scene.objects = {{.model = made.assets()->model(cube), .position = {field(), {spot}}, .figure = true}};
        PS_VERIFY_NEAR(shade().at(spot + Vec3(0, -0.5F, 0.2F)), 0, 0.01); // not on the figure itself
    }

    void aShadowLiesOnEachStepButNotOnTheCeilingBelow() {
        TestWorld made;
        const DataId slab = slabOf(made);
        demo::Site site = made.corridor(pictureBlock, 1);
        site.place(room, made.block({{-2, -0.2F, 0}, {2, 2, 0.2F}}), {});
        site.place(room, made.block({{-2, 0.2F, 0.2F}, {2, 2, 0.4F}}), {});
        made.add(site);
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        render::Scene scene{.camera = {{room, {{0, -2.5F, 1.7F}, facing(0, -25)}}}};
        scene.objects = {{.model = made.assets()->model(slab), .position = {room, {{0, 0, 0.2F}}}, .figure = true}};
        const Shade stairs(offscreen, world, scene);
        for (const Vec3& point : {Vec3(0, -0.35F, 0), Vec3(0, 0, 0.2F), Vec3(0, 0.2F, 0.3F), Vec3(0, 0.35F, 0.4F)}) {
            QVERIFY2(stairs.at(point) > 0.4, qPrintable(QString::number(stairs.at(point))));
        }

        scene.camera.eye.frame.orientation = facing(0, 30);
        scene.objects[0].position.frame.origin.z = TestWorld::roomHeight + 0.1F;
        QCOMPARE(Shade(offscreen, world, scene).pixels(), 0);
    }

    void hundredsOfShadowsAreOneDrawCall() {
        TestWorld made;
        made.addLand(pictureBlock);
        const DataId slab = slabOf(made);
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        render::Scene scene = overField();
        scene.objects.assign(
            300, {.model = made.assets()->model(slab), .position = {field(), {{60, 60, land}}}, .figure = true});
        snap(offscreen, world, scene);
        const render::FrameStatistics bare = offscreen.renderer().statistics();
        scene.options.shadows = true;
        snap(offscreen, world, scene);
        QVERIFY(offscreen.renderer().statistics().drawCalls <= bare.drawCalls + 1);
        QCOMPARE(offscreen.renderer().statistics().triangles, bare.triangles + 3600);
    }
};

PS_TEST_SUITE(LightPictureTest)

} // namespace ps::test

#include "LightPictureTest.moc"
