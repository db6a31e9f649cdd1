#include "core/base/QtText.h"
#include "core/dat/records/Animation.h"
#include "core/dat/records/Region.h"
#include "core/dat/sound/Sound.h"
#include "core/demo/DemoPopulation.h"
#include "core/demo/country/Country.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/sounds/Sounds.h"
#include "core/server/Population.h"
#include "core/server/SoundCues.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace ps::test {

class DemoSoundsTest : public QObject {
    Q_OBJECT

    using Samples = std::span<const std::int16_t>;

    std::map<DataId, dat::Sound> m_waves;
    std::map<DataId, dat::SoundTable> m_tables;

    static double powerOf(Samples samples) {
        double sum = 0;
        for (const double sample : samples) {
            sum += sample * sample;
        }
        return sum / static_cast<double>(samples.size());
    }

    /// Of the steps from one sample to the next, which grows with pitch.
    static double stepPowerOf(Samples samples) {
        std::vector<std::int16_t> steps(samples.size());
        std::adjacent_difference(samples.begin(), samples.end(), steps.begin());
        return powerOf(steps);
    }

    static double decibels(double ratio) { return 10 * std::log10(ratio); }

    bool hasCue(DataId table, std::uint32_t cue) const {
        return dat::findById(m_tables.at(table).cues, cue) != nullptr;
    }

    /// Those that fire as the clip plays, in order.
    static std::vector<std::uint32_t> cuesOf(const dat::AnimationClip& clip) {
        const auto animation = demoData()->read<dat::Animation>(clip.animation);
        const int high = clip.highFrame < 0 ? static_cast<int>(animation.frames.size()) - 1 : clip.highFrame;
        const auto against = clip.frameRate < 0 ? dat::HookDirection::Forward : dat::HookDirection::Backward;
        std::vector<std::uint32_t> cues;
        for (int count = 0; count < high - clip.lowFrame; ++count) {
            for (const dat::Hook& hook :
                 animation.frames.at(clip.frameRate < 0 ? high - count : clip.lowFrame + count).hooks) {
                if (hook.kind == dat::HookKind::SoundTable && hook.direction != against) {
                    cues.push_back(std::get<dat::SoundTableHook>(hook.detail).sound);
                }
            }
        }
        return cues;
    }

    static std::set<std::uint32_t> cuesOfMotions(DataId id) {
        const auto table = demoData()->read<dat::MotionTable>(id);
        std::vector<dat::Motion> motions = table.cycles;
        for (const dat::MotionLinks& links : table.links) {
            motions.insert(motions.end(), links.targets.begin(), links.targets.end());
        }
        std::set<std::uint32_t> all;
        for (const dat::Motion& motion : motions) {
            for (const dat::AnimationClip& clip : motion.clips) {
                const std::vector<std::uint32_t> cues = cuesOf(clip);
                all.insert(cues.begin(), cues.end());
            }
        }
        return all;
    }

private slots:
    void initTestCase() {
        for (std::uint32_t number = 0; number < 0x1000; ++number) {
            if (const auto wave = demoData()->find<dat::Wave>(DataId(0x0A000000 + number))) {
                m_waves[wave->id] = dat::decodeWave(*wave);
            }
            if (const auto table = demoData()->find<dat::SoundTable>(DataId(0x20000000 + number))) {
                m_tables[table->id] = *table;
            }
        }
        QVERIFY(m_waves.size() > 100);
    }

    void noWaveClipsClicksOrIsShrill() {
        std::size_t bytes = 0;
        for (const auto& [id, sound] : m_waves) {
            const QByteArray name = qformat("{}", id).toUtf8();
            const auto [least, most] = std::ranges::minmax(sound.samples);
            const int peak = std::max<int>(most, -least);
            QVERIFY2(peak > 600 && peak < 24000, name);
            const double sum = std::accumulate(sound.samples.begin(), sound.samples.end(), 0.0);
            QVERIFY2(std::abs(sum) / static_cast<double>(sound.samples.size()) < 10, name);
            QVERIFY2(std::abs(sound.samples.front()) <= 1, name);
            QVERIFY2(sound.samples.back() == 0 || id == demo::sounds::portalSpace, name);
            // A sine of 3 kHz has this ratio.
            QVERIFY2(stepPowerOf(sound.samples) / powerOf(sound.samples) < 1.23, name);
            bytes += 2 * sound.samples.size();
        }
        QVERIFY(bytes < 6'500'000);
    }

    void steadySoundsRepeatWithNoDipOrSwell() {
        using namespace demo::sounds;
        for (const Steady& steady :
             {fire, fountain, windmill, portalHum, lifestoneHum, rain, wind, surf, meadow, leaves}) {
            const dat::Sound& sound = m_waves.at(steady.wave);
            const Samples samples = sound.samples;
            const auto period = static_cast<std::size_t>(steady.interval * static_cast<float>(sound.rate));
            QVERIFY(samples.size() > period);
            const std::size_t overlap = samples.size() - period;
            std::vector<std::int16_t> seam(overlap);
            std::ranges::transform(samples.first(overlap), samples.last(overlap), seam.begin(),
                                   [](int head, int tail) { return static_cast<std::int16_t>(head + tail); });
            const double before = powerOf(samples.subspan(period - overlap, overlap));
            const double after = powerOf(samples.subspan(overlap, overlap));
            const QByteArray name = qformat("{}", steady.wave).toUtf8();
            QVERIFY2(decibels(powerOf(seam) / std::min(before, after)) > -3, name);
            QVERIFY2(decibels(powerOf(seam) / std::max(before, after)) < 3, name);
        }
    }

    void portalSpaceLoops() {
        const Samples samples = m_waves.at(demo::sounds::portalSpace).samples;
        QVERIFY(std::abs(samples.front() - samples.back()) < 4 * std::sqrt(stepPowerOf(samples)));
        QVERIFY(std::abs(decibels(powerOf(samples.first(8000)) / powerOf(samples.last(8000)))) < 5);
    }

    void everyCueHasItsWave() {
        for (const auto& [id, table] : m_tables) {
            for (const dat::SoundCue& cue : table.cues) {
                QVERIFY(m_waves.contains(cue.choices.at(0).wave));
            }
        }
        const std::vector<dat::SoundCue>& cues = m_tables.at(demo::sounds::interfaceTable).cues;
        QCOMPARE(dat::findById(cues, 0x6AU)->choices.at(0).wave.value, 0x0A000246U);
        QCOMPARE(dat::findById(cues, 0x6BU)->choices.at(0).wave.value, 0x0A000245U);
        QVERIFY(dat::findById(cues, 0x85U)->choices.at(0).wave == demo::sounds::thunder);
        QCOMPARE(cues.back().id, 0x8AU);
    }

    void whateverMovesNamesATableWithItsMotionsCues() {
        const auto population = demo::demoPopulation();
        std::set<std::pair<DataId, DataId>> pairs;
        for (const server::ObjectDefinition& kind : population->definitions()) {
            if (kind.physics.motionTable) {
                QVERIFY2(kind.physics.soundTable, kind.game.name.c_str());
                pairs.emplace(*kind.physics.motionTable, *kind.physics.soundTable);
            }
        }
        QVERIFY(pairs.size() > 10);
        for (const auto& [motions, table] : pairs) {
            std::set<std::uint32_t> cues = cuesOfMotions(motions);
            cues.erase(server::sound_cue::attack); // people attack without a cry
            QVERIFY(!cues.empty());
            QVERIFY(std::ranges::all_of(cues, [&, id = table](std::uint32_t cue) { return hasCue(id, cue); }));
        }
    }

    void theAvatarAndTheDoorSoundAsTheyMove() {
        using namespace server::sound_cue;
        QVERIFY(
            cuesOfMotions(demo::figure::avatarMotions) ==
            std::set({attack, death, heave, knockdown, punch, slash, thrust, thump, bowPull, footstep, otherFootstep}));
        const auto door = demoData()->read<dat::MotionTable>(demo::figure::doorMotions);
        QVERIFY(cuesOf(door.links.at(0).targets.at(0).clips.at(0)) == std::vector{server::sound_cue::open});
        QVERIFY(cuesOf(door.links.at(1).targets.at(0).clips.at(0)) ==
                std::vector({server::sound_cue::close, closeSlam}));
    }

    void eachKindOfCountryHasItsAmbience() {
        const auto region = demoData()->read<dat::Region>(dat::Region::usualId);
        for (const auto& [soil, steady] : {std::pair(demo::Soil::Cobbles, demo::sounds::meadow),
                                           {demo::Soil::ForestFloor, demo::sounds::leaves},
                                           {demo::Soil::Sea, demo::sounds::surf},
                                           {demo::Soil::Snow, demo::sounds::wind}}) {
            for (const std::uint32_t type : region.terrainTypes.at(static_cast<std::size_t>(soil)).sceneTypes) {
                const dat::Ambience& ambience = region.ambiences.at(region.sceneTypes.at(type).ambience);
                const dat::AmbientSound& first = ambience.sounds.at(0);
                QVERIFY(first.baseChance == 0 && first.minInterval == steady.interval);
                QVERIFY(dat::findById(m_tables.at(ambience.soundTable).cues, first.sound)->choices.at(0).wave ==
                        steady.wave);
                QVERIFY(ambience.sounds.back().baseChance > 0 &&
                        hasCue(ambience.soundTable, ambience.sounds.back().sound));
            }
        }
    }
};

PS_TEST_SUITE(DemoSoundsTest)

} // namespace ps::test

#include "DemoSoundsTest.moc"
