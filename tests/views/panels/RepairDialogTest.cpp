#include "core/content/Content.h"
#include "core/dat/GameData.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/findings/FindingsPanel.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ps::test {

class RepairDialogTest : public QObject {
    Q_OBJECT

private slots:
    void leadsFromBrokenDataToRepairedData() {
        constexpr int patience = 30'000;
        constexpr LandblockId block{0x01, 0x08};
        TestWorld made;
        demo::SiteRecords records = made.corridor(block, 4).records();
        records.cells[0].visibleCells = {0x101};
        made.add(records);
        const QTemporaryDir out;
        WindowFixture fixture;
        workbench::Workbench& bench = fixture.bench();
        const auto content = std::make_shared<const content::Content>();
        const Location start{Location::Kind::Exact, {CellId(block, 0x100), {}}};
        QVERIFY(bench.open({.assets = made.assets(), .content = content}, start));

        fixture.trigger("audit.repair");
        const auto* dialog = fixture.window().findChild<QDialog*>("repair");
        auto* next = dialog->findChild<QPushButton*>("next");
        auto* folder = dialog->findChild<QLineEdit*>("folder");
        QTRY_VERIFY_WITH_TIMEOUT(next->isEnabled(), patience);
        folder->setText(made.folder());
        next->click();
        QTRY_VERIFY_WITH_TIMEOUT(next->isEnabled(), patience);
        QVERIFY(dialog->findChild<QLabel*>("failure")->text().contains("never changed"));

        folder->setText(out.path());
        next->click();
        QTRY_VERIFY_WITH_TIMEOUT(next->text().startsWith("Open"), patience);
        next->click();
        QCOMPARE(bench.data().assets->data().folder(), QFileInfo(out.path()).canonicalFilePath());
        QVERIFY(bench.data().content == content);
        const panels::Audits& audits = fixture.panel<panels::FindingsPanel>("findings").audits();
        QTRY_VERIFY_WITH_TIMEOUT(audits.result() != nullptr, patience);
        QCOMPARE(audits.result()->count(audit::Severity::Error), 0);
    }
};

PS_TEST_SUITE(RepairDialogTest)

} // namespace ps::test

#include "RepairDialogTest.moc"
