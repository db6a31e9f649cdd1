#include "core/effects/SeekableEffect.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class EffectsTest : public QObject {
    Q_OBJECT

    using Kind = dat::HookKind;
    using Info = dat::ParticleEmitterInfo;

    static constexpr CellId ground = CellId::land(LandblockId(0x40, 0x40), 0, 0);
    static constexpr DataId ownId{0x33000001};

    /// Add all records before the first start().
    struct Rig {
        TestWorld made;
        DataId cube = made.block({Vec3(-0.5F), Vec3(0.5F)});
        effects::Owner owner;

        /// Turned a quarter to the left, so that its (x, y) is the world's (-y, x).
        effects::SeekableEffect::Staging staging{.position = {ground, {{10, 20, 30}, facing(270)}}};

        dat::Hook create(Info info, std::uint32_t name = 0, Kind kind = Kind::CreateParticle) {
            info.hardwareModel = cube;
            return {.kind = kind, .detail = dat::CreateParticleHook{.info = made.factory().add(info), .emitter = name}};
        }

        DataId script(std::vector<dat::ScriptStep> steps, DataId id = {}) {
            return made.factory().add(dat::PhysicsScript{id, std::move(steps)});
        }

        effects::EffectPlayer player(std::uint64_t seed = 1) {
            return {std::make_shared<effects::EffectLibrary>(made.assets()), owner, seed};
        }

        effects::SeekableEffect start(const std::vector<DataId>& scripts, std::uint64_t seed = 1) {
            effects::EffectPlayer fresh = player(seed);
            for (const DataId id : scripts) {
                fresh.play(id, 0);
            }
            return {fresh, staging};
        }
    };

    static Info oneParticle() { return {.maxParticles = 1, .initialParticles = 1, .totalParticles = 1, .lifespan = 4}; }
    static Info stream() { return {.birthInterval = 0.1, .maxParticles = 100, .lifespan = 1}; }

    static dat::Hook callOf(DataId script, float pause = 0) {
        return {.kind = Kind::CallScript, .detail = dat::CallScriptHook{script, pause}};
    }

    static dat::Hook beep(std::uint32_t number, float chance = 1) {
        return {.kind = Kind::SoundTweaked, .detail = dat::SoundHook{DataId(0x0A000000 + number), chance}};
    }

    static std::vector<effects::ParticleLook> looksAt(effects::SeekableEffect& effect, double time) {
        effect.seek(time);
        effects::Particles particles;
        effect.show(particles);
        return particles.looks;
    }

private slots:
    void eachMotionFollowsItsFormula() {
        constexpr float t = 1.25F;
        const Vec3 a(1, 2, 3);
        const Vec3 b(0.4F, -0.6F, 0.8F);
        const Vec3 c(0, 0.5F, 0);
        const auto local = [](const Vec3& v) { return Vec3(-v.y, v.x, v.z); };
        const Vec3 hook(0.25F, 0.5F, 1);
        const Vec3 o = local(hook);
        const Vec3 fall = b * t * t / 2.0F;
        const Vec3 swarmC(2, 3, 4);
        const Vec3 orbit = swarmC * Vec3(std::cos(b.x * t), std::sin(b.y * t), std::cos(b.z * t));
        const std::array<Vec3, 12> expected{
            o,
            o + local(a) * t,
            o + local(a) * t + fall,
            o + local(a) * t + fall,
            o + local(a) * t + orbit,
            o + b * t * t + Vec3(0, 0, a.z * t), // and the burst
            o * swarmC * (1 + std::cos(a.x * t)) + b * t * t,
            o + local(a) * t + local(fall),
            o + local(a) * t + local(fall),
            o + a * t + fall,
            o + a * t + fall,
            o + a * t,
        };
        Rig rig;
        std::vector<dat::ScriptStep> steps;
        for (std::uint32_t motion = 1; motion <= 12; ++motion) {
            Info info = oneParticle();
            info.motion = static_cast<dat::ParticleMotion>(motion);
            info.a = {a / 2.0F, 2, 2};
            info.b = {b, 1, 1};
            info.c = {motion == 5 || motion == 7 ? swarmC : c, 1, 1};
            steps.push_back({0, rig.create(info)});
            std::get<dat::CreateParticleHook>(steps.back().hook.detail).offset.origin = hook;
        }
        effects::SeekableEffect effect = rig.start({rig.script(steps)});
        const auto looks = looksAt(effect, t);
        QCOMPARE(looks.size(), 12U);
        const Frame& parent = rig.staging.position.frame;
        for (std::size_t motion = 1; motion <= 12; ++motion) {
            const Frame& frame = looks[motion - 1].frame;
            const Vec3 error = frame.origin - parent.origin - expected[motion - 1];
            // C lets the burst go only along Y, one way or the other.
            const Vec3 burst(0, motion == 6 ? a.x * t : 0, 0);
            QVERIFY2(glm::distance(glm::abs(error), burst) < 1e-4F, qPrintable(QString::number(motion)));

            const Vec3 spin = (motion == 9 ? local(c) : c) * t;
            const Quat turned =
                parent.orientation * Quat(std::cos(c.y * t / 2), glm::normalize(spin) * std::sin(c.y * t / 2));
            const Quat wanted = motion == 4 || motion == 9 || motion == 11 ? turned : Quat(1, 0, 0, 0);
            PS_VERIFY_NEAR(glm::dot(frame.orientation, wanted), 1, 1e-5);
        }
    }

    void chanceStaysWithinItsRanges() {
        Rig rig;
        const dat::Hook hook = rig.create({.maxParticles = 300,
                                           .initialParticles = 300,
                                           .totalParticles = 300,
                                           .lifespan = 2,
                                           .lifespanSpread = 1,
                                           .offset = {{0, 0, 1}, 1, 2},
                                           .startScale = 5,
                                           .scaleSpread = 8});
        effects::SeekableEffect effect = rig.start({rig.script({{0, hook}})});
        Box seen;
        for (const effects::ParticleLook& look : looksAt(effect, 0)) {
            const Vec3 offset = look.frame.origin - rig.staging.position.frame.origin;
            seen.extend(Vec3(glm::length(offset), offset.z, look.scale));
        }
        QVERIFY(glm::distance(seen.min, Vec3(1, 0, 0.1F)) < 0.03F);
        QVERIFY(glm::distance(seen.max, Vec3(2, 0, 10)) < 0.03F);
        QCOMPARE(looksAt(effect, 0.99).size(), 300U);
        PS_VERIFY_NEAR(static_cast<int>(looksAt(effect, 2).size()), 150, 30);
        QVERIFY(looksAt(effect, 3).empty());
    }

    void scaleAndOpacityRunFromStartToFinal() {
        Rig rig;
        Info info = oneParticle();
        info.finalScale = 3;
        info.startTranslucency = 1;
        effects::SeekableEffect effect = rig.start({rig.script({{0, rig.create(info)}})});
        QVERIFY(looksAt(effect, 0).empty());
        QCOMPARE(looksAt(effect, 1).at(0).scale, 1.5F);
        QCOMPARE(looksAt(effect, 1).at(0).opacity, 0.25F);
    }

    void emittersStopByCountOrTimeAndEndWhenEmpty() {
        Rig rig;
        Info counted = stream();
        counted.totalParticles = 3;
        Info timed = stream();
        timed.totalSeconds = 0.55;
        Info crowded = stream();
        crowded.maxParticles = 2;
        Info eager = stream();
        eager.birthInterval = 0;
        Info standing = stream();
        standing.kind = dat::EmitterKind::PerMetre;
        std::vector<dat::ScriptStep> steps;
        for (const Info& info : {counted, timed, crowded, eager, standing}) {
            steps.push_back({0, rig.create(info)});
        }
        effects::SeekableEffect effect = rig.start({rig.script(steps)});
        effect.seek(1);
        std::vector<std::int64_t> made;
        for (const effects::Emitter& emitter : effect.player().emitters()) {
            made.push_back(emitter.made());
        }
        QCOMPARE(made, (std::vector<std::int64_t>{3, 5, 2, 30, 0}));
        effect.seek(1.4);
        QCOMPARE(effect.player().emitters().size(), 4U);
        effect.seek(60);
        QCOMPARE(effect.player().emitters().size(), 3U);
    }

    void particlesStayBehindOrFollowTheirPartAcrossALandblockEdge() {
        Rig rig;
        Info following = oneParticle();
        following.followsParent = true;
        Info trail = stream();
        trail.kind = dat::EmitterKind::PerMetre;
        std::vector hooks{rig.create(oneParticle()), rig.create(following), rig.create(trail)};
        effects::EffectPlayer player = rig.player();
        const std::array parts{Frame{{0, 0, 1}}};
        effects::Cues cues;
        for (dat::Hook& hook : hooks) {
            std::get<dat::CreateParticleHook>(hook.detail).part = 0;
            player.perform(hook, 0, {{ground, {{191, 0, 0}}}, 2, parts}, cues);
        }
        const effects::Anchor beyond{{CellId::land(LandblockId(0x41, 0x40), 0, 0), {{1, 0, 0}}}, 2, parts};
        for (const double now : {0.1, 0.2, 0.3}) {
            player.update(now, beyond, cues);
        }
        effects::Particles particles;
        player.show(0.3, beyond, particles);
        QCOMPARE(particles.looks.size(), 3U);
        QVERIFY(particles.looks[0].frame.origin == Vec3(-1, 0, 2));
        QVERIFY(particles.looks[1].frame.origin == Vec3(1, 0, 2));
        QVERIFY(particles.groups[0].position.cell == beyond.position.cell);
    }

    void hooksReplaceBlockStopAndDestroyEmittersByName() {
        Rig rig;
        const auto end = [](Kind kind, std::uint32_t name) {
            return dat::Hook{.kind = kind, .detail = dat::EmitterHook{name}};
        };
        effects::SeekableEffect effect =
            rig.start({rig.script({{3, end(Kind::StopParticle, 7)}, // out of order
                                   {0, rig.create(stream(), 7)},
                                   {1, rig.create(oneParticle(), 7, Kind::CreateBlockingParticle)},
                                   {2, rig.create(stream(), 7)},
                                   {5, rig.create(oneParticle(), 8)},
                                   {6, end(Kind::DestroyParticle, 8)}})});
        for (const auto& [time, count] : {std::pair{1.55, 10U}, {2.25, 2U}, {3.55, 5U}, {5.5, 1U}, {6.0, 0U}}) {
            QCOMPARE(looksAt(effect, time).size(), count);
        }
        QVERIFY(effect.player().isIdle(6));
    }

    void scriptsWaitTheirTurnAndLoopByCalling() {
        Rig rig;
        const DataId first = rig.script({{0, beep(1)}, {1, beep(2, 0)}});
        const DataId loop = rig.script({{0, beep(3)}, {1, callOf(ownId, 0.5F)}}, ownId);
        const std::vector<effects::Sound> sounds = rig.start({first, loop}).seek(60).sounds;
        QVERIFY(sounds.size() > 40);
        QVERIFY(sounds[1] == (effects::Sound{1, DataId(0x0A000003)}));
        Box gaps;
        for (std::size_t i = 2; i < sounds.size(); ++i) {
            gaps.extend(Vec3(static_cast<float>(sounds[i].time - sounds[i - 1].time)));
        }
        PS_VERIFY_NEAR(gaps.min.x, 1.05F, 0.06F);
        PS_VERIFY_NEAR(gaps.max.x, 1.45F, 0.06F);
    }

    void tablesChooseScriptsAndSounds() {
        Rig rig;
        const DataId wave(0x0A000009);
        const DataId weak = rig.script({{0, beep(1)}});
        const DataId strong = rig.script({{0, {.kind = Kind::SoundTable, .detail = dat::SoundTableHook{5}}}});
        const dat::PhysicsScriptTable table{.cues = {{4, {{0, weak}, {0.5F, strong}}}}};
        QVERIFY(effects::chooseScript(table, 4, 0) == weak);
        QVERIFY(effects::chooseScript(table, 4, 0.5F) == strong);
        QVERIFY(!effects::chooseScript(table, 4, 0.6F) && !effects::chooseScript(table, 5, 0));

        rig.owner = {.scriptTable = rig.made.factory().add(table),
                     .soundTable = rig.made.factory().add(dat::SoundTable{.cues = {{5, {{wave, 1, 1, 0.5F}}}}}),
                     .defaultEffect = 4,
                     .defaultIntensity = 0.1F};
        rig.staging.opening = {{.kind = Kind::DefaultScript}, {.kind = Kind::Attack, .detail = dat::AttackHook{}}};
        const effects::Cues cues = rig.start({}).seek(1);
        QCOMPARE(cues.sounds.size(), 1U);
        QVERIFY(cues.sounds[0].wave == wave && cues.sounds[0].volume == 0.5F);
        QCOMPARE(cues.others.size(), 1U);
    }

    void hooksAlterTheObject() {
        Rig rig;
        rig.owner.scale = 2;
        rig.staging.parts.resize(2);
        const auto step = [](double time, Kind kind, dat::Hook::Detail detail) {
            return dat::ScriptStep{time, {.kind = kind, .detail = detail}};
        };
        effects::SeekableEffect effect = rig.start({rig.script({
            step(0, Kind::Scale, dat::ScaleHook{4, 2}),
            step(0, Kind::TransparentPart, dat::FadeHook{1, 0, 1, 4}),
            step(0, Kind::TextureVelocity, dat::TextureVelocityHook{.velocity = {0.25F, 0}}),
            step(0, Kind::SetOmega, dat::SpinHook{{0, 0, glm::radians(-1.0F)}}),
            step(0, Kind::SetLight, dat::SwitchHook{false}),
            step(0, Kind::ReplacePart, dat::ReplacePartHook{1, rig.cube}),
            step(2, Kind::Transparent, dat::FadeHook{.end = 0.5F}),
            step(2, Kind::TextureVelocity, dat::TextureVelocityHook{.velocity = {0.25F, 0}}),
            step(2, Kind::NoDraw, dat::SwitchHook{true}),
        })});
        effect.seek(1);
        effects::ObjectLook look = effect.look();
        QCOMPARE(look.scale, 3.0F);
        QVERIFY(look.parts.at(0) == (effects::PartLook{.uvShift = {0.25F, 0}}));
        QVERIFY(look.parts.at(1).opacity == 0.75F && look.parts[1].shape);
        QVERIFY(!look.hidden && look.lightsOn == false);
        PS_VERIFY_NEAR(effect.position().frame.heading(), 300, 0.01);
        effect.seek(3);
        look = effect.look();
        QVERIFY(look.hidden && look.scale == 4 && look.parts[1].opacity == 0.5F && look.parts[1].uvShift.x == 0.75F);
    }

    void thePictureDependsOnSeedAndTimeAlone() {
        Rig rig;
        Info info = stream();
        info.motion = dat::ParticleMotion::Explode;
        info.offset = info.a = info.b = info.c = {{0.6F, 0, 0.8F}, 0, 2};
        const DataId script = rig.script({{0, rig.create(info, 1)}, {1, callOf(ownId, 1)}}, ownId);
        effects::SeekableEffect direct = rig.start({script});
        effects::SeekableEffect wandering = rig.start({script});
        effects::SeekableEffect other = rig.start({script}, 2);
        for (const double time : {0.013, 9.0, 2.5, 2.51, 4.0}) {
            wandering.seek(time);
        }
        for (const double time : {5.21, 5.8}) {
            QVERIFY(looksAt(direct, time) == looksAt(wandering, time));
        }
        QVERIFY(looksAt(direct, 0.9) != looksAt(other, 0.9));

        QCOMPARE(effects::Random(0).bits(), 0xE220A8397B1DCDAFU);
        for (int tenths = -200; tenths < 200; ++tenths) {
            PS_VERIFY_NEAR(effects::sine(tenths / 10.0), std::sin(tenths / 10.0), 2e-7);
        }
    }

    void aHalfAngleIsRightButForItsSign() {
        for (int hundredths = -900; hundredths < 900; hundredths += 7) {
            const float turns = static_cast<float>(hundredths) / 100;
            const Vec2 exact(std::cos(std::numbers::pi * turns), std::sin(std::numbers::pi * turns));
            const Vec2 half = effects::halfAngleOf(turns);
            QVERIFY(std::min(glm::distance(half, exact), glm::distance(-half, exact)) < 5e-6F);
        }
        for (const float turns : {3e6F, -7e9F, 1e30F}) {
            PS_VERIFY_NEAR(glm::length(effects::halfAngleOf(turns)), 1.0F, 1e-5F);
        }
    }

    void skippingGivesWhatPlayingDoes() {
        Rig rig;
        std::uint32_t last = ownId.value + 0x100;
        const auto loop = [&rig, &last](std::vector<dat::ScriptStep> steps, double length, float pause) {
            const DataId id(++last);
            steps.push_back({length, callOf(id, pause)});
            return rig.script(std::move(steps), id);
        };
        const Info crowded{.maxParticles = 3, .initialParticles = 1, .lifespan = 1, .lifespanSpread = 0.7};
        Info counted = crowded;
        counted.totalParticles = 12;
        Info timed = crowded;
        timed.totalSeconds = 200;
        Info trail = crowded;
        trail.kind = dat::EmitterKind::PerMetre;
        trail.birthInterval = 0.4;
        const auto spin = [](float angle) { return dat::Hook{Kind::SetOmega, {}, dat::SpinHook{{0, 0, angle}}}; };
        const auto grow = [](float end) { return dat::Hook{Kind::Scale, {}, dat::ScaleHook{end, 3}}; };
        const DataId endless = rig.script({{0, rig.create(crowded)}, {0.5, rig.create(timed)}, {1, rig.create(trail)}});
        const std::vector<std::vector<DataId>> plays{
            {endless},
            {endless, loop({{0, beep(1)}, {0.1, rig.create(counted)}}, 0.25, 0)},
            {loop({{0, rig.create(stream(), 1)}, {0, beep(1, 0.5F)}}, 1, 2)},
            {loop({{0, rig.create(counted, 1, Kind::CreateBlockingParticle)}}, 0.3, 0.2F)},
            {loop({{0, rig.create(counted)}}, 0.5, 9), loop({{0, rig.create(oneParticle())}}, 0.2, 5)},
            {endless, loop({{0, spin(0.1F)}, {0, grow(1)}, {1, spin(-0.03F)}, {1, grow(3)}}, 2, 1)},
        };
        rig.staging.path = [](double time) { return Vec3(effects::sine(time), 0, 0); };
        for (const std::vector<DataId>& scripts : plays) {
            effects::SeekableEffect played = rig.start(scripts);
            for (const double time : {3.3, 60.0, 119.0, 138.5, 141.0, 199.0, 250.0, 279.0}) {
                effects::SeekableEffect skipped = rig.start(scripts);
                skipped.skipTo(time / 3);
                skipped.skipTo(time);
                const QByteArray where = qPrintable(QString("%1 at %2 s").arg(&scripts - plays.data()).arg(time));
                QVERIFY2(looksAt(skipped, time) == looksAt(played, time), where);
                QVERIFY2(skipped.position() == played.position() && skipped.look().scale == played.look().scale, where);
                QVERIFY2(std::ranges::equal(skipped.player().emitters(), played.player().emitters(), {},
                                            &effects::Emitter::serial, &effects::Emitter::serial),
                         where);
                effects::SeekableEffect onward = played;
                QVERIFY2(skipped.seek(time + 3).sounds == onward.seek(time + 3).sounds, where);
            }
        }
    }

    void anEmitterWithoutChanceKeepsItsRhythmForYears() {
        Rig rig;
        const dat::Hook glow = rig.create({.maxParticles = 1, .initialParticles = 1, .lifespan = 2, .finalScale = 3});
        effects::SeekableEffect effect = rig.start({rig.script({{0, glow}})});
        for (const double start : {0.0, 1e8}) {
            for (int round = 0; round < 100; ++round) {
                const auto looks = looksAt(effect, start + 2 * round + 0.5);
                QCOMPARE(looks.size(), 1U);
                QCOMPARE(looks[0].scale, 1.5F);
            }
        }
    }

    void absurdRecordsAreBoundedAndNamed() {
        Rig rig;
        constexpr std::int32_t huge = std::numeric_limits<std::int32_t>::max();
        constexpr float nan = std::numeric_limits<float>::quiet_NaN();
        const dat::Hook flood = rig.create({.motion = dat::ParticleMotion::Swarm,
                                            .birthInterval = nan,
                                            .maxParticles = huge,
                                            .initialParticles = huge,
                                            .lifespan = 1e300,
                                            .a = {Vec3(nan), 1, 1e30F},
                                            .startScale = nan});
        const DataId missing(0x33000099);
        const DataId script =
            rig.script({{nan, flood}, {0, callOf(missing)}, {-1, callOf(ownId)}, {0, callOf(ownId, 0.01F)}}, ownId);
        effects::SeekableEffect effect = rig.start({script});
        const auto looks = looksAt(effect, 0.2);
        QCOMPARE(looks.size(), effects::EffectPlayer::mostParticles);
        QVERIFY(std::ranges::all_of(looks, [](const auto& look) { return isFinite(look.frame) && look.scale > 0; }));
        const world::Problems& problems = effect.player().problems();
        QCOMPARE(problems.size(), 3U);
        QVERIFY(problems[1].record == missing && problems[2].record == ownId);
        effect.skipTo(1e5);
        QCOMPARE(effect.player().alive(), effects::EffectPlayer::mostParticles);
    }
};

PS_TEST_SUITE(EffectsTest)

} // namespace ps::test

#include "EffectsTest.moc"
