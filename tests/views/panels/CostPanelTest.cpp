#include "views/panels/cost/CostPanel.h"

#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/cost/CostLayer.h"
#include "views/panels/cost/CostTable.h"
#include "views/panels/map/MapPanel.h"
#include "views/panels/map/MapView.h"

#include <QCheckBox>
#include <QHeaderView>

namespace ps::test {

class CostPanelTest : public QObject {
    Q_OBJECT

private slots:
    void ranksTheCamerasLandblockAndTintsTheMap() {
        constexpr int patience = 60'000; // milliseconds; only a failing test waits so long
        WindowFixture fixture;
        fixture.bench().goTo({Location::Kind::InCell, {demoPlace("Practice dungeon").cell}});
        QVERIFY(fixture.finishTeleport(2));
        fixture.trigger("cost.rank");
        fixture.picture();
        auto& panel = fixture.panel<panels::CostPanel>("cost");
        QTRY_VERIFY_WITH_TIMEOUT(panel.rows().rowCount() > 2, patience);
        const int last = panel.rows().rowCount() - 1;
        const auto valueAt = [&](int row, int column) {
            return panel.rows().index(row, column).data().toString().remove(',').toInt();
        };
        QVERIFY(valueAt(0, 1) > valueAt(last, 1));
        QCOMPARE(std::ssize(*panel.layer().tints()), last + 1);

        panel.findChild<QHeaderView*>()->setSortIndicator(4, Qt::AscendingOrder);
        panel.refreshIfStale();
        QVERIFY(valueAt(0, 4) < valueAt(last, 4));
        panel.findChild<QCheckBox*>()->setChecked(false);
        QVERIFY(!panel.layer().tints());
    }

    void itsLayerReachesAMapThatIsAlreadyOnShow() {
        WindowFixture fixture;
        fixture.trigger("layout.visibility");
        fixture.picture();
        auto& map = fixture.panel<panels::MapPanel>("map");
        const auto& cost = dynamic_cast<panels::CostPanel&>(*fixture.window().docks().panel("cost"));
        map.refreshIfStale();
        QCOMPARE(std::ranges::count(map.view().content().layers, &cost.layer(),
                                    [](const auto& layer) { return layer.get(); }),
                 1);
    }
};

PS_TEST_SUITE(CostPanelTest)

} // namespace ps::test

#include "CostPanelTest.moc"
