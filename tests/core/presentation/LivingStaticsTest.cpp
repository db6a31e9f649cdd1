#include "core/presentation/statics/LivingStatics.h"

#include "core/dat/records/Animation.h"
#include "core/dat/records/Setup.h"
#include "core/visibility/PortalWalker.h"
#include "tests/support/AllocationCount.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class LivingStaticsTest : public QObject {
    Q_OBJECT

    using Kind = dat::HookKind;
    using Statics = presentation::LivingStatics;

    static constexpr LandblockId block{0x40, 0x40};
    static constexpr DataId loopId{0x33000100};
    static constexpr DataId wave{0x0A000001};

    /// Add all records before open().
    struct Rig {
        TestWorld made;
        DataId cube = made.block({Vec3(-0.5F), Vec3(0.5F)});
        demo::Site site{block};
        world::World world;
        effects::Particles particles;

        DataId setup(dat::Setup record) {
            record.parts = {cube};
            record.placements = {{.pose = {.parts = {Frame{}}}}};
            return made.factory().add(record);
        }

        dat::Hook flame(std::int32_t part = dat::wholeObject) {
            const dat::ParticleEmitterInfo info{.hardwareModel = cube,
                                                .birthInterval = 0.1,
                                                .maxParticles = 6,
                                                .lifespan = 1,
                                                .lifespanSpread = 0.5,
                                                .offset = {{0, 0, 1}, 0, 0.2F}};
            return {.kind = Kind::CreateParticle, .detail = dat::CreateParticleHook{made.factory().add(info), part}};
        }

        DataId script(std::vector<dat::ScriptStep> steps, DataId id = {}) {
            return made.factory().add(dat::PhysicsScript{id, std::move(steps)});
        }

        DataId torch() { return setup({.defaultScript = script({{0, flame()}})}); }

        /// Its one part is 10 m out, and rises a metre a frame for three frames.
        DataId animation(const std::vector<dat::Hook>& first, const std::vector<dat::Hook>& last = {}) {
            return made.factory().add(dat::Animation{
                .flags = dat::Animation::HasRootMotion,
                .partCount = 1,
                .rootMotion = std::vector(3, Frame{{0, 5, 0}}),
                .frames = {{{Frame{{10, 0, 0}}}, first}, {{Frame{{10, 0, 1}}}}, {{Frame{{10, 0, 2}}}, last}}});
        }

        Statics open(Statics::Start start = Statics::Start::Together) {
            if (world.landblocks().empty()) {
                made.add(site);
                world = made.load(block);
            }
            return {made.assets(), start};
        }

        std::span<const presentation::PosedStatic> show(Statics& statics, double time, const Statics::Viewer& viewer) {
            particles.clear();
            return statics.show(world, viewer, time, particles);
        }

        std::vector<effects::ParticleLook> looks(Statics& statics, double time) {
            show(statics, time, {outdoors(50, 40)});
            return particles.looks;
        }
    };

    static Position outdoors(float x, float y) { return {landCellAt(block, {x, y, 0}), {{x, y, 25}}}; }

    static dat::Hook turning(float degrees) {
        return {.kind = Kind::SetOmega, .detail = dat::SpinHook{{0, 0, glm::radians(degrees)}}};
    }

private slots:
    void aBirdFlapsAndCirclesWithoutRootMotion() {
        Rig rig;
        rig.made.addLand(block);
        const dat::Hook vanish{.kind = Kind::NoDraw, .detail = dat::SwitchHook{true}};
        const DataId bird = rig.setup({.defaultAnimation = rig.animation({turning(1)}, {vanish}),
                                       .defaultScript = rig.script({{0, rig.flame(0)}})});
        rig.site.placeOutdoors(bird, outdoors(50, 50).frame);
        Statics statics = rig.open();
        for (const double hours : {0, 1, 200}) {
            // The hook fires at the first update, and 90 more make a quarter turn.
            const auto posed = rig.show(statics, hours * 3600 + 91.0 / 30, {outdoors(50, 40)});
            QCOMPARE(posed.size(), 1U);
            const Vec3 part = posed[0].position.frame.toParent(posed[0].parts[0].origin);
            QVERIFY(glm::distance(part, Vec3(50, 60, 26)) < (hours > 1 ? 0.5F : 0.01F));
            QVERIFY(posed[0].reach > 10.5F);
            QVERIFY(!posed[0].look->hidden);

            QCOMPARE(rig.particles.groups.size(), 1U);
            const effects::ParticleGroup& trail = rig.particles.groups[0];
            QVERIFY(trail.id.owner == effects::OwnerId(posed[0].id) && trail.part == 0);
            QVERIFY(trail.position.frame.origin == part && trail.bounds.size().x > 3);
        }
    }

    void thePictureDependsOnTheTimeAloneAndTorchesDiffer() {
        Rig rig;
        rig.made.addLand(block);
        const DataId torch = rig.torch();
        rig.site.placeOutdoors(torch, outdoors(50, 50).frame);
        rig.site.placeOutdoors(torch, outdoors(50, 50).frame);
        rig.site.placeOutdoors(rig.setup({.defaultAnimation = rig.animation({turning(2)}),
                                          .defaultScript = rig.script({{0, rig.flame(0)}})}),
                               outdoors(60, 50).frame);
        Statics played = rig.open(Statics::Start::Staggered);
        for (int frame = 0; frame < 300 * 8; ++frame) {
            rig.looks(played, frame / 8.0);
        }
        const auto expected = rig.looks(played, 300.01);
        QCOMPARE(rig.particles.groups.size(), 3U);
        const effects::Particles shown = rig.particles;
        QVERIFY(!std::ranges::equal(shown.of(shown.groups[0]), shown.of(shown.groups[1])));

        Statics sought = rig.open(Statics::Start::Staggered);
        QVERIFY(rig.looks(sought, 300.01) == expected);
        QVERIFY(rig.looks(sought, 1e8) != expected);
        QVERIFY(rig.looks(sought, 300.01) == expected);
        QVERIFY(std::ranges::equal(rig.particles.groups, shown.groups, {}, &effects::ParticleGroup::id,
                                   &effects::ParticleGroup::id));

        const std::size_t before = allocationCount();
        for (int frame = 0; frame < 60; ++frame) {
            rig.show(played, 300.01 + frame / 60.0, {outdoors(50, 40)});
        }
        QCOMPARE(allocationCount(), before);
    }

    void onlyThoseInViewAndInRangePlay() {
        Rig rig;
        const DataId torch = rig.torch();
        rig.site = rig.made.rooms(block, {std::string(14, '#'), " ", "#"});
        for (const int column : {1, 13}) {
            rig.site.place(CellId(block, static_cast<std::uint16_t>(0x100 + column)), torch, {{10 * column, 0, 2}});
        }
        rig.site.place(CellId(block, 0x10E), torch, {{0, 20, 2}});
        Statics statics = rig.open();
        const Position eye{CellId(block, 0x100), {{0, 0, 2}, facing(90)}};
        visibility::PortalWalker walker;
        const visibility::Sight& sight = walker.walk(rig.world, {eye});

        rig.show(statics, 5, {eye, &sight, [](const Box&) { return false; }});
        QCOMPARE(statics.playing(), 0U);
        QVERIFY(rig.show(statics, 5, {eye, &sight}).empty());
        QCOMPARE(statics.playing(), 1U);
        QVERIFY(rig.particles.groups.at(0).position.cell == CellId(block, 0x101));
        rig.show(statics, 5, {eye});
        QCOMPARE(statics.playing(), 2U);

        for (int picture = 0; picture < 1200; ++picture) {
            rig.show(statics, 5, {eye, &sight});
        }
        QCOMPARE(statics.playing(), 1U);
        rig.world.evict(block);
        rig.show(statics, 5, {eye, &sight});
        QCOMPARE(statics.playing(), 0U);
    }

    void soundsComeOnceWithinEarshotHoweverTheMomentIsReached() {
        Rig rig;
        rig.made.addLand(block);
        const dat::Hook ring{.kind = Kind::SoundTable, .detail = dat::SoundTableHook{5}};
        const dat::Hook again{.kind = Kind::CallScript, .detail = dat::CallScriptHook{loopId}};
        const DataId bell =
            rig.setup({.defaultScript = rig.script({{0, ring}, {2, again}}, loopId),
                       .defaultSoundTable = rig.made.factory().add(dat::SoundTable{.cues = {{5, {{wave}}}}})});
        rig.site.placeOutdoors(bell, outdoors(50, 50).frame);
        Statics statics = rig.open();
        const auto heardIn = [&](int first, int last, const Position& ear) {
            std::vector<int> updates;
            for (int update = first; update <= last; ++update) {
                for (const effects::PlacedSound& sound : statics.listen(rig.world, ear, update / 30.0)) {
                    updates.push_back(sound.wave == wave && sound.place == outdoors(50, 50) ? update : -1);
                }
            }
            return updates;
        };
        QCOMPARE(heardIn(0, 130, outdoors(50, 130)), (std::vector{0, 60, 120}));
        QCOMPARE(heardIn(131, 200, outdoors(50, 150)), std::vector<int>{});
        QCOMPARE(heardIn(108'001, 108'100, outdoors(50, 40)), (std::vector{108'060}));
        QCOMPARE(heardIn(60, 61, outdoors(50, 40)), (std::vector{60}));
        QCOMPARE(statics.playing(), 0U);
    }

    void aMissingRecordIsNamedOnce() {
        Rig rig;
        rig.made.addLand(block);
        rig.site.placeOutdoors(rig.setup({.defaultAnimation = DataId(0x03000999), .defaultScript = loopId}),
                               outdoors(50, 50).frame);
        Statics statics = rig.open();
        QVERIFY(rig.show(statics, 1, {outdoors(50, 40)}).empty());
        const world::Problems problems = statics.takeProblems();
        QVERIFY(problems.size() == 1 && problems[0].record == loopId);
        rig.show(statics, 2, {outdoors(50, 40)});
        QVERIFY(statics.takeProblems().empty());
    }
};

PS_TEST_SUITE(LivingStaticsTest)

} // namespace ps::test

#include "LivingStaticsTest.moc"
