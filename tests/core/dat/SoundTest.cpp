#include "core/dat/sound/SoundNames.h"
#include "core/formats/WavFile.h"
#include "tests/support/SampleSounds.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class SoundTest : public QObject {
    Q_OBJECT

    static constexpr DataId id{0x0A000001};

    static dat::Wave waveOf(const dat::WaveFormat& format, Bytes samples = {}) {
        return {id, encodeLayout(format), std::move(samples)};
    }

private slots:
    void eightBitsAreUnsignedAndSixteenSigned() {
        const dat::Sound narrow = dat::decodeWave(waveOf(dat::WaveFormat::pcm(1, 8287, 8), {0, 128, 255}));
        QCOMPARE(narrow.samples, (std::vector<std::int16_t>{-32768, 0, 32512}));
        QCOMPARE(narrow.rate, 8287);

        const dat::Wave cutShort = waveOf(dat::WaveFormat::pcm(2, 44'100, 16), {1, 0, 0xFF, 0xFF, 7, 7, 7});
        QCOMPARE(dat::decodeWave(cutShort).samples, (std::vector<std::int16_t>{1, -1}));
        QCOMPARE(dat::toString(dat::formatOf(cutShort)), "16-bit PCM, stereo, 44,100 Hz");
        QCOMPARE(dat::decodeWave(waveOf(dat::WaveFormat::pcm(1, 8000, 16))).seconds(), 0.0);
    }

    void anMp3KeepsItsPitchAndLevel() {
        dat::Wave wave = mp3Wave(id);
        wave.header[2] = 2; // the frames know better
        const dat::Sound sound = dat::decodeWave(wave);
        QCOMPARE(sound.channels, 1);
        QCOMPARE(sound.rate, 11'025);
        QCOMPARE(sound.frames(), 6U * 576);
        const std::vector steady(sound.samples.begin() + 1400, sound.samples.begin() + 3000);
        PS_VERIFY_NEAR(pitchOf(steady, sound.rate), 440, 2);
        PS_VERIFY_NEAR(levelOf(steady), 16384, 1500);

        wave.samples.resize(wave.samples.size() - 9);
        QCOMPARE(dat::decodeWave(wave).frames(), 5U * 576);
    }

    void badWavesNameTheCause() {
        PS_VERIFY_ERROR(dat::decodeWave({id, Bytes(15), {}}), "0x0A000001 has a header of 15 bytes");
        PS_VERIFY_ERROR(dat::decodeWave(waveOf({.encoding = std::bit_cast<dat::WaveEncoding>(std::uint16_t{2})})),
                        "encoding 0x0002");
        PS_VERIFY_ERROR(dat::decodeWave(waveOf(dat::WaveFormat::pcm(0, 8000, 8))), "0 channels");
        PS_VERIFY_ERROR(dat::decodeWave(waveOf(dat::WaveFormat::pcm(1, 0, 8))), "rate of 0 Hz");
        PS_VERIFY_ERROR(dat::decodeWave(waveOf(dat::WaveFormat::pcm(1, 400'000, 8))), "rate of 400,000 Hz");
        PS_VERIFY_ERROR(formats::wavFile(waveOf(dat::WaveFormat::pcm(1, 8000, 24))), "24-bit samples");
        PS_VERIFY_ERROR(dat::decodeWave(waveOf(dat::WaveFormat::pcm(1, 8000, 8), Bytes(dat::Sound::maxSamples + 1))),
                        "too long");
        for (const std::size_t size : {0U, 3000U}) {
            PS_VERIFY_ERROR(dat::decodeWave({id, mp3Wave(id).header, Bytes(size, 7)}), "holds no frame");
        }
    }

    void aWavFileHoldsPcmAsStoredAndMp3Decoded() {
        dat::WaveFormat careless = dat::WaveFormat::pcm(1, 8000, 8);
        careless.bytesPerSecond = 0;
        const Bytes file = formats::wavFile(waveOf(careless, {1, 2, 3}));
        const QByteArray expected = "RIFF" + QByteArray::fromHex("28000000") + "WAVEfmt " +
                                    QByteArray::fromHex("10000000 0100 0100 401f0000 401f0000 0100 0800") + "data" +
                                    QByteArray::fromHex("03000000 010203 00");
        QCOMPARE(file, Bytes(expected.begin(), expected.end()));

        const Bytes decoded = formats::wavFile(mp3Wave(id));
        const auto format = decodeLayout<dat::WaveFormat>(ByteView(decoded).subspan(20, 16));
        QCOMPARE(dat::toString(format), "16-bit PCM, mono, 11,025 Hz");
        QCOMPARE(decoded.size(), 44U + 2 * 6 * 576);
    }

    void cuesHaveNames() {
        QCOMPARE(dat::soundName(0x37), "Footstep1");
        QCOMPARE(dat::soundName(0x97), "ItemManaDepleted");
        QCOMPARE(dat::soundName(0x98), "TriggerActivated1");
        QCOMPARE(dat::soundName(0xC9), "TriggerActivated50");
        QCOMPARE(dat::soundName(0xCC), "SkillDownVoid");
        QCOMPARE(dat::soundName(0xCD), "0xCD");
    }
};
PS_TEST_SUITE(SoundTest)

} // namespace ps::test

#include "SoundTest.moc"
