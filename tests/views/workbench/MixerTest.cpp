#include "views/audio/Mixer.h"

#include "tests/support/SampleSounds.h"
#include "tests/support/TestSuite.h"

#include <QSignalSpy>
#include <QThread>

namespace ps::test {

class MixerTest : public QObject {
    Q_OBJECT

    static constexpr DataId wave{0x0A000001};
    static constexpr auto none = audio::VoiceId::None;
    static constexpr int rate = audio::Device::memoryRate;

    /// Every wave is `sound`.
    struct Rig {
        dat::Sound sound = sineSound(440, 1);
        audio::Mixer mixer;
        int loads = 0;

        explicit Rig(audio::Output output = audio::Output::Memory,
                     std::size_t cacheBytes = audio::Mixer::defaultCacheBytes)
            : mixer(output, cacheBytes) {
            mixer.setLoader([this](DataId) {
                ++loads;
                return sound;
            });
        }

        /// The left and the right of a tenth of a second, once any fade is over.
        std::array<std::vector<float>, 2> listen() {
            mixer.render(0.05);
            const std::vector<float> both = mixer.render(0.1);
            std::array<std::vector<float>, 2> ears;
            for (std::size_t i = 0; i < both.size(); ++i) {
                ears.at(i % 2).push_back(both[i]);
            }
            return ears;
        }

        /// Whether the ears hear the sound at these gains.
        bool hears(double left, double right) {
            const auto ears = listen();
            const Vec2 heard(2 * levelOf(ears[0]), 2 * levelOf(ears[1]));
            if (std::abs(heard.x - left) > left / 50 + 1e-4 || std::abs(heard.y - right) > right / 50 + 1e-4) {
                qWarning("The gains are %g and %g", heard.x, heard.y);
                return false;
            }
            return true;
        }
    };

private slots:
    void everyRateKeepsItsPitchAndEachChannelItsEar() {
        for (const int stored : {5500, 8287, 11'025, 44'100, 96'000}) {
            Rig rig;
            rig.sound = sineSound(200, 0.2, stored, 2);
            rig.mixer.play(wave);
            const auto ears = rig.listen();
            PS_VERIFY_NEAR(pitchOf(ears[0], rate), 200, 0.5);
            PS_VERIFY_NEAR(pitchOf(ears[1], rate), 400, 0.5);
            PS_VERIFY_NEAR(levelOf(ears[0]), 0.5, 0.01);
        }
    }

    void gainsVolumeAndMuteSetTheLevel() {
        Rig rig;
        const audio::VoiceId voice = rig.mixer.play(wave, {.looping = true});
        QVERIFY(rig.hears(1, 1));
        rig.mixer.setGains(voice, audio::Gains::of(0.5F, 0.75F));
        QVERIFY(rig.hears(0.125, 0.5));
        rig.mixer.setGains(voice, audio::Gains::of(1, -1));
        QVERIFY(rig.hears(1, 0));
        rig.mixer.setVolume(0.25F);
        QVERIFY(rig.hears(0.25, 0));
        rig.mixer.setMuted(true);
        QVERIFY(rig.hears(0, 0));
        rig.mixer.setMuted(false);
        QVERIFY(rig.hears(0.25, 0));
    }

    void aPlacedSoundFollowsTheGamesRule() {
        QVERIFY(audio::gainsAt({4.9F, 0, 0}, 0.5F) == audio::Gains::of(0.5F));
        QVERIFY(audio::gainsAt({0, -10, 0}, 1) == audio::Gains::of(0.25F));
        QVERIFY(audio::gainsAt({0, 0, 10}, 1) == audio::Gains::of(0.25F));
        QVERIFY(audio::gainsAt({0, 0, 0}, 3) == audio::Gains::of(1));
        PS_VERIFY_NEAR(audio::gainsAt({-5, 8.660F, 0}, 1)->right, 0.25 * 0.4217, 1e-4); // 30 degrees, so 7.5 dB
        QVERIFY(audio::gainsAt({0, 88, 0}, 1));
        QVERIFY(!audio::gainsAt({0, 90, 0}, 1));
        QVERIFY(!audio::gainsAt({std::nanf(""), 0, 0}, 1));

        Rig rig;
        rig.mixer.play(wave, {.gains = *audio::gainsAt({10, 0, 0}, 1)});
        QVERIFY(rig.hears(0.25 * 0.1778, 0.25));
    }

    void aVoiceStartsLoopsAndEnds() {
        Rig rig;
        QVERIFY(rig.mixer.play(wave, {.startSeconds = 1}) == none);
        const audio::VoiceId voice = rig.mixer.play(wave, {.looping = true, .startSeconds = 0.5});
        rig.mixer.render(0.7);
        PS_VERIFY_NEAR(rig.mixer.position(voice).value_or(0), 0.2, 0.002);
        QVERIFY(rig.hears(1, 1));
        rig.mixer.setLooping(voice, false);
        rig.mixer.render(0.7);
        QVERIFY(!rig.mixer.position(voice));
        QVERIFY(rig.hears(0, 0));

        rig.mixer.play(wave);
        rig.mixer.render(0.1);
        rig.mixer.stopAll();
        QVERIFY(rig.hears(0, 0));
    }

    void theSeventeenthSoundTakesALowerVoice() {
        Rig rig;
        std::vector<audio::VoiceId> voices(audio::Mixer::voiceCount);
        for (std::size_t i = 0; i < voices.size(); ++i) {
            voices[i] = rig.mixer.play(wave, {.gains = audio::Gains::of(0.05F), .priority = i % 5 == 3 ? 0.2F : 0.5F});
        }
        QVERIFY(rig.hears(0.8, 0.8));
        QVERIFY(rig.mixer.play(wave, {.priority = 0.2F}) == none);
        QVERIFY(rig.mixer.play(wave, {.priority = 0.3F}) != none);
        for (std::size_t i = 0; i < voices.size(); ++i) {
            QCOMPARE(rig.mixer.position(voices[i]).has_value(), i != 3);
        }
        rig.mixer.render(1);
        QVERIFY(rig.mixer.play(wave, {.priority = 0}) != none);
    }

    void theCacheIsBoundedAndSparesWhatIsPlaying() {
        Rig rig(audio::Output::Memory, 50'000); // two waves
        rig.mixer.play(wave);
        for (const std::uint32_t other : {2U, 3U, 2U, 4U, 2U}) {
            rig.mixer.stop(rig.mixer.play(DataId(0x0A000000 + other)));
        }
        QCOMPARE(rig.loads, 4);
        QCOMPARE(rig.mixer.cachedBytes(), 44'100U);
        QVERIFY(rig.hears(1, 1));
    }

    void aBadWaveIsReportedOnce() {
        Rig rig;
        rig.sound = {};
        QVERIFY(rig.mixer.play(wave, {.looping = true}) == none);
        const QSignalSpy failures(&rig.mixer, &audio::Mixer::waveFailed);
        rig.mixer.setLoader([](DataId id) { return dat::decodeWave({id, {}, {}}); });
        QVERIFY(rig.mixer.play(wave) == none);
        QVERIFY(rig.mixer.play(wave) == none);
        QCOMPARE(failures.size(), 1);
    }

    void theDeviceAndWavesAreMadeReadyInTheBackground() {
        using Readiness = audio::Mixer::Readiness;
        const DataId tooLong{0x0A000002};
        const DataId bad{0x0A000003};
        Rig rig(audio::Output::Memory, 50'000);
        rig.mixer.setLoader([&, home = QThread::currentThread()](DataId id) {
            const bool fails = id == bad || QThread::currentThread() == home;
            return fails ? dat::decodeWave({id, {}, {}}) : sineSound(440, id == tooLong ? 3 : 1);
        });
        const QSignalSpy failures(&rig.mixer, &audio::Mixer::waveFailed);
        rig.mixer.findDevice();
        QVERIFY(!rig.mixer.hasDevice());
        QTRY_VERIFY(rig.mixer.hasDevice());
        for (const DataId id : {wave, tooLong, bad}) {
            QVERIFY(rig.mixer.prepare(id) == Readiness::Decoding);
        }
        QTRY_VERIFY(!rig.mixer.busy());
        QVERIFY(rig.mixer.prepare(wave) == Readiness::Ready);
        QVERIFY(rig.mixer.prepare(tooLong) == Readiness::Never);
        QVERIFY(rig.mixer.prepare(bad) == Readiness::Never);
        rig.mixer.play(wave);
        QVERIFY(rig.hears(1, 1));
        QCOMPARE(failures.size(), 1);
    }

    void withNoDeviceNothingIsDecoded() {
        QCOMPARE(qgetenv("ALSOFT_DRIVERS"), "none");
        Rig rig(audio::Output::Speakers);
        QVERIFY(!rig.mixer.lacksDevice());
        QVERIFY(rig.mixer.play(wave) == none);
        QVERIFY(rig.mixer.lacksDevice());
        QCOMPARE(rig.loads, 0);
    }
};
PS_TEST_SUITE(MixerTest)

} // namespace ps::test

#include "MixerTest.moc"
