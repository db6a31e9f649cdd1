#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/presentation/objects/ObjectEffectsHistory.h"
#include "core/presentation/objects/ShownObjects.h"
#include "core/session/Journal.h"
#include "core/session/Replay.h"
#include "core/session/Session.h"
#include "tests/support/Compare.h"
#include "tests/support/TestWorld.h"

#include <QTemporaryDir>

#include <random>

namespace ps::test {

class ObjectEffectsTest : public QObject {
    Q_OBJECT

    using Kind = dat::HookKind;
    using Info = dat::ParticleEmitterInfo;

    static constexpr LandblockId block{0x40, 0x40};
    static constexpr ObjectId player{0x50000001};
    static constexpr ObjectId thing{0x80000001};
    static constexpr ObjectId sword{0x80000002};
    static constexpr DataId step{0x0A000001};
    static constexpr DataId clink{0x0A000002};
    static constexpr DataId hum{0x0A000003};
    static constexpr std::uint32_t clinkCue = 7;
    static constexpr std::uint32_t burstEffect = 5;
    static constexpr std::uint32_t alterEffect = 6;

    static Position spot(float x, float height = 0) {
        return {CellId::land(block, 0, 0), {{x, 12, TestWorld::landHeight + height}}};
    }

    struct Picture {
        presentation::ShownObjects objects;
        effects::Particles particles;

        std::size_t countOf(ObjectId owner) const {
            std::size_t count = 0;
            for (const effects::ParticleGroup& group : particles.groups) {
                count += group.id.owner == effects::OwnerId(owner) ? group.count : 0;
            }
            return count;
        }

        std::size_t indexOf(ObjectId id) const {
            const auto found = std::ranges::find(objects.posed(), id, [](const auto& one) { return one.object->id(); });
            return static_cast<std::size_t>(found - objects.posed().begin());
        }

        bool shows(ObjectId id) const { return indexOf(id) < objects.posed().size(); }
        const client::PosedObject& posed(ObjectId id) const { return objects.posed()[indexOf(id)]; }
        const effects::ObjectLook& look(ObjectId id) const { return objects.look(indexOf(id)); }
    };

    struct SilentServer : session::Source {
        Traits traits() const override { return {}; }
        std::string name() const override { return "Silent"; }
    };

    /// A session whose server the test speaks for.
    struct Play {
        Play(TestWorld& made, std::unique_ptr<session::Source> source = std::make_unique<SilentServer>(),
             std::optional<std::size_t> journalLimit = {})
            : session(made.assets(), std::move(source), {.viewDistance = {1, 1}, .historyLimit = journalLimit}) {
            connect(&history, &presentation::ObjectEffectsHistory::sounded,
                    [this](const effects::PlacedSound& sound) { sounds.push_back(sound); });
            connect(&history, &presentation::ObjectEffectsHistory::damaged,
                    [this](const world::Problem& problem) { damaged.push_back(problem.record); });
        }

        template <class Body>
        void say(const Body& body) {
            emit session.source().received(net::Message::from(body));
            session.runUntil([this] { return session.waitingCount() == 0; });
        }

        void logIn(const net::CreateObject& self) {
            say(net::PlayerCreate{player});
            say(self);
            session.runUntil([this] { return session.state().playing(); });
        }

        void wait(int ticks) {
            session.runUntil([this, end = session.state().ticks + ticks] { return session.state().ticks >= end; },
                             std::chrono::hours(1));
        }

        Picture picture(float fraction = 1) { return pictureBy(history, fraction); }

        Picture pictureBy(presentation::ObjectEffectsHistory& other, float fraction) const {
            Picture made;
            made.objects.show(session.state(), other.shown(), fraction, {}).show(made.particles);
            return made;
        }

        session::Session session;
        presentation::ObjectEffectsHistory history{session};
        std::vector<effects::PlacedSound> sounds;
        std::vector<DataId> damaged;
    };

    /// All of a picture that effects decide, to the bit.
    struct Print {
        explicit Print(const Picture& picture) : particles(picture.particles.looks) {
            for (const effects::ParticleGroup& group : picture.particles.groups) {
                emitters.push_back(group.id);
            }
            for (std::size_t index = 0; index < picture.objects.posed().size(); ++index) {
                const effects::ObjectLook& look = picture.objects.look(index);
                numbers.push_back(look.scale);
                for (const effects::PartLook& part : look.parts) {
                    numbers.insert(numbers.end(), {part.opacity, part.uvShift.x});
                }
            }
        }

        std::vector<effects::ParticleLook> particles;
        std::vector<effects::EmitterId> emitters;
        std::vector<float> numbers;

        bool operator==(const Print&) const = default;
    };

    dat::Hook create(Info info, std::int32_t part = dat::wholeObject, std::uint32_t name = 0) {
        info.hardwareModel = m_cube;
        return {.kind = Kind::CreateParticle,
                .detail = dat::CreateParticleHook{.info = m_made.factory().add(info), .part = part, .emitter = name}};
    }

    DataId script(std::vector<dat::ScriptStep> steps, DataId id = {}) {
        return m_made.factory().add(dat::PhysicsScript{id, std::move(steps)});
    }

    /// Of two parts. The second is a metre up, and holds things.
    DataId setup(DataId defaultScript, DataId defaultAnimation = {}) {
        dat::Setup made = demo::setupOf({m_cube, m_cube}, {Frame(), Frame{{0, 0, 1}}}, {Vec3(-0.5F), Vec3(1.5F)});
        made.spheres = {{{0, 0, 0.5F}, 0.5F}};
        made.holdingLocations = {{.id = 1, .part = 1}};
        made.defaultScript = defaultScript;
        made.defaultAnimation = defaultAnimation;
        made.defaultSoundTable = m_sounds;
        return m_made.factory().add(made);
    }

    net::CreateObject object(ObjectId id, DataId model, std::optional<Position> position) const {
        return {.object = id,
                .physics = {.state = net::physics_state::ethereal | net::physics_state::lightingOn,
                            .position = position,
                            .effectTable = m_effects,
                            .setup = model},
                .game = {.name = "Thing"}};
    }

    net::CreateObject heldSword(ObjectId holder, DataId model) const {
        net::CreateObject held = object(sword, model, {});
        held.physics.parent = net::Attachment{holder, 1};
        held.physics.defaultScript = burstEffect;
        return held;
    }

    net::CreateObject self() const { return object(player, m_plain, spot(5)); }

    /// A portal that swirls throughout, a dancer whose sword leaves a trail, and bolts that fly and burst.
    void stageEverything(Play& play, int rounds) const {
        play.logIn(self());
        play.say(object(ObjectId(0x70000001), m_portal, spot(10)));
        play.say(object(thing, m_dancer, spot(14)));
        play.say(heldSword(thing, m_trailing));
        for (int round = 0; round < rounds; ++round) {
            const ObjectId id(0x80000100 + static_cast<std::uint32_t>(round));
            net::CreateObject bolt = object(id, m_trailing, spot(2, 5));
            bolt.physics.state |= net::physics_state::missile;
            bolt.physics.velocity = Vec3(6, 1, 0);
            play.say(bolt);
            play.say(net::PlayEffect{thing, round % 3 == 0 ? alterEffect : burstEffect});
            play.wait(150);
            play.say(net::PlayEffect{id, burstEffect});
            play.wait(50);
            play.say(net::DeleteObject{id});
        }
    }

    TestWorld m_made;
    DataId m_cube = m_made.block({Vec3(-0.5F), Vec3(0.5F)});
    DataId m_sounds;
    DataId m_effects;
    DataId m_burst;
    DataId m_plain;
    DataId m_portal;
    DataId m_trailing;
    DataId m_dancer;

private slots:
    void initTestCase() {
        m_made.addLand(block, 1);
        demo::RecordFactory& factory = m_made.factory();
        m_sounds = factory.add(dat::SoundTable{.cues = {{1, {{step}}}, {clinkCue, {{.wave = clink, .volume = 0.9F}}}}});
        const Info stream{.motion = dat::ParticleMotion::LocalVelocity,
                          .birthInterval = 0.1,
                          .maxParticles = 50,
                          .lifespan = 1,
                          .lifespanSpread = 0.5,
                          .offset = {{0, 0, 1}, 0.2F, 1},
                          .a = {{0, 0, 1}, 1, 2}};
        Info trail = stream;
        trail.kind = dat::EmitterKind::PerMetre;
        trail.birthInterval = 0.3;
        m_burst = script({{0, create({.maxParticles = 5, .initialParticles = 5, .totalParticles = 5, .lifespan = 1})}});
        const auto fade = [](float from, float to) {
            return dat::Hook{.kind = Kind::Transparent, .detail = dat::FadeHook{dat::wholeObject, from, to, 0}};
        };
        const DataId alter = script(
            {{0, {.kind = Kind::Scale, .detail = dat::ScaleHook{2, 1}}},
             {0, {.kind = Kind::TransparentPart, .detail = dat::FadeHook{1, 0, 0.75F, 1}}},
             {0, {.kind = Kind::TextureVelocity, .detail = dat::TextureVelocityHook{dat::wholeObject, {0.25F, 0}}}},
             {0, {.kind = Kind::ReplacePart, .detail = dat::ReplacePartHook{0, m_cube}}},
             {0, {.kind = Kind::SetLight, .detail = dat::SwitchHook{false}}},
             {2, {.kind = Kind::NoDraw, .detail = dat::SwitchHook{true}}}});
        const DataId hidden = script({{0, create(stream, 1, 9)}, {0, fade(1, 1)}});
        const DataId unhide =
            script({{0, {.kind = Kind::StopParticle, .detail = dat::EmitterHook{9}}}, {0, fade(0, 0)}});
        m_effects = factory.add(dat::PhysicsScriptTable{.cues = {{burstEffect, {{1, m_burst}}},
                                                                 {alterEffect, {{1, alter}}},
                                                                 {0x75, {{1, unhide}}},
                                                                 {0x76, {{1, hidden}}}}});

        const DataId humming(0x33000001);
        script({{0, {.kind = Kind::Sound, .detail = dat::SoundHook{hum}}},
                {1, {.kind = Kind::CallScript, .detail = dat::CallScriptHook{humming, 2}}}},
               humming);
        const dat::Hook startHumming{.kind = Kind::CallScript, .detail = dat::CallScriptHook{humming}};

        dat::Animation dance{.partCount = 2};
        for (int frame = 0; frame < 60; ++frame) {
            dance.frames.push_back({{Frame(), Frame{{static_cast<float>(std::abs(frame - 30)) / 10, 0, 1}}}});
        }
        const dat::Hook footstep{.kind = Kind::SoundTable, .detail = dat::SoundTableHook{1}};
        dance.frames[5].hooks = {footstep, {Kind::Sound, dat::HookDirection::Backward, dat::SoundHook{clink}}};
        dance.frames[20].hooks = {{.kind = Kind::DefaultScriptPart, .detail = dat::PartScriptHook{1}}};
        dance.frames[35].hooks = {
            footstep, create({.maxParticles = 2, .initialParticles = 2, .totalParticles = 2, .lifespan = 0.5}, 1)};
        dance.frames[59].hooks = {footstep};

        m_plain = setup({});
        m_portal = setup(script({{0, create(stream)}, {0, startHumming}}));
        m_trailing = setup(script({{0, create(trail, 1)}}));
        m_dancer = setup({}, factory.add(dance));
    }

    void everyRouteToAMomentShowsTheSamePicture() {
        Play play(m_made);
        presentation::ObjectEffectsHistory cramped(play.session, 1);
        std::map<client::EventNumber, Print> straight;
        const auto noting = connect(&play.session, &session::Session::shown, [&](const session::Entry& entry) {
            straight.emplace(entry.event.number, Print(play.picture(0.4F)));
        });
        stageEverything(play, 16);
        disconnect(noting);
        const client::EventNumber last = play.session.journal().last();
        QVERIFY(last > 3072); // beyond several checkpoints
        QVERIFY(straight.at(last - 80).particles.size() > 25);
        QVERIFY(cramped.bytes() < play.history.bytes());

        QTemporaryDir folder;
        const QString path = folder.filePath("effects.psrec");
        saveRecording(path, play.session.journal(), m_made.assets()->data().identity());
        Play replay(m_made, session::openReplay(path, m_made.assets()->data()).source);
        int differing = 0;
        const auto comparing = connect(&replay.session, &session::Session::shown, [&](const session::Entry& entry) {
            differing += Print(replay.picture(0.4F)) == straight.at(entry.event.number) ? 0 : 1;
        });
        QVERIFY(replay.session.runUntil([&] { return replay.session.state().event == last; }, std::chrono::hours(1)));
        disconnect(comparing);
        QCOMPARE(differing, 0);
        QCOMPARE(replay.sounds.size(), play.sounds.size());

        presentation::ObjectEffectsHistory late(play.session);
        const std::size_t heard = play.sounds.size();
        std::minstd_rand random(19);
        for (int round = 0; round < 12; ++round) {
            const auto number = 100 + static_cast<client::EventNumber>(random() % static_cast<std::size_t>(last - 200));
            for (const client::EventNumber moment : {number, number - 1, number + 40}) {
                play.session.seek(moment);
                replay.session.seek(moment);
                QVERIFY(Print(play.picture(0.4F)) == straight.at(moment));
                QVERIFY(Print(replay.picture(0.4F)) == straight.at(moment));
                QVERIFY(Print(play.pictureBy(cramped, 0.4F)) == straight.at(moment));
                QVERIFY(Print(play.pictureBy(late, 0.4F)) == straight.at(moment));
            }
            play.session.stepBack();
            QVERIFY(Print(play.picture(0.4F)) == straight.at(play.session.state().event));
        }
        QCOMPARE(play.sounds.size(), heard);
        QVERIFY(play.damaged.empty());
    }

    void theEarliestMomentOfAFullJournalIsStillExact() {
        Play play(m_made, std::make_unique<SilentServer>(), 1);
        std::map<client::EventNumber, Print> straight;
        connect(&play.session, &session::Session::shown,
                [&](const session::Entry& entry) { straight.emplace(entry.event.number, Print(play.picture())); });
        stageEverything(play, 16);
        const client::EventNumber earliest = play.session.journal().earliest();
        QVERIFY(earliest > 1000);
        for (const client::EventNumber moment : {earliest, earliest + 7}) {
            play.session.seek(moment);
            QVERIFY(Print(play.picture()) == straight.at(moment));
        }
    }

    void particlesWorkedOutLaterAreThoseOfTheirMoment() {
        Play play(m_made);
        play.logIn(self());
        play.say(object(thing, m_dancer, spot(14)));
        play.say(heldSword(thing, m_plain));
        play.wait(36);
        const Picture then = play.picture(0.5F);
        QVERIFY(then.countOf(thing) > 0 && then.countOf(sword) > 0);
        presentation::ShownObjects objects;
        const presentation::ObjectParticles kept =
            objects.show(play.session.state(), play.history.shown(), 0.5F, {}, client::PartsOf::Holders);
        play.wait(20);
        play.say(net::DeleteObject{thing});
        effects::Particles later;
        kept.show(later);
        QVERIFY(later.looks == then.particles.looks);
    }

    void animationHooksFireByDirectionButNotOnTheLastFrame() {
        Play play(m_made);
        play.logIn(self());
        play.say(object(thing, m_dancer, spot(14)));
        play.say(heldSword(thing, m_plain));
        play.wait(19);
        QCOMPARE(play.picture().particles.looks.size(), 0U);
        play.wait(4);
        QCOMPARE(play.picture().countOf(sword), 5U); // its own default effect
        play.wait(13);
        const Picture picture = play.picture();
        QCOMPARE(picture.countOf(thing), 2U);
        PS_VERIFY_NEAR(picture.particles.looks.front().frame.origin.x, 14.5F, 1e-3F); // where the part was at frame 35
        play.wait(84);
        QCOMPARE(play.sounds.size(), 4U);
        for (const effects::PlacedSound& sound : play.sounds) {
            PS_COMPARE(sound.wave, step);
            PS_VERIFY_NEAR(sound.place.frame.origin.x, 14, 1e-3F);
        }
    }

    void scriptsAlterHowAnObjectLooks() {
        Play play(m_made);
        play.logIn(self());
        net::CreateObject ghost = object(thing, m_plain, spot(14));
        ghost.physics.translucency = 0.5F;
        play.say(ghost);
        play.say(heldSword(thing, m_plain));
        QCOMPARE(play.picture().look(thing).lightsOn, std::optional(true));
        play.say(net::PlayEffect{thing, alterEffect});
        play.wait(45);
        const Picture picture = play.picture();
        const effects::ObjectLook& look = picture.look(thing);
        QCOMPARE(look.scale, 2.0F);
        QCOMPARE(look.parts.at(0).opacity * picture.posed(thing).opacity, 0.5F);
        QCOMPARE(look.parts.at(1).opacity * picture.posed(thing).opacity, 0.25F);
        PS_VERIFY_NEAR(look.parts.at(0).uvShift.x, 0.375F, 1e-4F);
        QVERIFY(look.parts.at(0).shape && !look.parts.at(1).shape && !look.hidden);
        QCOMPARE(look.lightsOn, std::optional(false));
        PS_VERIFY_NEAR(picture.posed(sword).position.frame.origin.z - picture.posed(thing).position.frame.origin.z, 2,
                       1e-4F);
        play.wait(20);
        QVERIFY(play.picture().look(thing).hidden);

        play.say(net::SetState{thing, net::physics_state::noDraw, 0, 1});
        play.say(net::SetState{thing, net::physics_state::lightingOn, 0, 2});
        QVERIFY(!play.picture().look(thing).hidden);
        QCOMPARE(play.picture().look(thing).lightsOn, std::optional(true));
        play.say(ghost); // merged
        QCOMPARE(play.picture().look(thing).scale, 2.0F);
        play.say(net::UpdateObject{ghost});
        QCOMPARE(play.picture().look(thing).scale, 1.0F);
    }

    void cuesWaitForTheirObjectAndOutlastItsHiding() {
        Play play(m_made);
        play.logIn(self());
        play.say(net::PlayEffect{thing, burstEffect});
        play.say(net::PlayScriptRecord{thing, m_burst});
        play.say(net::PlaySound{thing, clinkCue, 0.5F});
        play.wait(60);
        QVERIFY(play.sounds.empty());
        play.say(object(thing, m_plain, spot(14)));
        QCOMPARE(play.sounds.size(), 1U);
        QCOMPARE(play.sounds[0].volume, 0.5F);
        play.say(net::SetState{thing, net::physics_state::noDraw, 0, 1});
        play.wait(2);
        QVERIFY(!play.picture().shows(thing));
        QCOMPARE(play.picture().countOf(thing), 10U);
        play.say(net::DeleteObject{thing});
        play.say(object(thing, m_plain, spot(14)));
        QCOMPARE(play.picture().countOf(thing), 0U);
    }

    void aThingInAPackSoundsFromItsCarrierAndShowsNothing() {
        Play play(m_made);
        play.logIn(self());
        net::CreateObject packed = object(sword, m_portal, {});
        packed.game.container = player;
        play.say(packed);
        play.say(net::PlayEffect{sword, burstEffect});
        play.say(net::PlaySound{sword, clinkCue});
        play.wait(10);
        QVERIFY(play.picture().particles.looks.empty());
        QCOMPARE(play.sounds.size(), 1U);
        PS_COMPARE(play.sounds[0].place, play.session.state().position());
        play.say(net::ParentEvent{.parent = player, .child = sword, .location = 1, .childPositionSequence = 1});
        play.wait(10);
        QVERIFY(play.picture().countOf(sword) > 0);
    }

    void theHiddenPlayerFadesUntilTheServerShowsIt() {
        Play play(m_made);
        net::CreateObject arriving = self();
        arriving.physics.state = net::physics_state::playerInPortalSpace;
        play.say(net::PlayerCreate{player});
        play.say(arriving);
        play.say(net::PlaySound{player, clinkCue});
        QVERIFY(play.sounds.size() == 1 && !play.sounds[0].place.cell);
        play.say(heldSword(player, m_plain));
        QVERIFY(play.session.runUntil([&] { return play.session.state().playing(); }));
        play.wait(10);
        QVERIFY(play.picture().countOf(player) > 0);
        QCOMPARE(play.picture().look(player).parts.at(0).opacity, 0.0F);
        QCOMPARE(play.picture().posed(sword).opacity, 0.0F);

        // Within one tick, each change still counts.
        play.say(net::SetState{player, net::physics_state::playerInWorld, 0, 1});
        play.say(net::SetState{player, net::physics_state::playerInPortalSpace, 0, 2});
        play.say(net::SetState{player, net::physics_state::playerInWorld, 0, 3});
        play.wait(60);
        QCOMPARE(play.picture().countOf(player), 0U);
        QCOMPARE(play.picture().look(player).parts.at(0).opacity, 1.0F);
        QCOMPARE(play.picture().posed(sword).opacity, 1.0F);
    }

    void aDamagedRecordIsToldOfOnce() {
        constexpr DataId noScript{0x3300FFFF};
        constexpr DataId noTable{0x3400FFFF};
        Play play(m_made);
        play.logIn(self());
        for (const ObjectId id : {thing, sword}) {
            net::CreateObject broken = object(id, m_plain, spot(14));
            broken.physics.effectTable = noTable;
            play.say(broken);
            play.say(net::PlayScriptRecord{id, noScript});
            play.say(net::PlayEffect{id, burstEffect, std::numeric_limits<float>::quiet_NaN()});
            play.say(net::PlaySound{id, clinkCue, std::numeric_limits<float>::infinity()});
            play.wait(2);
        }
        play.session.seek(play.session.state().event - 3);
        QVERIFY(play.picture().particles.looks.empty());
        QVERIFY(play.damaged == std::vector({noScript, noTable}));
        QCOMPARE(play.sounds.at(0).volume, 0.0F);
    }
};

PS_TEST_SUITE(ObjectEffectsTest)

} // namespace ps::test

#include "ObjectEffectsTest.moc"
