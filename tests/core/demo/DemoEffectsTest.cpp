#include "core/base/QtText.h"
#include "core/dat/records/Setup.h"
#include "core/dat/records/Spells.h"
#include "core/demo/DemoPopulation.h"
#include "core/demo/country/SkyShapes.h"
#include "core/demo/effects/Effects.h"
#include "core/demo/figures/Figures.h"
#include "core/effects/EffectNames.h"
#include "core/effects/EffectPlayer.h"
#include "core/server/EffectCues.h"
#include "core/server/Population.h"
#include "core/world/Assets.h"
#include "core/world/Model.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

#include <set>

namespace ps::test {

class DemoEffectsTest : public QObject {
    Q_OBJECT

    /// An object that stands still and plays effects.
    struct Stage {
        effects::EffectPlayer player;
        effects::Cues cues;
        int updates = 0;
        std::size_t mostAlive = 0;

        double now() const { return updates * effects::updateInterval; }

        void run(int seconds) {
            for (const int last = updates + 30 * seconds; updates < last; ++updates) {
                player.update(now(), {}, cues);
                mostAlive = std::max(mostAlive, player.alive());
            }
        }
    };

    std::shared_ptr<const effects::EffectLibrary> m_library;

    template <class Record>
    static std::vector<Record> every() {
        std::vector<Record> records;
        for (const dat::Entry& entry : demoData()->entries(dat::FileKind::Portal)) {
            if (entry.type() == Record::type) {
                demoData()->readInto(entry, records.emplace_back());
            }
        }
        return records;
    }

    Stage stageWith(DataId scriptTable = {}) const { return {{m_library, {.scriptTable = scriptTable}, 1}}; }

    std::size_t particlesOf(DataId scriptTable, std::uint32_t effect) const {
        Stage stage = stageWith(scriptTable);
        stage.player.playEffect(effect, 1, 0);
        stage.run(1);
        return stage.mostAlive;
    }

private slots:
    void initTestCase() {
        m_library = std::make_shared<effects::EffectLibrary>(std::make_shared<world::Assets>(demoData()));
    }

    void everyEmitterHasAModelThatDegradesToNothing() {
        const auto emitters = every<dat::ParticleEmitterInfo>();
        QVERIFY(emitters.size() > 50);
        for (const dat::ParticleEmitterInfo& info : emitters) {
            world::Problems problems;
            const auto design = m_library->emitter(info.id, problems);
            QVERIFY2(problems.empty() && design->shape, qPrintable(qstr(info.id)));
            if (design->radius > demo::skyRadius / 2) {
                continue; // lightning, which is part of the sky
            }
            const std::vector<world::DetailLevel>& levels = design->shape->levels;
            QVERIFY(levels.front().mesh && !levels.back().mesh);
            const bool tumbles = info.motion == dat::ParticleMotion::GlobalVelocityGlobalAccelerationSpin;
            QVERIFY(levels.front().mode == 2 || tumbles);
        }
    }

    void defaultScriptsGoOnForEverWithFewParticles() {
        int scripted = 0;
        for (const dat::Setup& setup : every<dat::Setup>()) {
            if (setup.defaultScript) {
                Stage stage = stageWith();
                stage.player.play(setup.defaultScript, 0);
                stage.run(30);
                QVERIFY2(stage.player.problems().empty() && !stage.player.isIdle(stage.now()) && stage.mostAlive <= 100,
                         qPrintable(qformat("{} has {} particles", setup.id, stage.mostAlive)));
                ++scripted;
            }
        }
        QVERIFY(scripted >= 15);
    }

    void aPortalHumsWithNoGap() {
        Stage stage = stageWith();
        stage.player.play(demoData()->read<dat::Setup>(demo::figure::portal).defaultScript, 0);
        stage.run(30);
        const std::vector<effects::Sound>& sounds = stage.cues.sounds;
        QCOMPARE(sounds.size(), 8U);
        for (std::size_t i = 1; i < sounds.size(); ++i) {
            QVERIFY(std::abs(sounds[i].time - sounds[i - 1].time - 4) < 0.04);
        }
    }

    void everyEffectOfATableShowsAndEnds() {
        for (const dat::PhysicsScriptTable& table : every<dat::PhysicsScriptTable>()) {
            for (const dat::ScriptCue& cue : table.cues) {
                Stage stage = stageWith(table.id);
                stage.player.playEffect(cue.id, 1, 0);
                stage.run(1);
                if (cue.id == server::effect_cue::launch) {
                    stage.player.playEffect(server::effect_cue::explode, 0, stage.now());
                }
                stage.run(3);
                QVERIFY2(stage.mostAlive > 0 && stage.player.isIdle(stage.now()) && stage.player.problems().empty(),
                         qPrintable(qformat("{} of {}", effects::effectName(cue.id), table.id)));
            }
        }
    }

    void cuesHaveTheGamesNumbers() {
        using effects::effectName;
        namespace sent = server::effect_cue;
        QCOMPARE(effectName(sent::launch), "Launch");
        QCOMPARE(effectName(sent::explode), "Explode");
        QCOMPARE(effectName(sent::spellLearnt), "SkillUpPurple");
        QCOMPARE(effectName(sent::splatter(net::AttackHeight::Low, false, true)), "SplatterLowLeftFront");
        QCOMPARE(effectName(sent::splatter(net::AttackHeight::High, true, false)), "SplatterUpRightBack");
        QCOMPARE(effectName(demo::spell_cue::healthUpRed), "HealthUpRed");
        QCOMPARE(effectName(demo::spell_cue::shieldUpGrey), "ShieldUpGrey");
        QCOMPARE(effectName(demo::spell_cue::dispelAll), "DispelAll");
    }

    void everyBodyCanShowEverySpellAndABlow() {
        const auto population = demo::demoPopulation();
        std::set<DataId> tables{population->newCharacter.body.physics.effectTable.value_or(DataId())};
        for (const server::ObjectDefinition& kind : population->definitions()) {
            if (kind.maxHealth > 0) {
                tables.insert(kind.physics.effectTable.value_or(DataId()));
            }
        }
        QCOMPARE(tables.size(), 3U);
        for (const DataId table : tables) {
            QVERIFY(particlesOf(table, server::effect_cue::splatter(net::AttackHeight::Medium, true, true)) > 0);
            for (const dat::Spell& spell : demoData()->read<dat::SpellTable>(dat::SpellTable::usualId).spells) {
                const bool showsNothing = spell.kind == dat::SpellKind::Projectile || spell.duration < 0;
                QVERIFY2(showsNothing || particlesOf(table, spell.targetEffect) > 0, spell.name.c_str());
            }
        }
    }

    void whatAnimationsStartEndsByItself() {
        int emitters = 0;
        for (const dat::Animation& animation : every<dat::Animation>()) {
            Stage stage = stageWith();
            for (const dat::Pose& frame : animation.frames) {
                for (const dat::Hook& hook : frame.hooks) {
                    if (hook.kind == dat::HookKind::CreateParticle) {
                        stage.player.perform(hook, 0, {}, stage.cues);
                        ++emitters;
                    }
                }
            }
            stage.run(11);
            QVERIFY2(stage.player.isIdle(stage.now()) && stage.player.problems().empty(),
                     qPrintable(qstr(animation.id)));
        }
        QVERIFY(emitters >= 8);
    }

    void birdsFlyTheWayTheyFace() {
        for (const DataId flock : {demo::lively::doves, demo::lively::gulls}) {
            const auto setup = demoData()->read<dat::Setup>(flock);
            const dat::Pose first = demoData()->read<dat::Animation>(setup.defaultAnimation).frames.front();
            const Vec3 omega = std::get<dat::SpinHook>(first.hooks.at(0).detail).omega;
            const Frame& body = first.parts.front();
            const Vec3 velocity = glm::cross(omega, body.origin) * 30.0F;
            QVERIFY(glm::distance(velocity, body.directionToParent({0, 5.5F, 0})) < 1);
        }
    }

    void nothingCollidesWithBirdsOrSmoke() {
        for (const DataId setup : {demo::lively::doves, demo::lively::gulls, demo::lively::chimneySmoke}) {
            const auto model = m_library->assets().model(setup);
            QVERIFY(!model->placeholder && !model->solid());
        }
    }
};

PS_TEST_SUITE(DemoEffectsTest)

} // namespace ps::test

#include "DemoEffectsTest.moc"
