#include "core/audit/Audit.h"
#include "core/base/QtText.h"
#include "core/visibility/PortalWalker.h"
#include "tests/support/Compare.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class BuildingAuditTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x21, 0x43};
    static constexpr Vec3 site{60, 60, TestWorld::landHeight};
    using Records = demo::SiteRecords;
    using Plant = std::function<void(Records&)>;

    /// A house turned 30 degrees: a hall (0x100) with a front door and a side door, and two rooms behind it in a row.
    /// A loft (0x103) lies over the last, and an attic (0x104) over the hall is reached only from there.
    static Records house(TestWorld& made) {
        const Frame frame{site, facing(30)};
        const auto doorAt = [](float y, float z) { return demo::upright({-1, y, z}, {1, y, z}, 2.5F); };
        const demo::Outline side = demo::upright({4, 3, 0}, {4, 2, 0}, 2);
        const demo::Outline hatch{{2, -5, 3}, {3, -5, 3}, {3, -4, 3}, {2, -4, 3}};
        demo::Site plot(block);
        const auto room = [&](const Box& box, const std::vector<demo::Outline>& openings) {
            demo::Enclosure shape = demo::boxRoom(box, made.stone(), made.stone(), made.stone());
            for (const demo::Outline& opening : openings) {
                shape.open(opening);
            }
            plot.addCell(addStructure(made.factory(), shape), frame, demo::Exposure::SeenOutside);
        };
        room({{-4, 1, 0}, {4, 4, 3}}, {doorAt(4, 0), side, doorAt(1, 0)});
        room({{-4, -2, 0}, {4, 1, 3}}, {doorAt(1, 0), doorAt(-2, 0)});
        room({{-4, -6, 0}, {4, -2, 3}}, {doorAt(-2, 0), hatch});
        room({{-4, -6, 3}, {4, -2, 6}}, {hatch, doorAt(-2, 3)});
        room({{-4, -2, 3}, {4, 4, 6}}, {doorAt(-2, 3)});
        demo::Enclosure shell;
        shell.mesh.box({{-4, -6, 0}, {4, 4, 6}}, made.stone());
        plot.addBuilding(made.factory(), shell.open(doorAt(4, 0)).open(side), frame);
        return plot.records();
    }

    static audit::Findings findingsOf(TestWorld& made, const Plant& plant) {
        made.addLand(block);
        Records records = house(made);
        plant(records);
        made.add(records);
        return audit::auditLandblocks(*made.assets(), std::array{block}).findings;
    }

    static audit::Findings findingsOf(const Plant& plant) {
        TestWorld made;
        return findingsOf(made, plant);
    }

    static QString kindsAfter(const Plant& plant) {
        QStringList kinds;
        for (const audit::Finding& finding : findingsOf(plant)) {
            kinds += qstr(finding.kind);
        }
        return kinds.join(", ");
    }

    static dat::Building& shell(Records& records) { return records.info.buildings[0]; }

private slots:
    void oneFaultGivesOneFinding() {
        QCOMPARE(kindsAfter([](Records&) {}), "");
        QCOMPARE(kindsAfter([](Records& r) { shell(r).frame.origin.x += 0.02F; }), "");
        QCOMPARE(kindsAfter([](Records& r) { shell(r).frame.origin.z += 0.1F; }), "building-misaligned");
        QCOMPARE(kindsAfter([](Records& r) { std::erase(shell(r).portals[0].visibleCells, 0x104); }), "");
        QCOMPARE(kindsAfter([](Records& r) { std::erase(shell(r).portals[1].visibleCells, 0x100); }),
                 "doorway-list-missing");
        QCOMPARE(kindsAfter([](Records& r) { shell(r).portals[0].otherPortal = 1; }), "portal-not-reciprocal");
        QCOMPARE(kindsAfter([](Records& r) { r.cells[0].portals[0].flags ^= 2; }), "portal-side-wrong");
        QCOMPARE(kindsAfter([](Records& r) { r.cells[0].frame.origin.x += 1; }), "portal-misaligned");
        QCOMPARE(kindsAfter([](Records& r) { r.cells.erase(r.cells.begin()); }), "portal-target-missing");
    }

    void aShortDoorwayListIsNamedInFullAndShownFromOutdoors() {
        TestWorld made;
        const audit::Findings faults = findingsOf(made, [](Records& r) { shell(r).portals[0].visibleCells = {0x100}; });
        QCOMPARE(faults.size(), 1U);
        QCOMPARE(faults[0].related, (std::vector{CellId(block, 0x101), CellId(block, 0x102)}));
        QVERIFY(faults[0].cell.isOutdoor() && faults[0].portal == 0 && faults[0].item == 0);
        QVERIFY(faults[0].eye.cell.isOutdoor());
        visibility::PortalWalker walker;
        PS_COMPARE(walker.walk(made.load(block), {faults[0].eye}).unlisted.at(0), CellId(block, 0x101));
    }

    void aMisalignedShellIsToldHowToMove() {
        const auto adviceAfter = [](const Plant& plant) { return qstr(findingsOf(plant).at(0).advice); };
        QVERIFY(adviceAfter([](Records& r) {
                    shell(r).frame = {site + Vec3(1.5F, -0.25F, 0), facing(40)};
                }).contains("move it 1.5 m west (−X) and 0.25 m north (+Y) and turn it 10.0° anticlockwise"));
        QVERIFY(adviceAfter([](Records& r) {
                    for (dat::EnvCell& cell : r.cells) {
                        cell.frame.origin.z += 0.5F;
                    }
                }).contains("move it 0.5 m up (+Z):"));
    }

    void aStaticMustTouchItsCell() {
        TestWorld made;
        const DataId crate = made.block({{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 1}});
        const audit::Findings faults = findingsOf(made, [&](Records& r) {
            const Frame& frame = r.cells[0].frame;
            for (const Vec3& at : {Vec3(0, 0.8F, 0), Vec3(0, -4, 0), Vec3(0, 12, 0)}) {
                r.cells[0].statics.push_back({crate, frame.toParent(Frame{at})});
            }
        });
        QCOMPARE(faults.size(), 2U);
        QVERIFY(faults[0].kind == audit::FindingKind::StaticOutsideCell && faults[0].item == 1);
        QCOMPARE(faults[0].related, std::vector{CellId(block, 0x102)});
        PS_COMPARE(faults[0].eye.cell, CellId(block, 0x102));
        QVERIFY(faults[1].item == 2 && faults[1].eye.cell.isOutdoor());
    }

    void theSeenOutsideFlagIsWrongOnlyWherePlayersWouldNotice() {
        QCOMPARE(kindsAfter([](Records& r) { r.cells[2].flags &= ~1U; }), "seen-outside-wrong");
        QCOMPARE(kindsAfter([](Records& r) { r.cells[4].flags &= ~1U; }), "");

        TestWorld made;
        Records dungeon = made.corridor(block, 3).records();
        dungeon.cells[1].flags |= 1U;
        dungeon.cells[2].flags |= 1U;
        made.add(dungeon);
        const audit::Findings faults = audit::auditLandblocks(*made.assets(), std::array{block}).findings;
        QCOMPARE(faults.size(), 1U);
        QVERIFY(faults[0].kind == audit::FindingKind::SeenOutsideWrong);
        QCOMPARE(faults[0].related, std::vector{CellId(block, 0x102)});
    }
};

PS_TEST_SUITE(BuildingAuditTest)

} // namespace ps::test

#include "BuildingAuditTest.moc"
