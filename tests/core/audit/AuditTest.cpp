#include "core/audit/checks/Destinations.h"
#include "core/audit/reports/Baseline.h"
#include "core/audit/reports/Reports.h"
#include "core/base/QtText.h"
#include "core/visibility/FloorPlan.h"
#include "core/visibility/PortalWalker.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <QXmlStreamReader>

namespace ps::test {

class AuditTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x01, 0x08};
    using Records = demo::SiteRecords;

    static audit::AuditResult auditAll(TestWorld& made, const audit::AuditOptions& options = {}) {
        return audit::auditLandblocks(*made.assets(), audit::auditableLandblocks(*made.assets()), options);
    }

    static QString described(const audit::Findings& findings) {
        QStringList lines;
        for (const audit::Finding& finding : findings) {
            lines += qformat("{} {:X}{}", finding.kind, finding.cell.number(), finding.minor ? " minor" : "");
        }
        return lines.join(", ");
    }

    /// The findings of a row of five rooms after `plant` has been at it.
    static QString afterPlanting(const std::function<void(Records&)>& plant) {
        TestWorld made;
        Records records = made.corridor(block, 5).records();
        plant(records);
        made.add(records);
        return described(auditAll(made).findings);
    }

    static dat::CellPortal& portalTo(Records& records, int from, std::uint16_t to) {
        return *std::ranges::find(records.cells[from].portals, to, &dat::CellPortal::otherCell);
    }

    static ByteView bytesOf(std::string_view text) {
        return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
    }

    TestWorld m_faulty; ///< An error in 0x0108, a warning in 0x0109, and nothing in 0x010A.

private slots:
    void initTestCase() {
        Records holed = m_faulty.corridor(block, 3).records();
        std::erase(holed.cells[0].visibleCells, 0x102);
        m_faulty.add(holed);
        m_faulty.add(m_faulty.rooms({0x01, 0x09}, {"## #"}));
        m_faulty.add(m_faulty.corridor({0x01, 0x0A}, 2));
    }

    void oneFaultGivesOneFinding() {
        QCOMPARE(afterPlanting([](Records&) {}), "");
        QCOMPARE(afterPlanting([](Records& r) { portalTo(r, 1, 0x102).otherCell = 0x200; }),
                 "portal-target-missing 101");
        QCOMPARE(afterPlanting([](Records& r) { r.cells.erase(r.cells.begin() + 2); }), "portal-target-missing 101");
        QCOMPARE(afterPlanting([](Records& r) { portalTo(r, 1, 0x102).otherPortal = 9; }),
                 "portal-not-reciprocal 101 minor");
        QCOMPARE(afterPlanting([](Records& r) { portalTo(r, 1, 0x102).otherPortal ^= 1; }),
                 "portal-not-reciprocal 101 minor");
        QCOMPARE(afterPlanting([](Records& r) { portalTo(r, 1, 0x102).otherCell = 0x104; }),
                 "portal-not-reciprocal 101 minor");
        QCOMPARE(afterPlanting([](Records& r) { r.cells[2].portals[0].flags ^= 2; }), "portal-side-wrong 102");
        QCOMPARE(afterPlanting([](Records& r) { r.cells[2].portals[0].polygon = 99; }), "portal-polygon-missing 102");
        QCOMPARE(afterPlanting([](Records& r) { r.cells[2].frame.origin.x += 12; }), "portal-misaligned 102");
        QCOMPARE(afterPlanting([](Records& r) { std::erase(r.cells[0].visibleCells, 0x103); }),
                 "visible-list-missing 100");
        QCOMPARE(afterPlanting([](Records& r) { r.cells[0].visibleCells.clear(); }), "visible-list-missing 100");
        QCOMPARE(afterPlanting([](Records& r) { r.cells[3].visibleCells.push_back(0x105); }),
                 "visible-list-dangling 103");
        QCOMPARE(afterPlanting([](Records& r) { r.cells[2].environment = DataId(0x0D00DEAD); }),
                 "environment-missing 102");
        QCOMPARE(afterPlanting([](Records& r) { r.cells[2].surfaces[0] = DataId(0x0800DEAD); }), "surface-missing 102");
        QCOMPARE(afterPlanting([](Records& r) { r.cells[2].statics = {{DataId(0x0200DEAD)}}; }), "record-missing 102");
        QCOMPARE(afterPlanting([](Records& r) { r.cells[2].frame.orientation = {0, 0, 0, 0}; }),
                 "record-unreadable 102");
        QCOMPARE(afterPlanting([](Records& r) { r.info.cellCount = 8; }), "cell-count-mismatch 0");
        QCOMPARE(afterPlanting([](Records& r) { r.info.cellCount = 3; }), "cell-count-mismatch 0 minor");
    }

    void aWrongPartnerIsAnErrorOnlyWhereTheViewIsClippedByIt() {
        const auto inexact = [](dat::CellPortal& portal) { portal.flags &= 0xFFFE; };
        QCOMPARE(afterPlanting([&](Records& r) {
                     inexact(portalTo(r, 1, 0x102));
                     portalTo(r, 1, 0x102).otherPortal ^= 1;
                 }),
                 "portal-not-reciprocal 101");
        QCOMPARE(afterPlanting([&](Records& r) {
                     r.cells[4].portals.clear();
                     inexact(portalTo(r, 3, 0x104));
                 }),
                 "portal-not-reciprocal 103 minor");
    }

    void leftoverCellsFailNothingButUncountedOnesInUseDo() {
        // A copy of a room in the same place, whose portals nothing answers.
        const auto addLeftover = [](Records& r) -> dat::EnvCell& {
            dat::EnvCell leftover = r.cells[2];
            leftover.id = CellId(block, 0x105).record();
            return r.cells.emplace_back(std::move(leftover));
        };
        QCOMPARE(afterPlanting(addLeftover), "cell-count-mismatch 0 minor");
        QCOMPARE(afterPlanting([&](Records& r) { addLeftover(r).visibleCells.push_back(0x200); }),
                 "visible-list-dangling 105 minor, cell-count-mismatch 0 minor");
        QCOMPARE(afterPlanting([](Records& r) {
                     r.info.cellCount = 2;
                     std::erase(r.cells[4].visibleCells, 0x102);
                 }),
                 "visible-list-missing 104, cell-count-mismatch 0 minor");
    }

    void aPartlyDownloadedFileGivesOnlyWarnings() {
        QCOMPARE(afterPlanting([](Records& r) { r.cells.clear(); }), "cell-count-mismatch 0 minor");
        TestWorld made;
        made.add(made.corridor(block, 3));
        made.factory().data().addBytes(dat::FileKind::Cell, CellId(block, 0x102).record(), {});
        QCOMPARE(described(auditAll(made).findings), "portal-target-missing 101 minor");
    }

    void dungeonsUnderAHouseAreNotUnreachable() {
        TestWorld made;
        made.addLand(block);
        demo::Site site = made.rooms(block, {"##### #### #"}, {0, 0, -30});
        made.addHouse(site, {{12, 12, TestWorld::landHeight}});
        made.add(site);
        QCOMPARE(described(auditAll(made).findings), "cell-unreachable 109");
    }

    void inexactOpeningsNeedOnlyShareSomeArea() {
        const auto withOpenings = [](const demo::Outline& west, const demo::Outline& east, float apart) {
            TestWorld made;
            const auto room = [&](const Box& box, const demo::Outline& opening) {
                return addStructure(made.factory(),
                                    boxRoom(box, made.stone(), made.stone(), made.stone()).open(opening));
            };
            Records records = made.corridor(block, 2).records();
            const std::array rooms{room({{-10, -5, 0}, {0, 5, 6}}, west), room({{0, -5, 0}, {10, 5, 6}}, east)};
            for (std::size_t i = 0; i < rooms.size(); ++i) {
                dat::EnvCell& cell = records.cells[i];
                cell.environment = rooms[i]->environment;
                cell.surfaces = rooms[i]->surfaces;
                cell.frame.origin = {i == 0 ? 0.0F : apart, 0, 0};
                cell.portals[0].polygon = rooms[i]->portalPolygons[0];
                cell.portals[0].flags &= 0xFFFE;
            }
            made.add(records);
            return described(auditAll(made).findings);
        };
        const demo::Outline tall = demo::upright({0, 2, 0}, {0, 4, 0}, 6);
        const demo::Outline wide = demo::upright({0, -5, 0.5F}, {0, 5, 0.5F}, 1);
        QCOMPARE(withOpenings(tall, wide, 0), "");
        QCOMPARE(withOpenings(tall, wide, 0.5F), "portal-misaligned 101");
        QCOMPARE(withOpenings(tall, demo::upright({0, 0, 0}, {0, 2, 0}, 6), 0), "portal-misaligned 101");
    }

    void overlapsAndClosedRoomsAreWarnings() {
        TestWorld made;
        Records records = made.rooms(block, {"### #"}).records();
        records.cells[3].frame.origin = {5, 2, 1};
        made.add(records);
        const auto result = auditAll(made);
        QCOMPARE(described(result.findings), "cell-unreachable 103, cells-overlap 103");
        QCOMPARE(result.findings[1].related.size(), 2U);
        QCOMPARE(result.count(audit::Severity::Error), 0);
    }

    void aLineThatOnlyGrazesDoesNotCount() {
        TestWorld made;
        Records records = made.rooms(block, {"##", " #", "##"}).records();
        std::erase(records.cells[0].visibleCells, 0x103);
        std::erase(records.cells[3].visibleCells, 0x100);
        made.add(records);
        QCOMPARE(described(auditAll(made).findings), "");
    }

    void thePoseOfEachHoleShowsIt() {
        TestWorld made;
        Records records = made.rooms(block, {"###", "# ###", "### #"}).records();
        for (dat::EnvCell& cell : records.cells) {
            cell.visibleCells.resize(cell.visibleCells.size() / 2);
        }
        made.add(records);
        const world::World world = made.load(block);
        const auto findings = auditAll(made).findings;
        QVERIFY(findings.size() > 10);
        visibility::PortalWalker walker;
        for (const audit::Finding& finding : findings) {
            QVERIFY(world.cell(finding.cell)->contains(finding.eye.frame.origin));
            QVERIFY2(std::ranges::count(walker.walk(world, {finding.eye}).unlisted, finding.related.at(0)) == 1,
                     finding.message.c_str());
        }
    }

    void threadsChangeNothingAndCancellingKeepsWhatIsDone() {
        QVERIFY(auditAll(m_faulty, {.threads = 1}).findings == auditAll(m_faulty, {.threads = 3}).findings);
        int done = 0;
        const auto cut = auditAll(m_faulty, {.threads = 1,
                                             .progress = [&](const auto& now) { done = now.landblocksDone; },
                                             .cancelled = [&] { return done == 1; }});
        QVERIFY(cut.cancelled);
        QCOMPARE(described(cut.findings), "visible-list-missing 100");
    }

    void aBaselineLeavesOnlyWhatIsNew() {
        auto result = auditAll(m_faulty);
        applyBaseline(result, bytesOf(audit::baselineText({result.findings.front()})));
        QCOMPARE(described(result.findings), "cell-unreachable 102");
        QCOMPARE(std::ssize(result.known), 1);
        PS_VERIFY_ERROR(applyBaseline(result, bytesOf("{}")), "--write-baseline");
        PS_VERIFY_ERROR(applyBaseline(result, bytesOf("portalscope audit baseline 2")), "version");
        PS_VERIFY_ERROR(applyBaseline(result, bytesOf("portalscope audit baseline 1\r\n\r\nwhat")), "line 3");
    }

    void aBaselineKeepsWhatWasNotAuditedAndNamesWhatIsFixed() {
        const std::string mark = "portalscope audit baseline 1\n";
        const std::string gone = "0x0108FFFF cells-overlap cell=0x01080101";
        const std::string kept = "0x0108FFFF destination-no-floor cell=0x01080100 at=1.00,2.00,3.00\n"
                                 "# agreed\n0x0109FFFF cells-overlap cell=0x01090101  # mine\n";
        const std::string before = mark + gone + "\n" + kept;
        auto result = audit::auditLandblocks(*m_faulty.assets(), std::array{block});
        const std::string after = updatedBaseline(bytesOf(before), result);
        std::string expected = mark + kept;
        expected.insert(expected.find("# agreed"), audit::baselineText(result.findings).substr(mark.size()));
        QCOMPARE(qstr(after), qstr(expected));
        QCOMPARE(qstr(updatedBaseline(bytesOf(after), result)), qstr(after));

        applyBaseline(result, bytesOf(before));
        QCOMPARE(result.fixed, std::vector{gone});
        auto moved = audit::auditDestinations(*m_faulty.assets(), {{"Here", parseLocation("0x01080100 [1 2 3]")}});
        applyBaseline(moved, bytesOf(before));
        QCOMPARE(moved.fixed.size(), 1U);
        QVERIFY(moved.fixed[0].find("destination-no-floor") != std::string::npos);
    }

    void reportsKeepOutsideTextPlain() {
        auto result = auditAll(m_faulty);
        result.findings[0].message = "<script>&\x1B";
        QXmlStreamReader xml(QByteArray::fromStdString(junitReport(result)));
        QStringList elements;
        while (!xml.atEnd()) {
            elements += xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(elements.count("testcase"), 3);
        QCOMPARE(elements.count("failure"), 1);

        const QString html = qstr(htmlReport(*m_faulty.assets(), result));
        QCOMPARE(html.count("<svg"), 2);
        QVERIFY(html.contains("&lt;script&gt;&amp;") && !html.contains("<script") && !html.contains("src="));
    }

    void checksDestinations() {
        TestWorld made;
        made.addLand({0x10, 0x10});
        made.add(made.corridor(block, 2));
        const auto check = [&](const char* text) {
            return described(audit::auditDestinations(*made.assets(), {{"Here", parseLocation(text)}}).findings);
        };
        QCOMPARE(check("0x01080101 [10 0 0]"), "");
        QCOMPARE(check("0x10100001 [5 5 20]"), "");
        QCOMPARE(check("0x01080105 [10 0 0]"), "destination-cell-missing 105");
        QCOMPARE(check("0x22220001 [5 5 0]"), "destination-cell-missing 1");
        QCOMPARE(check("0x01080100 [10 0 0]"), "destination-wrong-cell 100");
        QCOMPARE(check("0x01080100 [99 0 0]"), "destination-wrong-cell 100");
        QCOMPARE(check("0x10100001 [30 5 20]"), "destination-wrong-cell 1");
        QCOMPARE(check("0x10100001 [5 5 10]"), "destination-no-floor 1");
        QCOMPARE(check("0x10100001 [5 5 90]"), "destination-no-floor 1");
    }

    void aFloorPlanGroupsCellsIntoLevels() {
        TestWorld made;
        Records records = made.rooms(block, {"## #"}).records();
        records.cells[2].frame.origin = {0, 0, -6};
        made.add(records);
        const auto plan = visibility::floorPlanOf(*made.load(block).share(block));
        QCOMPARE(plan.levels.size(), 2U);
        QCOMPARE(plan.levels[0].height, -6.0F);
        QCOMPARE(plan.levelOf(CellId(block, 0x101)).value(), 1U);
        const visibility::PlanCell* const cell = plan.levels[1].cellAt({12, 3});
        QCOMPARE(qstr(cell->id), "0x01080101");
        QCOMPARE(cell->walls.size(), 3U);
        QCOMPARE(cell->openings.size(), 1U);
        QVERIFY(plan.levels[0].cellAt({12, 3}) == nullptr);
    }
};

PS_TEST_SUITE(AuditTest)

} // namespace ps::test

#include "AuditTest.moc"
