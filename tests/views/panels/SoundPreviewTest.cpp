#include "core/dat/GameData.h"
#include "tests/support/SampleSounds.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"
#include "views/panels/assets/sounds/SoundPreviews.h"
#include "views/panels/assets/sounds/Waveform.h"
#include "views/workbench/WindowMixer.h"
#include "views/workbench/Workbench.h"

#include <QLabel>
#include <QToolButton>
#include <QTreeView>

namespace ps::test {

class SoundPreviewTest : public QObject {
    Q_OBJECT

    static constexpr DataId wave{0x0A000001};
    static constexpr DataId table{0x20000001};

    struct Rig {
        TestWorld made;
        QTemporaryDir settings;
        workbench::Workbench bench{settings.path(), workbench::Clock::Simulated};
        std::unique_ptr<panels::Preview> preview;

        explicit Rig(DataId shown, audio::Output output = audio::Output::Memory) {
            workbench::mixerOf(bench, output);
            made.addLand(LandblockId(0x10, 0x10));
            made.factory().data().add(dat::encodeWave(wave, sineSound(440, 2)));
            made.factory().data().add(dat::SoundTable{
                .id = table, .cues = {{0x42, {{DataId(0x0A000009)}}}, {0x37, {{.wave = wave, .volume = 0.5F}}}}});
            bench.open({made.assets()});
            preview.reset(panels::soundPreviews().at(shown == wave ? 0 : 1).make(bench));
            preview->resize(600, 400);
            preview->show();
            preview->showRecord(*made.assets()->data().locate(shown));
        }

        /// Whether the next fifth of a second has the wave at that gain.
        bool hears(double gain) {
            workbench::mixerOf(bench).render(0.05); // a voice fades in after a seek, and out at a stop
            return std::abs(2 * levelOf(workbench::mixerOf(bench).render(0.15)) - gain) <= gain / 50 + 1e-4;
        }

        void click(const QString& button) const { preview->findChild<QToolButton*>(button)->click(); }

        bool says(const QString& text) const {
            return std::ranges::any_of(preview->findChildren<QLabel*>(), [&](const QLabel* label) {
                return label->isVisible() && label->text().contains(text);
            });
        }
    };

private slots:
    void aWavePlaysFromWhereItIsClickedUntilItIsHidden() {
        Rig rig(wave);
        QVERIFY(rig.says("16-bit PCM, mono, 11,025 Hz"));
        QVERIFY(rig.hears(0));
        auto* waveform = rig.preview->findChild<panels::Waveform*>();
        QTest::mouseClick(waveform, Qt::LeftButton, {}, {waveform->width() * 3 / 4, 10});
        rig.click("play");
        QVERIFY(rig.hears(1));
        QTRY_VERIFY(rig.says("1.70 / 2.00 s"));

        rig.click("loop");
        workbench::mixerOf(rig.bench).render(1);
        QTRY_VERIFY(rig.says("0.70 / 2.00 s"));
        rig.preview->hide();
        QVERIFY(rig.hears(0));
    }

    void aTablePlaysItsCuesAndLinksToTheirWaves() {
        Rig rig(table);
        auto* list = rig.preview->findChild<QTreeView*>();
        const auto click = [list](int row, int column) {
            const QPoint middle = list->visualRect(list->model()->index(row, column)).center();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, middle);
        };
        QCOMPARE(list->model()->index(0, 0).data().toString(), "Footstep1");
        click(1, 0);
        QVERIFY(rig.says("0x0A000009"));
        click(0, 0);
        QVERIFY(rig.hears(0.5));
        QVERIFY(workbench::isNothing(rig.bench.selection().current()));
        click(0, 1);
        QVERIFY(rig.bench.selection().current() == workbench::Target(wave));
    }

    void aMissingDeviceIsNamedAndTheVolumeIsKept() {
        Rig rig(wave, audio::Output::Speakers);
        QVERIFY(!rig.says("No sound device"));
        rig.click("play");
        QVERIFY(rig.says("No sound device"));

        workbench::mixerOf(rig.bench).setVolume(0.25F);
        workbench::mixerOf(rig.bench).setMuted(true);
        rig.bench.shutDown();
        workbench::Workbench later(rig.settings.path());
        QCOMPARE(workbench::mixerOf(later).volume(), 0.25F);
        QVERIFY(workbench::mixerOf(later).muted());
    }
};
PS_TEST_SUITE(SoundPreviewTest)

} // namespace ps::test

#include "SoundPreviewTest.moc"
