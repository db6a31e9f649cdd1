#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/net/messages/Housekeeping.h"
#include "core/session/Recording.h"
#include "core/session/Session.h"
#include "tests/support/SoundingWorld.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/sound/WorldSoundPlayer.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/WindowMixer.h"
#include "views/workbench/WorldSounds.h"

#include <QSignalSpy>
#include <QToolButton>

#include <complex>

namespace ps::test {

#define PS_VERIFY_HEARS(rig, tone, left, right)                                                                        \
    do {                                                                                                               \
        const Vec2 heard = (rig).gainsOf(SoundingWorld::tone);                                                         \
        PS_VERIFY_NEAR(heard.x, left, (left) / 30.0 + 5e-4);                                                           \
        PS_VERIFY_NEAR(heard.y, right, (right) / 30.0 + 5e-4);                                                         \
    } while (false)

class WorldSoundTest : public QObject {
    Q_OBJECT

    static constexpr float meadow = -60;
    static constexpr double windGain = SoundingWorld::steadyVolume;

    /// A session on simulated time. The mixer's time passes only while the test listens.
    struct Rig {
        QTemporaryDir folder;
        workbench::Workbench bench{folder.path(), workbench::Clock::Simulated};
        audio::Mixer& mixer;
        panels::WorldSoundPlayer player{bench};
        std::vector<float> samples;

        explicit Rig(SoundingWorld& land, audio::Output output = audio::Output::Memory)
            : mixer(workbench::mixerOf(bench, output)) {
            bench.open({land.made.assets()}, parseLocation(toString(SoundingWorld::at(meadow))));
            settle();
            runUntil([this] { return state().playing(); });
            runTicks(30);
            if (output == audio::Output::Memory) {
                mixer.render(SoundingWorld::seconds); // so that the login's sounds end
            }
            runTicks(31);
        }

        session::Session& session() const { return *bench.session(); }
        const client::ClientState& state() const { return session().state(); }

        void settle() const {
            QDeadlineTimer patience(60'000);
            while (mixer.busy() && !patience.hasExpired()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents, 100);
            }
        }

        bool runUntil(const std::function<bool()>& done) {
            const bool reached = session().runUntil([&] { return done() || mixer.busy(); });
            settle();
            return reached && (done() || runUntil(done));
        }

        bool runTicks(int ticks) {
            return runUntil([this, end = state().ticks + ticks] { return state().ticks >= end; });
        }

        void lookFrom(const Position& eye) { bench.view().report({.camera = {.eye = eye}}); }

        void make(const SoundingWorld::Tone& tone, const Position& place, float volume = 1) {
            emit workbench::worldSoundsOf(bench).made({.wave = tone.wave, .volume = volume, .place = place});
            settle();
        }

        /// Takes a tenth of a second, once any fade is over.
        void listen() {
            mixer.render(0.05);
            samples = mixer.render(0.1);
        }

        /// For the left ear and the right, in what was last listened to.
        Vec2 gainsOf(const SoundingWorld::Tone& tone) const {
            std::array<std::complex<double>, 2> sums;
            for (std::size_t i = 0; i < samples.size(); ++i) {
                const std::size_t frame = i / 2;
                const double turns = tone.hertz * static_cast<double>(frame) / audio::Device::memoryRate;
                sums.at(i % 2) += double{samples[i]} * std::polar(1.0, 2 * std::numbers::pi * turns);
            }
            return Vec2(std::abs(sums[0]), std::abs(sums[1])) * 8.0F / static_cast<float>(samples.size());
        }

        bool silent() {
            listen();
            return levelOf(samples) < 1e-4;
        }
    };

    SoundingWorld m_land;

private slots:
    void aSoundIsPlacedForTheCamera() {
        Rig rig(m_land);
        rig.lookFrom(SoundingWorld::at(-5));
        rig.make(SoundingWorld::knock, SoundingWorld::at(5)); // in the next landblock
        rig.listen();
        PS_VERIFY_HEARS(rig, knock, 0.25 * 0.1778, 0.25);

        const auto turnTo = [&rig](const Position& eye) {
            rig.lookFrom(eye);
            rig.runTicks(1);
            rig.listen();
        };
        turnTo(SoundingWorld::at(-5, 96, 180));
        PS_VERIFY_HEARS(rig, knock, 0.25, 0.25 * 0.1778);
        turnTo(SoundingWorld::at(-15, 96, 90));
        PS_VERIFY_HEARS(rig, knock, 0.0625, 0.0625);
        turnTo(SoundingWorld::at(1));
        PS_VERIFY_HEARS(rig, knock, 1, 1);

        // With no more pictures the player listens, from 65 m, unless the camera is free.
        rig.runTicks(31);
        rig.listen();
        PS_VERIFY_HEARS(rig, knock, 0.0059 * 0.1778, 0.0059);
        rig.bench.view().setCameraMode(workbench::CameraMode::Free);
        rig.runTicks(1);
        rig.listen();
        PS_VERIFY_HEARS(rig, knock, 1, 1);
    }

    void theLandIsHeardByItsShares() {
        Rig rig(m_land);
        rig.listen();
        PS_VERIFY_HEARS(rig, wind, windGain, windGain);
        PS_VERIFY_HEARS(rig, surf, 0, 0);
        rig.lookFrom(SoundingWorld::at(84));
        rig.runTicks(10);
        rig.listen();
        PS_VERIFY_HEARS(rig, wind, windGain / 2, windGain / 2);
        PS_VERIFY_HEARS(rig, surf, windGain / 2, windGain / 2);
    }

    void theQuietestOfSixteenGivesWay() {
        Rig rig(m_land);
        const Position here = rig.state().position();
        for (int i = 0; i < 100; ++i) {
            rig.make(SoundingWorld::knock, here, 0.02F);
        }
        rig.make(SoundingWorld::thunder, here, 0.1F);
        rig.make(SoundingWorld::gull, here, 0.01F);
        rig.listen();
        PS_VERIFY_HEARS(rig, wind, windGain, windGain);
        PS_VERIFY_HEARS(rig, thunder, 0.1, 0.1);
        PS_VERIFY_HEARS(rig, knock, 14 * 0.02, 14 * 0.02);
        PS_VERIFY_HEARS(rig, gull, 0, 0);
    }

    void aPauseHoldsTheWorldAndLeavesTheVoicesToPreviews() {
        Rig rig(m_land);
        for (int i = 0; i < 15; ++i) {
            rig.make(SoundingWorld::knock, {}, 0.02F);
        }
        rig.mixer.render(1);
        rig.session().pause();
        rig.make(SoundingWorld::thunder, {});
        QVERIFY(rig.silent());
        rig.mixer.play(SoundingWorld::gull.wave, {.priority = 0});
        rig.listen();
        PS_VERIFY_HEARS(rig, gull, 1, 1);
        rig.mixer.render(3);

        rig.session().resume();
        rig.listen();
        PS_VERIFY_HEARS(rig, knock, 0.3, 0.3);
        PS_VERIFY_HEARS(rig, wind, windGain, windGain);
        PS_VERIFY_HEARS(rig, thunder, 0, 0);
        rig.mixer.render(0.85);
        QVERIFY(rig.silent()); // they went on from where they were
    }

    void seekingAndSteppingAreSilentAndOnlyTheLandComesBack() {
        Rig rig(m_land);
        const std::vector<std::function<void()>> moves{[&] { rig.session().seek(rig.state().event - 5); },
                                                       [&] { rig.session().stepBack(); },
                                                       [&] {
                                                           rig.session().pause();
                                                           rig.session().stepTick();
                                                       }};
        for (const auto& move : moves) {
            rig.make(SoundingWorld::knock, {}, 0.5F);
            move();
            QVERIFY(rig.silent());
            rig.session().resume();
            rig.runTicks(1);
            rig.listen();
            PS_VERIFY_HEARS(rig, wind, windGain, windGain);
            PS_VERIFY_HEARS(rig, knock, 0, 0);
        }
    }

    void portalSpaceIsEnteredHumsAndIsLeft() {
        Rig rig(m_land);
        rig.session().setFaults({.withholdDestination = true});
        rig.bench.runCommand(qformat("@teleloc {} 1 1 0.1", CellId(SoundingWorld::dungeon, 0x100)));
        QVERIFY(rig.runUntil([&] { return rig.state().inPortalSpace(); }));
        rig.listen();
        PS_VERIFY_HEARS(rig, entering, 0.25, 0.25);
        PS_VERIFY_HEARS(rig, hum, 0.3, 0.3);
        QVERIFY(rig.runTicks(10));
        rig.listen();
        PS_VERIFY_HEARS(rig, wind, 0, 0);
        rig.mixer.render(5);
        rig.listen();
        PS_VERIFY_HEARS(rig, entering, 0, 0);
        PS_VERIFY_HEARS(rig, hum, 0.3, 0.3);
        PS_VERIFY_HEARS(rig, leaving, 0, 0);

        rig.session().setFaults({});
        QVERIFY(rig.runUntil([&] { return rig.state().playing(); }));
        rig.listen();
        PS_VERIFY_HEARS(rig, leaving, 0.25, 0.25);
        PS_VERIFY_HEARS(rig, hum, 0, 0);
        rig.mixer.render(2);
        rig.runTicks(90);
        QVERIFY(rig.silent());
    }

    void aServerOrdersThunder() {
        Rig rig(m_land);
        emit rig.session().source().received(net::Message::from(net::ChangeEnvironment{118}));
        rig.runTicks(1);
        rig.listen();
        PS_VERIFY_HEARS(rig, thunder, 0.5, 0.5);

        // What waited through a long pause does not all sound at once.
        rig.mixer.render(2);
        emit rig.bench.shown({.event = {.what = client::event::Message{net::Message::from(net::ChangeEnvironment{118})},
                                        .applied = std::chrono::seconds(5),
                                        .number = rig.state().event}});
        rig.make(SoundingWorld::knock, {});
        QVERIFY(rig.silent());
    }

    void aFastReplayALogOffAndTheSessionsEndAreSilent() {
        Rig rig(m_land);
        const QString path = rig.folder.filePath("meadow.psrec");
        session::saveRecording(path, rig.session().journal(), m_land.made.assets()->data().identity());
        rig.bench.runCommand("logoff");
        QVERIFY(!rig.silent());
        QVERIFY(rig.runUntil([&] { return rig.state().login.phase == client::Login::Phase::ChoosingCharacter; }));
        QVERIFY(rig.silent());

        QVERIFY(rig.bench.openReplay(path));
        rig.session().resume();
        QVERIFY(rig.runUntil([&] { return rig.state().playing(); }) && rig.runTicks(2));
        QVERIFY(!rig.silent());
        rig.session().setSpeed(4);
        QVERIFY(rig.runTicks(2));
        QVERIFY(rig.silent());
        rig.session().setSpeed(1);
        QVERIFY(rig.runTicks(2));
        QVERIFY(!rig.silent());
        rig.bench.endSession();
        QVERIFY(rig.silent());
    }

    void nothingIsDecodedOrFaultedThatCannotBeHeard() {
        Rig deaf(m_land, audio::Output::Speakers);
        const QSignalSpy searches(&deaf.mixer, &audio::Mixer::deviceChanged);
        deaf.make(SoundingWorld::knock, {});
        deaf.runTicks(5);
        QVERIFY(deaf.mixer.lacksDevice());
        QCOMPARE(deaf.mixer.cachedBytes(), 0U);
        QCOMPARE(searches.size(), 0);

        Rig rig(m_land);
        const std::size_t before = rig.mixer.cachedBytes();
        rig.make(SoundingWorld::knock, SoundingWorld::at(meadow + 90));
        rig.mixer.setMuted(true);
        rig.make(SoundingWorld::knock, {});
        QCOMPARE(rig.mixer.cachedBytes(), before);

        TestWorld bare;
        bare.addLand(SoundingWorld::block);
        const QSignalSpy failures(&rig.mixer, &audio::Mixer::waveFailed);
        rig.mixer.setMuted(false);
        rig.bench.open({bare.assets()});
        QVERIFY(rig.runUntil([&] { return rig.state().playing(); }));
        QVERIFY(rig.silent());
        QCOMPARE(failures.size(), 0);
    }

    void theWindowMutesAndSaysThatItHasNoDevice() {
        WindowFixture fixture;
        fixture.trigger("layout.play");
        const audio::Mixer& mixer = workbench::mixerOf(fixture.bench());
        auto* const button = fixture.window().findChild<QWidget*>("volume")->findChild<QToolButton*>();
        QVERIFY(button->isVisible());
        QTRY_COMPARE(button->text(), "No device");
        QTest::keyClick(&fixture.window(), Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(mixer.muted());
    }
};
PS_TEST_SUITE(WorldSoundTest)

#undef PS_VERIFY_HEARS

} // namespace ps::test

#include "WorldSoundTest.moc"
