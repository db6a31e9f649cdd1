#include "core/dat/GameData.h"
#include "tests/support/SampleSounds.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"
#include "views/panels/assets/effects/EffectPreviews.h"
#include "views/viewport/Turntable.h"
#include "views/workbench/WindowMixer.h"
#include "views/workbench/Workbench.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QTreeView>

namespace ps::test {

class EffectPreviewTest : public QObject {
    Q_OBJECT

    static constexpr DataId wave{0x0A000001};
    static constexpr DataId setup{0x02000002};
    static constexpr DataId trail{0x32000001};
    static constexpr DataId script{0x33000001};
    static constexpr DataId broken{0x33000002};
    static constexpr DataId table{0x34000001};

    struct Rig {
        TestWorld made;
        QTemporaryDir settings;
        workbench::Workbench bench{settings.path(), workbench::Clock::Simulated};
        std::unique_ptr<panels::Preview> preview;

        explicit Rig(DataId shown) {
            using Kind = dat::HookKind;
            workbench::mixerOf(bench, audio::Output::Memory);
            made.addLand(LandblockId(0x10, 0x10));
            demo::RecordFactory& factory = made.factory();
            const DataId cube = made.block({Vec3(-0.5F), Vec3(0.5F)});
            const auto create = [](DataId info) {
                return dat::Hook{.kind = Kind::CreateParticle, .detail = dat::CreateParticleHook{info}};
            };
            factory.add(dat::encodeWave(wave, sineSound(440, 2)));
            factory.add(dat::ParticleEmitterInfo{.id = trail,
                                                 .kind = dat::EmitterKind::PerMetre,
                                                 .hardwareModel = cube,
                                                 .birthInterval = 0.5,
                                                 .maxParticles = 3,
                                                 .lifespan = 9});
            factory.add(dat::PhysicsScript{script,
                                           {{0, {.kind = Kind::Sound, .detail = dat::SoundHook{wave}}},
                                            {1, {.kind = Kind::Scale, .detail = dat::ScaleHook{3, 0}}}}});
            factory.add(dat::PhysicsScript{broken, {{0, create(DataId(0x32000099))}}});
            factory.add(dat::PhysicsScriptTable{table, {{0x51, {{0.5F, broken}, {1, script}}}}});
            factory.add(dat::Setup{.id = setup, .parts = {cube}, .defaultScriptTable = table});
            bench.open({made.assets()});
            preview.reset(panels::effectPreviews().at(shown == trail ? 0 : 1).make(bench));
            preview->resize(600, 300);
            preview->showRecord(*made.assets()->data().locate(shown));
        }

        viewport::Turntable& turntable() const { return *preview->findChild<viewport::Turntable*>(); }

        bool says(const QString& text) const {
            return std::ranges::any_of(preview->findChildren<QLabel*>(),
                                       [&](const QLabel* label) { return label->text().contains(text); });
        }
    };

private slots:
    void anEmitterThatNeedsMotionIsCarriedAndDrawn() {
        const Rig rig(trail);
        QVERIFY(rig.says("carried in a circle"));
        auto* scrubber = rig.preview->findChild<QSlider*>("scrubber");
        scrubber->setValue(1);
        const QImage empty = rig.turntable().takePicture();
        scrubber->setValue(2000);
        QCOMPARE(rig.turntable().scene().particles.looks.size(), 3U);
        QVERIFY(rig.turntable().takePicture() != empty);
    }

    void aScriptPlaysOnItsSetupWithItsSoundsAndSteps() {
        Rig rig(script);
        QTRY_COMPARE(rig.turntable().scene().objects.size(), 1U);
        emit rig.turntable().advanced(0.1F);
        QVERIFY(levelOf(workbench::mixerOf(rig.bench).render(0.2)) > 0.4);

        auto* steps = rig.preview->findChild<QTreeView*>();
        emit steps->clicked(steps->model()->index(1, 0));
        QCOMPARE(rig.turntable().scene().objects.at(0).scale, 3.0F);
        workbench::mixerOf(rig.bench).render(0.2); // it fades out
        PS_VERIFY_NEAR(levelOf(workbench::mixerOf(rig.bench).render(0.2)), 0, 1e-4);

        emit steps->clicked(steps->model()->index(0, 0));
        QVERIFY(workbench::isNothing(rig.bench.selection().current()));
        emit steps->clicked(steps->model()->index(0, 1));
        QVERIFY(rig.bench.selection().current() == workbench::Target(wave));
    }

    void aTablePlaysByEffectAndIntensityAndNamesWhatIsMissing() {
        const Rig rig(table);
        QCOMPARE(rig.preview->findChild<QComboBox*>("Effect")->currentText(), "Fizzle");
        QVERIFY(rig.says("0x33000001"));
        QTest::keyClick(rig.preview->findChild<QComboBox*>("Intensity"), Qt::Key_Up);
        QVERIFY(rig.says("0x32000099 is missing"));
    }
};

PS_TEST_SUITE(EffectPreviewTest)

} // namespace ps::test

#include "EffectPreviewTest.moc"
