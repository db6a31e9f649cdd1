#include "core/demo/DemoPopulation.h"
#include "core/demo/sounds/Sounds.h"
#include "core/server/LocalSource.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/workbench/WorldSounds.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace ps::test {

class TimeControlTest : public QObject {
    Q_OBJECT

    static void chooseWeather(WindowFixture& fixture, const QString& name) {
        QMenu* const menu = fixture.window().findChild<QToolButton*>("weather")->menu();
        emit menu->aboutToShow();
        for (QAction* const action : menu->actions()) {
            if (action->text().startsWith(name + '\t')) {
                action->trigger();
            }
        }
    }

private slots:
    void itFollowsTheServerUntilItIsOverridden() {
        WindowFixture fixture;
        const auto* const clock = fixture.window().findChild<QLabel*>("gameClock");
        const auto* const source = fixture.window().findChild<QLabel*>("timeSource");
        const auto* const weather = fixture.window().findChild<QToolButton*>("weather");
        auto* const follow = fixture.window().findChild<QPushButton*>("followServer");
        QCOMPARE(clock->text(), "10:48");
        QCOMPARE(source->text(), "no server clock");

        const workbench::OpenData& data = fixture.bench().data();
        const server::HostedWorld hosted = demo::hostedWorld(data.assets, {});
        QVERIFY(fixture.bench().startSession(server::loopbackSource(hosted), {}));
        QVERIFY(fixture.runUntil([&] { return clock->text().startsWith("09:") && fixture.state().player.id; }));
        QVERIFY(clock->text().contains("Thaw"));
        QCOMPARE(source->text(), "server's time");
        QCOMPARE(weather->text(), "Fair");
        QVERIFY(follow->isHidden());

        fixture.window().findChild<QSlider*>("timeOfDay")->setValue(21 * 60 + 7);
        chooseWeather(fixture, "Rainy");
        QVERIFY(clock->text().startsWith("21:07"));
        QCOMPARE(weather->text(), "Rainy");
        QVERIFY(source->isHidden() && !follow->isHidden());

        follow->click();
        QVERIFY(clock->text().startsWith("09:"));
        QCOMPARE(weather->text(), "Fair");
    }

    void rainIsHeardAsItPlaysButNotOnASeekOrWhenOff() {
        WindowFixture fixture;
        fixture.typeGoTo("Town green");
        QVERIFY(fixture.finishTeleport(2));
        fixture.window().hide();
        int heard = 0;
        QObject listener;
        connect(
            &workbench::worldSoundsOf(fixture.bench()), &workbench::WorldSounds::made, &listener,
            [&heard](const effects::PlacedSound& sound) { heard += sound.wave == demo::sounds::rain.wave ? 1 : 0; });
        const int interval = qRound(demo::sounds::rain.interval) * physics::ticksPerSecond;
        const client::EventNumber before = fixture.state().event;
        chooseWeather(fixture, "Rainy");
        QVERIFY(fixture.runTicks(interval));
        QCOMPARE(heard, 1);

        fixture.session().seek(before);
        fixture.session().resume();
        fixture.trigger("view.rain");
        QVERIFY(fixture.runTicks(interval));
        QCOMPARE(heard, 1);
    }
};

PS_TEST_SUITE(TimeControlTest)

} // namespace ps::test

#include "TimeControlTest.moc"
