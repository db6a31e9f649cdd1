#include "views/panels/findings/EvidenceLayer.h"

#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/findings/Audits.h"
#include "views/panels/findings/FindingsPanel.h"
#include "views/panels/visibility/PickLayer.h"
#include "views/panels/visibility/VisibilityPanel.h"
#include "views/render/Offscreen.h"
#include "views/shell/Opener.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/widgets/FactSheet.h"

#include <QOffscreenSurface>

namespace ps::test {

class EvidenceLayerTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongSideFlagIsMarkedCountedExplainedAndPictured() {
        constexpr int patience = 60'000; // milliseconds; only a failing test waits so long
        constexpr LandblockId block{0x21, 0x43};
        TestWorld made;
        demo::SiteRecords records = made.corridor(block, 2).records();
        records.cells[0].portals[0].flags ^= 2;
        made.add(records);
        WindowFixture fixture;
        fixture.window().opener().openFolder(made.folder(), Location{Location::Kind::InCell, {{block, 0x101}}});
        QVERIFY(fixture.finishTeleport(1));
        panels::Audits& audits = fixture.panel<panels::FindingsPanel>("findings").audits();
        audits.start();
        QTRY_VERIFY_WITH_TIMEOUT(audits.result(), patience);

        const auto* layer = fixture.viewport().findLayer<panels::EvidenceLayer>();
        audits.show(audits.findings().front());
        fixture.picture();
        QVERIFY(layer->evidence() && layer->evidence()->title == "Wrong side flag");
        QCOMPARE(fixture.panel<panels::VisibilityPanel>("visibility").facts().value("Holes"), "1 wrong side flag");

        fixture.picture();
        QTest::mouseClick(&fixture.viewport(), Qt::LeftButton);
        QVERIFY(!layer->evidence());
        const QString sentence = qstr(fixture.viewport().findLayer<panels::PickLayer>()->voidSentence());
        QVERIFY2(sentence.startsWith("The side flag (0x2) of portal 0 of 0x21430100 is wrong"), qPrintable(sentence));

        const QTemporaryDir folder;
        audits.saveReport(panels::Audits::ReportFormat::Html, folder.filePath("audit.html"));
        QTRY_VERIFY_WITH_TIMEOUT(fixture.bench().log().lines().back().text.startsWith("Saved"), patience);
        const Bytes report = readFile(folder.filePath("audit.html"));
        QCOMPARE(qstr(std::string(report.begin(), report.end())).count("data:image/jpeg"),
                 render::surfaceForWorker() ? 1 : 0);
    }
};

PS_TEST_SUITE(EvidenceLayerTest)

} // namespace ps::test

#include "EvidenceLayerTest.moc"
