#include "core/effects/SeekableEffect.h"
#include "tests/support/TestSuite.h"
#include "tests/views/render/Pictures.h"

namespace ps::test {

class EffectPictureTest : public QObject {
    Q_OBJECT

    static constexpr CellId room{pictureBlock, 0x100};
    static constexpr auto stone = "#999999";

    static effects::SeekableEffect emitting(TestWorld& made, DataId emitter) {
        return {{std::make_shared<effects::EffectLibrary>(made.assets()), {}, 1},
                {.position = {room, {{-2, 1, 2}}},
                 .opening = {{.kind = dat::HookKind::CreateParticle, .detail = dat::CreateParticleHook{emitter}}}}};
    }

    static render::Scene sceneAt(effects::SeekableEffect& effect, double time) {
        render::Scene scene = plainScene(room, {0, -4, 2}, 0);
        effect.seek(time);
        effect.show(scene.particles);
        return scene;
    }

private slots:
    void theHardwareModelMovesFadesAndIsCulledWithItsCell() {
        TestWorld made;
        demo::RecordFactory& factory = made.factory();
        const DataId emitter =
            factory.add(dat::ParticleEmitterInfo{.motion = dat::ParticleMotion::GlobalVelocity,
                                                 .model = cubeOf(made, factory.tint({0, 1, 1})),
                                                 .hardwareModel = cubeOf(made, factory.tint({1, 0, 0})),
                                                 .birthInterval = 2,
                                                 .maxParticles = 2,
                                                 .initialParticles = 1,
                                                 .lifespan = 4,
                                                 .a = {{2, 0, 0}, 1, 1},
                                                 .finalTranslucency = 1});
        made.add(made.rooms(pictureBlock, {"#", " ", "#"}));
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        effects::SeekableEffect effect = emitting(made, emitter);

        render::Scene scene = sceneAt(effect, 2);
        const Snap picture = snap(offscreen, world, scene);
        PS_VERIFY_COLOUR(picture.at({-2, 1, 2}), "#ff0000");
        PS_VERIFY_COLOUR(picture.at({0, 1, 2}), stone);
        PS_VERIFY_COLOUR(picture.at({2, 1, 2}), "#cc4c4c");

        effects::ParticleGroup& group = scene.particles.groups.at(0);
        group.range = 5;
        PS_VERIFY_COLOUR(snap(offscreen, world, scene).at({-2, 1, 2}), stone);
        group.range = 100;
        group.position.cell = CellId(pictureBlock, 0x101);
        PS_VERIFY_COLOUR(snap(offscreen, world, scene).at({-2, 1, 2}), stone);
    }

    void thousandsOfParticlesAreOneDrawCall() {
        TestWorld made;
        const DataId emitter =
            made.factory().add(dat::ParticleEmitterInfo{.hardwareModel = cubeOf(made, made.factory().tint({1, 0, 0})),
                                                        .maxParticles = 5000,
                                                        .initialParticles = 5000,
                                                        .lifespan = 1,
                                                        .offset = {Vec3(0), 0, 1},
                                                        .startScale = 0.1F,
                                                        .startTranslucency = 0.5F});
        made.add(made.corridor(pictureBlock, 1));
        render::Offscreen offscreen(made.assets());
        const world::World world = made.load(pictureBlock);
        snap(offscreen, world, plainScene(room, {0, -4, 2}, 0));
        const render::FrameStatistics bare = offscreen.renderer().statistics();
        effects::SeekableEffect effect = emitting(made, emitter);
        snap(offscreen, world, sceneAt(effect, 0));
        QCOMPARE(offscreen.renderer().statistics().drawCalls, bare.drawCalls + 1);
        QCOMPARE(offscreen.renderer().statistics().triangles, bare.triangles + 60'000);
    }

    void anEmittersParticlesAreBlendedFarToNear() {
        TestWorld made;
        const DataId red = cubeOf(made, made.factory().tint({1, 0, 0}));
        made.add(made.corridor(pictureBlock, 1));
        render::Scene scene = plainScene(room, {0, -4, 2}, 0);
        scene.options.unlit = false; // so that the lantern leaves the further one darker
        scene.particles.looks = {{Frame{{0, -2, 2}}, 1, 0.999F}, {Frame{{0, 4, 2}}, 1, 0.999F}};
        scene.particles.groups = {{.shape = made.assets()->partShape(red),
                                   .position = {room},
                                   .range = 100,
                                   .bounds = {Vec3(-5), Vec3(5)},
                                   .count = 2}};
        const QString both = snap(made, scene).at({0, 0, 2});
        scene.particles.groups[0].count = 1;
        PS_VERIFY_COLOUR(snap(made, scene).at({0, 0, 2}), both);
        scene.particles.groups[0].first = 1;
        QVERIFY(!alike(snap(made, scene).at({0, 0, 2}), both));
    }

    void aPartIsFadedDarkenedOrReplaced() {
        TestWorld made;
        const DataId red = cubeOf(made, made.factory().tint({1, 0, 0}));
        const DataId blue = cubeOf(made, made.factory().tint({0, 0, 1}));
        made.add(made.corridor(pictureBlock, 1));
        render::Scene scene = plainScene(room, {0, -4, 2}, 0);
        const auto add = [&](float x, const effects::PartLook& look) {
            scene.objects.push_back(
                {.model = made.assets()->model(red), .position = {room, {{x, 1, 2}}}, .partLooks = {look}});
        };
        add(-2, {.opacity = 0.5F});
        add(0, {.diffuse = 0.5F});
        add(2, {.shape = made.assets()->partShape(blue)});
        const Snap picture = snap(made, scene);
        PS_VERIFY_COLOUR(picture.at({-2, 1, 2}), "#cc4c4c");
        PS_VERIFY_COLOUR(picture.at({0, 1, 2}), "#800000");
        PS_VERIFY_COLOUR(picture.at({2, 1, 2}), "#0000ff");
    }
};

PS_TEST_SUITE(EffectPictureTest)

} // namespace ps::test

#include "EffectPictureTest.moc"
