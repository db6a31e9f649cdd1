#include "views/panels/changes/ChangesPanel.h"

#include "core/base/QtText.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/changes/OldWorldLayer.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/findings/FindingsPanel.h"
#include "views/shell/Opener.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/widgets/ItemView.h"

#include <QLineEdit>
#include <QPushButton>

namespace ps::test {
namespace {

constexpr int changesPatience = 60'000; // milliseconds; only a failing test waits so long
constexpr LandblockId revisedBlock{0x21, 0x43};

constexpr CellId revisedRoom(int index) {
    return {revisedBlock, static_cast<std::uint16_t>(CellId::firstIndoor + index)};
}

/// The window on a corridor. The old one has the same stone in red, and a fault in another room.
struct RevisedWindow {
    RevisedWindow() {
        demo::SiteRecords before = old.corridor(revisedBlock, 3).records();
        demo::SiteRecords after = now.corridor(revisedBlock, 3).records();
        before.cell(revisedRoom(0)).visibleCells.push_back(0x200);
        after.cell(revisedRoom(1)).visibleCells.push_back(0x201);
        before.cell(revisedRoom(2)).visibleCells.push_back(0x202);
        after.cell(revisedRoom(2)).visibleCells.push_back(0x202);
        old.add(before);
        now.add(after);
        dat::Surface red{.id = before.cell(revisedRoom(0)).surfaces.at(0)};
        red.flags = dat::Surface::Solid;
        red.colour = 0xFFFF0000;
        old.factory().data().add(red);
        fixture.window().opener().openFolder(now.folder(), Location{Location::Kind::InCell, {revisedRoom(0)}});
        fixture.finishTeleport(1);
        panel().changes().compareWith(old.folder());
    }

    panels::ChangesPanel& panel() { return fixture.panel<panels::ChangesPanel>("changes"); }
    bool ready() { return fixture.viewport().findLayer<panels::OldWorldLayer>()->ready(); }

    TestWorld old;
    TestWorld now;
    WindowFixture fixture;
};

} // namespace

class ChangesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void theViewportFlipsAndThePlayerStays() {
        RevisedWindow window;
        WindowFixture& fixture = window.fixture;
        QTRY_VERIFY_WITH_TIMEOUT(window.ready(), changesPatience);
        window.panel();
        const session::Session* session = &fixture.session();
        const Position feet = fixture.state().position();
        const QImage fresh = fixture.picture();
        const Position eye = fixture.bench().view().sight()->eye.position;

        fixture.trigger("changes.flip");
        QVERIFY(differenceBetween(fresh, fixture.picture()) > 0.5);
        QVERIFY(fixture.bench().view().sight()->eye.position == eye);
        fixture.trigger("changes.flip");
        QVERIFY(differenceBetween(fresh, fixture.picture()) < 0.001);
        QVERIFY(&fixture.session() == session && fixture.state().position() == feet);

        fixture.trigger("changes.flip");
        window.panel().changes().stop();
        QVERIFY(differenceBetween(fresh, fixture.picture()) < 0.1); // only the sign is gone
    }

    void theListSharesTheSelectionAndLeadsToAnAudit() {
        RevisedWindow window;
        QTRY_VERIFY_WITH_TIMEOUT(window.ready(), changesPatience);
        panels::ChangesPanel& panel = window.panel();
        const QAbstractItemModel& rows = *panel.view().model();
        QCOMPARE(textAt(rows, 0, 0), "Landblock 0x2143FFFF");
        QCOMPARE(textAt(rows, 1, 0), "The portal file");
        window.fixture.bench().selection().select(revisedRoom(1));
        QVERIFY(panel.view().currentIndex().data().toString().endsWith(qstr(revisedRoom(1))));
        panel.findChild<QLineEdit*>()->setText("VISIBLE");
        QCOMPARE(rows.rowCount(), 1);

        panels::Audits& audits = window.fixture.panel<panels::FindingsPanel>("findings").audits();
        panel.findChildren<QPushButton*>().last()->click();
        QTRY_VERIFY_WITH_TIMEOUT(audits.baseline().has_value(), changesPatience);
        QCOMPARE(audits.findings().size(), 1U);
        QVERIFY(audits.findings()[0].cell == revisedRoom(1));
        QCOMPARE(audits.result()->fixed.size(), 1U);
    }
};

PS_TEST_SUITE(ChangesPanelTest)

} // namespace ps::test

#include "ChangesPanelTest.moc"
