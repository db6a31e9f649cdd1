#include "views/panels/performance/PerformancePanel.h"

#include "core/session/Journal.h"
#include "tests/support/ClientRig.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/performance/Plot.h"
#include "views/workbench/ViewState.h"

#include <QDockWidget>
#include <QSignalSpy>

namespace ps::test {

class PerformancePanelTest : public QObject {
    Q_OBJECT

    static bool drawFrame(WindowFixture& fixture) {
        QSignalSpy drawn(&fixture.bench().view(), &workbench::ViewState::frameDrawn);
        fixture.bench().view().requestFrame();
        return drawn.wait(60'000);
    }

private slots:
    void plotsEachFrameButOnlyWhileItCanBeSeen() {
        WindowFixture fixture;
        QVERIFY(drawFrame(fixture));
        auto* const hidden = dynamic_cast<panels::PerformancePanel*>(fixture.window().docks().panel("performance"));
        QVERIFY(hidden->times().columns().empty());

        auto& panel = fixture.panel<panels::PerformancePanel>("performance");
        QVERIFY(drawFrame(fixture));
        const workbench::FrameReport& frame = fixture.bench().view().lastFrame();
        QVERIFY(frame.renderer.drawCalls > 0);
        QCOMPARE(panel.drawCalls().columns().back()[0], static_cast<float>(frame.renderer.drawCalls));
        QCOMPARE(panel.memory().columns().back()[0], static_cast<float>(frame.renderer.gpuBytes));
        QCOMPARE(panel.memory().columns().back()[3], static_cast<float>(fixture.session().journal().bytes()));

        auto* const other = fixture.window().findChild<QDockWidget*>("landblocks");
        fixture.window().tabifyDockWidget(fixture.window().findChild<QDockWidget*>("performance"), other);
        fixture.panel("landblocks");
        QTRY_VERIFY(panel.visibleRegion().isEmpty());
        const std::size_t plotted = panel.times().columns().size();
        QVERIFY(drawFrame(fixture));
        QCOMPARE(panel.times().columns().size(), plotted);
    }

    void countsTheEventsThatWaitDuringAPause() {
        WindowFixture fixture;
        auto& panel = fixture.panel<panels::PerformancePanel>("performance");
        fixture.session().pause();
        const std::size_t before = fixture.session().waiting().size();
        fixture.session().post(client::command::Say{"one"});
        fixture.session().post(client::command::Say{"two"});
        QVERIFY(drawFrame(fixture));
        QCOMPARE(panel.queues().columns().back()[0], static_cast<float>(before + 2));
    }

    void keepsOnlyTheLatestFrames() {
        panels::Plot plot("Test", {{"Only"}}, 1, [](float value) { return QString::number(value); });
        for (std::size_t frame = 0; frame < panels::Plot::framesKept + 5; ++frame) {
            plot.add({static_cast<float>(frame)});
        }
        QCOMPARE(plot.columns().size(), panels::Plot::framesKept);
        QCOMPARE(plot.columns().front()[0], 5.0F);
    }
};

PS_TEST_SUITE(PerformancePanelTest)

} // namespace ps::test

#include "PerformancePanelTest.moc"
