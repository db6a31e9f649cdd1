#include "core/presentation/sound/AmbientSounds.h"

#include "core/effects/EffectLibrary.h"
#include "core/presentation/sound/Soundscape.h"
#include "tests/support/Compare.h"
#include "tests/support/SoundingWorld.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class AmbientSoundsTest : public QObject {
    Q_OBJECT

    using Sounds = std::vector<presentation::BackgroundSound>;

    struct Rig {
        world::World world;
        presentation::AmbientSounds ambient;

        explicit Rig(SoundingWorld& land, std::uint64_t seed = 1)
            : world(land.made.load(SoundingWorld::block)),
              ambient(std::make_shared<const effects::EffectLibrary>(land.made.assets()), seed) {}

        /// Those of one tone that begin in so many seconds.
        Sounds listen(const Position& listener, int seconds, const SoundingWorld::Tone& tone) {
            Sounds heard;
            for (int step = 0; step < 8 * seconds; ++step) {
                for (const presentation::BackgroundSound& sound : ambient.advance(0.125, world, listener)) {
                    if (sound.placed.wave == tone.wave) {
                        heard.push_back(sound);
                    }
                }
            }
            return heard;
        }
    };

    SoundingWorld m_land;

    float shoreShareAt(const Position& listener) {
        const auto lands =
            presentation::weighSurroundings(m_land.region, m_land.made.load(SoundingWorld::block), listener);
        const auto shore = std::ranges::find(lands, std::size_t{1}, &presentation::AmbientLand::ambience);
        return shore == lands.end() ? 0 : shore->share;
    }

private slots:
    void landWeighsByItsDistance() {
        PS_VERIFY_NEAR(shoreShareAt(SoundingWorld::at(84)), 0.5, 1e-5); // half way between the two kinds of vertex
        QCOMPARE(shoreShareAt(SoundingWorld::at(-25)), 0.0F);
        QCOMPARE(shoreShareAt(SoundingWorld::at(193)), 1.0F);

        // On the vertex at 72 m. Those i and j cells away weigh 400 / (576 (i i + j j)), as far as 5 cells.
        double shore = 0;
        double all = 0;
        for (int i = -5; i <= 5; ++i) {
            for (int j = -5; j <= 5; ++j) {
                const double weight =
                    i * i + j * j <= 25 ? std::min(1.0, 400.0 / std::max(1, 576 * (i * i + j * j))) : 0;
                all += weight;
                shore += i > 0 ? weight : 0;
            }
        }
        PS_VERIFY_NEAR(shoreShareAt(SoundingWorld::at(72)), shore / all, 1e-5);

        Position aloft = SoundingWorld::at(193);
        aloft.frame.origin.z += 121;
        QCOMPARE(shoreShareAt(aloft), 0.0F);
    }

    void aSteadySoundRepeatsAtItsShare() {
        Rig rig(m_land);
        const Sounds surf = rig.listen(SoundingWorld::at(84), 20, SoundingWorld::surf);
        QCOMPARE(surf.size(), 10U);
        QVERIFY(!surf[0].placed.place.cell);
        PS_VERIFY_NEAR(surf[0].placed.volume, SoundingWorld::steadyVolume / 2, 1e-5);

        rig.listen(SoundingWorld::at(73), 1, SoundingWorld::surf); // in the same cell
        QCOMPARE(rig.ambient.volumeOf(surf[0].steady), surf[0].placed.volume);
        rig.listen(SoundingWorld::at(193), 1, SoundingWorld::surf);
        QCOMPARE(rig.ambient.volumeOf(surf[0].steady), SoundingWorld::steadyVolume);

        QVERIFY(shoreShareAt(SoundingWorld::at(20)) > 0); // but it leaves the volume under 0.03
        QVERIFY(rig.listen(SoundingWorld::at(20), 10, SoundingWorld::surf).empty());
        QCOMPARE(rig.ambient.volumeOf(surf[0].steady), 0.0F);
        PS_COMPARE(rig.ambient.advance(0.01, rig.world, SoundingWorld::at(193)).at(0).placed.wave,
                   SoundingWorld::surf.wave);
    }

    void othersComeByChanceFromTheirLand() {
        const Position listener = SoundingWorld::at(60);
        const Sounds gulls = Rig(m_land).listen(listener, 8000, SoundingWorld::gull);
        const double expected = 4000 * 0.8 * shoreShareAt(listener); // one is due every 2 s on average
        PS_VERIFY_NEAR(static_cast<double>(gulls.size()), expected, expected / 10);
        for (const presentation::BackgroundSound& gull : gulls) {
            const Vec3 offset = gull.placed.place.frame.origin - listener.frame.origin;
            QVERIFY(glm::length(offset) > 25.9F && glm::length(offset) < 130);
            QVERIFY(offset.x > -0.2F * glm::length(offset)); // no more than 11.25 degrees west of north or south
            QCOMPARE(gull.placed.volume, 0.75F);
        }
        QVERIFY(Rig(m_land).listen(listener, 200, SoundingWorld::gull).at(0).placed.place == gulls[0].placed.place);
        QVERIFY(Rig(m_land, 2).listen(listener, 200, SoundingWorld::gull).at(0).placed.place != gulls[0].placed.place);
    }

    void itIsHeardInAHouseButNotInADungeonOrBeforeTheLandComes() {
        Rig rig(m_land);
        QCOMPARE(rig.listen({m_land.house, {{30, 30, 21}}}, 1, SoundingWorld::wind).size(), 1U);

        SoundingWorld under;
        under.made.addLand(SoundingWorld::dungeon);
        const world::World sealed = under.made.load(SoundingWorld::dungeon);
        const Frame room{{1, 1, 1}};
        QVERIFY(
            !presentation::weighSurroundings(under.region, sealed, {CellId(SoundingWorld::dungeon, 1), room}).empty());
        QVERIFY(presentation::weighSurroundings(under.region, sealed, {CellId(SoundingWorld::dungeon, 0x100), room})
                    .empty());

        Rig early(m_land);
        QVERIFY(early.ambient.advance(1, world::World(), SoundingWorld::at(-25)).empty());
        QCOMPARE(early.listen(SoundingWorld::at(-25), 1, SoundingWorld::wind).size(), 1U);
    }

    void absurdRecordsAreBounded() {
        SoundingWorld land;
        const float nan = std::nanf("");
        land.region.ambiences[0].sounds.assign(1000, {0x46, 1, 0, nan, nan});
        land.region.ambiences[0].sounds[0] = {0x46, nan, nan, -1, 1e30F};
        land.region.sceneTypes[0].ambience = 99;
        land.made.factory().data().add(land.region);
        Rig rig(land);
        QCOMPARE(rig.listen(SoundingWorld::at(84), 1, SoundingWorld::wind).size(), 63U * 4);
        QVERIFY(rig.listen({CellId(SoundingWorld::block, 1), {Vec3(nan)}}, 1, SoundingWorld::wind).empty());
    }

    void aServersOptionsNameCues() {
        QCOMPARE(presentation::environmentCue(101).value_or(0), 0x76U); // Roar
        QCOMPARE(presentation::environmentCue(114).value_or(0), 0x83U); // LostSouls
        QCOMPARE(presentation::environmentCue(117).value_or(0), 0x84U); // Squeal
        QCOMPARE(presentation::environmentCue(123).value_or(0), 0x8AU); // Thunder6
        for (const std::uint32_t option : {0U, 6U, 100U, 115U, 116U, 124U, 9999U}) {
            QVERIFY(!presentation::environmentCue(option));
        }
    }
};
PS_TEST_SUITE(AmbientSoundsTest)

} // namespace ps::test

#include "AmbientSoundsTest.moc"
