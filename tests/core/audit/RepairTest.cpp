#include "core/audit/repair/Repair.h"

#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <QDir>

namespace ps::test {

class RepairTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x01, 0x08};
    using Records = demo::SiteRecords;
    using Plant = std::function<void(Records&)>;

    static dat::CellPortal& portalTo(Records& records, int from, std::uint16_t to) {
        return *std::ranges::find(records.cells[from].portals, to, &dat::CellPortal::otherCell);
    }

    static audit::RepairPlan planFor(TestWorld& made) {
        return audit::planRepair(*made.assets(), audit::auditableLandblocks(*made.assets()));
    }

    static audit::RepairPlan planForCorridor(TestWorld& made, const Plant& plant) {
        Records records = made.corridor(block, 5).records();
        plant(records);
        made.add(records);
        return planFor(made);
    }

    /// What a repair of a row of five rooms mends, and after a bar what it leaves.
    static QString outcomeOf(const Plant& plant) {
        TestWorld made;
        const audit::RepairPlan plan = planForCorridor(made, plant);
        QStringList words;
        for (const audit::Mend& mend : plan.mends) {
            words += qformat("{} {:X}", mend.kind, mend.cell.number());
        }
        for (const audit::Finding& finding : plan.remaining.findings) {
            words += qformat("| {} {:X}", finding.kind, finding.cell.number());
        }
        return words.join(' ');
    }

    static QString adviceOn(const Plant& plant) {
        TestWorld made;
        const audit::Findings left = planForCorridor(made, plant).remaining.findings;
        return left.empty() ? QString() : qstr(left.front().advice);
    }

    static std::map<DataId, Bytes> cellRecordsIn(const QString& folder) {
        const dat::GameData data(folder);
        std::map<DataId, Bytes> records;
        for (const dat::Entry& entry : data.entries(dat::FileKind::Cell)) {
            records[entry.id] = data.bytes(entry);
        }
        return records;
    }

    static QStringList namesIn(const QString& folder) {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    static void cutFirstList(Records& records) { records.cells[0].visibleCells = {0x101}; }

private slots:
    void mendsWhatHasOneAnswer() {
        QCOMPARE(outcomeOf([](Records&) {}), "");
        QCOMPARE(outcomeOf(cutFirstList), "visible-list-missing 100");
        QCOMPARE(outcomeOf([](Records& r) { portalTo(r, 1, 0x102).otherPortal = 9; }), "portal-not-reciprocal 101");
        QCOMPARE(outcomeOf([](Records& r) { portalTo(r, 1, 0x102).otherPortal ^= 1; }), "portal-not-reciprocal 101");
        QCOMPARE(outcomeOf([](Records& r) { r.cells[2].portals[0].flags ^= 2; }), "portal-side-wrong 102");
        QCOMPARE(outcomeOf([](Records& r) { r.info.cellCount = 8; }), "cell-count-mismatch 0");
        QCOMPARE(outcomeOf([](Records& r) { r.info.cellCount = 3; }), "cell-count-mismatch 0");
    }

    void leavesWhatNeedsJudgement() {
        QCOMPARE(outcomeOf([](Records& r) { r.cells.erase(r.cells.begin() + 2); }), "| portal-target-missing 101");
        QCOMPARE(outcomeOf([](Records& r) { portalTo(r, 1, 0x102).otherCell = 0x104; }), "| portal-not-reciprocal 101");
        const auto addLeftover = [](Records& r) {
            dat::EnvCell leftover = r.cells[2];
            leftover.id = CellId(block, 0x105).record();
            r.cells.push_back(std::move(leftover));
        };
        QCOMPARE(outcomeOf(addLeftover), "| cell-count-mismatch 0");
    }

    void goesOnToWhatAMendUncovers() {
        const auto holeBehindWrongFlag = [](Records& r) {
            portalTo(r, 1, 0x102).flags ^= 2;
            cutFirstList(r);
        };
        QCOMPARE(outcomeOf(holeBehindWrongFlag), "visible-list-missing 100 portal-side-wrong 101");
        const auto lastCellDeleted = [](Records& r) {
            r.info.cellCount = 6;
            r.cells[1].visibleCells.push_back(0x105);
            r.cells[3].visibleCells.push_back(0x105);
        };
        QCOMPARE(outcomeOf(lastCellDeleted),
                 "cell-count-mismatch 0 visible-list-dangling 101 visible-list-dangling 103");
    }

    void aListGainsTwoStepsOfSightAndNoMore() {
        TestWorld made;
        // A path that winds, so that each step of sight gets round one more bend.
        Records records = made.rooms(block, {"####", "   #", "####", "#   ", "####"}).records();
        cutFirstList(records);
        made.add(records);
        const audit::RepairPlan plan = planFor(made);
        const auto listed = decodeLayout<dat::EnvCell>(plan.records.at(CellId(block, 0x100).record())).visibleCells;
        QCOMPARE(std::ranges::count(listed, 0x107), 1); // round the second bend
        QCOMPARE(std::ranges::count(listed, 0x10D), 0);
        QCOMPARE(std::ranges::count(listed, 0x100), 0);
    }

    void aHouseGetsItsDoorwayListAndFlag() {
        TestWorld made;
        made.addLand(block);
        demo::Site site(block);
        const CellId room = made.addHouse(site, {{12, 12, TestWorld::landHeight}});
        Records records = site.records();
        Records broken = records;
        broken.info.buildings[0].portals[0].visibleCells.clear();
        broken.info.buildings[0].portals[0].otherPortal = 5;
        broken.cell(room).flags = 0;
        made.add(broken);
        const audit::RepairPlan plan = planFor(made);
        QVERIFY(plan.remaining.findings.empty());
        QVERIFY(plan.records.at(room.record()) == encodeLayout(records.cell(room)));
        const auto info = decodeLayout<dat::LandBlockInfo>(plan.records.at(block.infoRecord()));
        QVERIFY(info.buildings[0].portals[0].visibleCells == std::vector{room.number()});
        QCOMPARE(info.buildings[0].portals[0].otherPortal, records.info.buildings[0].portals[0].otherPortal);
    }

    void whatRemainsSaysWhatToChange() {
        QCOMPARE(adviceOn([](Records& r) { r.cells[2].frame.origin.y += 1.5F; }),
                 "Move cell 0x01080102 1.5 m south (−Y), to [20.00 0.00 0.00].");
        QCOMPARE(adviceOn([](Records& r) { r.cells[4].frame.orientation = facing(30); }),
                 "Turn cell 0x01080104 30° anticlockwise as seen from above.");
        QVERIFY(adviceOn([](Records& r) {
                    portalTo(r, 1, 0x102).otherCell = 0x200;
                }).contains("should lead to 0x01080102"));
        QVERIFY(adviceOn([](Records& r) { r.cells[2].portals[0].polygon = 99; }).contains("should name polygon"));
        QVERIFY(adviceOn([](Records& r) {
                    r.cells[2].surfaces[0] = DataId(0x0800DEAD);
                }).startsWith("Surface slot 0 of 0x01080102 names 0x0800DEAD"));
        QVERIFY(adviceOn([](Records& r) {
                    r.cells[2].statics = {{DataId(0x0200DEAD)}};
                }).startsWith("Static 0 of 0x01080102 names 0x0200DEAD"));
    }

    void theCopyDiffersOnlyInWhatWasMended() {
        TestWorld made;
        // Enough cells for a directory of two levels.
        Records records = made.corridor(block, 70).records();
        made.add(records);
        const QTemporaryDir scratch;
        made.factory().data().write(scratch.filePath("in"),
                                    {.compress = true, .scatterBlocks = true, .debugFill = true});
        const auto data = std::make_shared<const dat::GameData>(scratch.filePath("in"));
        std::map<DataId, Bytes> expected = cellRecordsIn(data->folder());
        dat::CellReplacements replacements;
        for (dat::EnvCell& cell : records.cells) {
            if (cell.id.value % 4 != 1) {
                cell.visibleCells.resize(std::size_t{cell.id.value % 7} * 50, 0x100); // up to three blocks
                expected[cell.id] = replacements[cell.id] = encodeLayout(cell);
            }
        }
        const QString out = dat::copyDatFiles(*data, replacements, scratch.filePath("new/out"));
        QVERIFY(cellRecordsIn(out) == expected);
        QCOMPARE(namesIn(out), namesIn(data->folder()));
        QVERIFY(readFile(out + "/client_portal.dat") == readFile(data->path(dat::FileKind::Portal)));
        QVERIFY(dat::GameData(out).warnings().empty());
    }

    void theWrittenFilesAreTheSoundOnes() {
        TestWorld sound;
        planForCorridor(sound, [](Records&) {});
        TestWorld made;
        const audit::RepairPlan plan = planForCorridor(made, [](Records& r) {
            portalTo(r, 1, 0x102).flags ^= 2;
            portalTo(r, 3, 0x104).otherPortal = 7;
            r.cells[2].visibleCells.push_back(0x300);
            r.info.cellCount = 9;
        });
        const QTemporaryDir out;
        QVERIFY(audit::writeRepair(*made.assets(), plan, out.path()));
        QVERIFY(cellRecordsIn(out.path()) == cellRecordsIn(sound.folder()));
        QVERIFY(audit::writeRepair(*made.assets(), plan, out.path())); // the same again is no conflict
    }

    void noDatFileIsEverReplaced() {
        TestWorld made;
        const audit::RepairPlan plan = planForCorridor(made, cutFirstList);
        const auto writeTo = [&](const QString& folder) { return audit::writeRepair(*made.assets(), plan, folder); };
        const QTemporaryDir scratch;
        PS_VERIFY_ERROR(writeTo(made.folder()), "being read");
        PS_VERIFY_ERROR(writeTo(made.folder() + "/absent/.."), "being read");
#ifndef Q_OS_WIN
        QVERIFY(QFile::link(made.folder(), scratch.filePath("link")));
        PS_VERIFY_ERROR(writeTo(scratch.filePath("link")), "being read");
#endif
        const QString other = scratch.filePath("other");
        made.factory().data().write(other);
        const auto before = cellRecordsIn(other);
        PS_VERIFY_ERROR(writeTo(other), "already holds another client_cell_1.dat");
        QVERIFY(cellRecordsIn(other) == before);
        QCOMPARE(namesIn(other), namesIn(made.folder()));
    }

    void aCancelOrAFaultLeavesNothing() {
        TestWorld made;
        audit::RepairPlan plan = planForCorridor(made, cutFirstList);
        const QTemporaryDir scratch;
        const QString out = scratch.filePath("new/out");
        QVERIFY(!audit::writeRepair(*made.assets(), plan, out, {.cancelled = [] { return true; }}));
        QCOMPARE(namesIn(scratch.path()), QStringList());
        plan.records.begin()->second.resize(10);
        PS_VERIFY_ERROR(audit::writeRepair(*made.assets(), plan, out), "not foreseen");
        QCOMPARE(namesIn(scratch.path()), QStringList());
    }
};

PS_TEST_SUITE(RepairTest)

} // namespace ps::test

#include "RepairTest.moc"
