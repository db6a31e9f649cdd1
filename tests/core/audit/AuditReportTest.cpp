#include "core/audit/ReleaseAudit.h"
#include "core/audit/reports/Baseline.h"
#include "core/audit/reports/Reports.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/world/Assets.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <QDir>

namespace ps::test {

class AuditReportTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x01, 0x08};

    static Bytes bytesOf(std::string_view text) { return {text.begin(), text.end()}; }

    static audit::Finding hole(std::uint16_t from, std::uint16_t unlisted) {
        return {.kind = audit::FindingKind::VisibleListMissing,
                .landblock = block,
                .cell = {block, from},
                .record = CellId(block, unlisted).record(),
                .related = {{block, unlisted}},
                .message = "A hole.",
                .eye = {{block, from}}};
    }

    static audit::Finding badRow() {
        return {.kind = audit::FindingKind::ContentUnreadable,
                .message = "Too few values.",
                .source = {std::make_shared<const std::string>("sql/01125 <A> #1.sql"), 7}};
    }

    static audit::Finding floatingChest() {
        return {.kind = audit::FindingKind::SpawnFloating,
                .landblock = block,
                .cell = {block, 0x100},
                .eye = {{block, 0x100}},
                .guid = ObjectId(0x70108001)};
    }

    static audit::AuditResult resultOf(audit::Findings findings) {
        audit::sortFindings(findings);
        return {.findings = std::move(findings), .landblocks = {block}, .inspected = {block}};
    }

    TestWorld m_made;

private slots:
    void initTestCase() { m_made.addLand(block); }

    void theHolesOfOneListAreOneGroup() {
        const auto result = resultOf({hole(0x100, 0x103), hole(0x101, 0x104), hole(0x100, 0x102), badRow()});
        const auto groups = audit::groupedByList(findingsIn(result.findings, block));
        QCOMPARE(groups.size(), 2U);
        QCOMPARE(qstr(audit::groupMessage(groups[0])),
                 "The visible list of 0x01080100 leaves 2 holes. It lacks 2 cells: 0102 0103.");
        QCOMPARE(qstr(audit::groupMessage(groups[1])), "A hole.");
    }

    void aFindingWithNoPlaceIsInEveryReportAndInNoLandblock() {
        const auto result = resultOf({hole(0x100, 0x103), badRow()});
        QVERIFY(findingsIn(result.findings, LandblockId()).empty());
        QVERIFY(qstr(htmlReport(*m_made.assets(), result)).contains("sql/01125 &lt;A&gt; #1.sql:7"));
        QVERIFY(qstr(junitReport(result)).contains("#1.sql\" line=\"7\""));
    }

    void acceptedFindingsAreSkippedAndNotPassed() {
        auto result = resultOf({hole(0x100, 0x103), badRow()});
        applyBaseline(result, bytesOf(audit::baselineText(result.findings)));
        const QString xml = qstr(junitReport(result));
        QCOMPARE(xml.count("<skipped "), 2);
        QVERIFY(xml.contains("errors=\"0\" skipped=\"2\"") && !xml.contains("no findings"));
    }

    void contentThatWasNotCheckedIsNotCalledFixed() {
        const Bytes baseline = bytesOf(audit::baselineText({floatingChest(), badRow()}));
        const auto fixedBy = [&](audit::AuditResult result) {
            applyBaseline(result, baseline);
            return std::ssize(result.fixed);
        };
        QCOMPARE(fixedBy({.inspected = {LandblockId(), block}}), 0);
        QCOMPARE(fixedBy({.populated = {block}}), 1);
        QCOMPARE(fixedBy({.wholeContent = true}), 2);
    }

    void picturesGoToEveryKindBeforeAnyHasTwo() {
        audit::Findings findings{floatingChest(), badRow()};
        for (std::uint16_t cell = 0x100; cell < 0x200; ++cell) {
            findings.push_back(hole(cell, 0x300));
        }
        const auto result = resultOf(findings);
        const auto chosen = audit::findingsToPicture(result);
        QCOMPARE(chosen.size(), 40U);
        QVERIFY(result.findings[chosen.back()].kind == audit::FindingKind::SpawnFloating);
        QCOMPARE(qstr(htmlReport(*m_made.assets(), result, {{chosen[0], bytesOf("abc")}})).count("base64,YWJj"), 1);
    }

    void theResultNamesItsDataAndWhatItLeftOut() {
        const auto result = audit::auditRelease(*m_made.assets(), {.landblocks = std::vector{block}});
        QVERIFY(qstr(result.dataName).startsWith(QDir::toNativeSeparators(m_made.assets()->data().folder())));
        QVERIFY(qstr(result.omissions()).startsWith("Not checked: other landblocks; a server's content"));
    }
};

PS_TEST_SUITE(AuditReportTest)

} // namespace ps::test

#include "AuditReportTest.moc"
