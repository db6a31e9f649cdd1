#include "core/audit/sight/SightSearch.h"

#include "core/audit/Audit.h"
#include "core/visibility/PortalWalker.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <random>

namespace ps::test {

class SightSearchTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x01, 0x08};

    static audit::Findings findingsOf(TestWorld& made) {
        return audit::auditLandblocks(*made.assets(), std::array{block}).findings;
    }

    /// Three rooms in a row, the first not listing the third. A screen crosses the second, but for a gap at one side.
    static audit::Findings behindScreen(float gap, bool facingViewer = true) {
        TestWorld made;
        demo::Enclosure middle = demo::boxRoom({{-5, -5, 0}, {5, 5, 4}}, made.stone(), made.stone(), made.stone());
        middle.open(demo::upright({5, 5, 0}, {5, -5, 0}, 4)).open(demo::upright({-5, -5, 0}, {-5, 5, 0}, 4));
        const demo::Outline screen = demo::upright({0, 5 - gap, 0}, {0, -5, 0}, 4);
        const bool facesWest = demo::planeOf(screen).normal.x < 0;
        middle.mesh.add(demo::Mesh()
                            .polygon(facesWest == facingViewer ? screen : demo::reversed(screen), made.stone())
                            .as(demo::Role::Drawn));

        demo::Site site(block);
        const auto end = [&](float x) {
            return addStructure(made.factory(),
                                demo::boxRoom({{-5, -5, 0}, {5, 5, 4}}, made.stone(), made.stone(), made.stone())
                                    .open(demo::upright({x, 5, 0}, {x, -5, 0}, 4)));
        };
        site.addCell(end(5), {});
        site.addCell(addStructure(made.factory(), middle), {{10, 0, 0}});
        site.addCell(end(-5), {{20, 0, 0}});
        demo::SiteRecords records = site.records();
        records.cells[0].visibleCells = {0x101};
        made.add(records);
        return findingsOf(made);
    }

    /// An open hall with pillars, and a winding passage from its south-west corner.
    static demo::SiteRecords cavern(TestWorld& made) {
        return made
            .rooms(block,
                   {"### ########", "# # ## #####", "# ####### ##", "    ########", "    ### ####", "    ########"})
            .records();
    }

private slots:
    void aWallEndsSightAndASliverBesideItIsAWarning() {
        QVERIFY(behindScreen(0).empty());
        QVERIFY(behindScreen(0, false).at(0).severity() == audit::Severity::Error);
        QVERIFY(behindScreen(3).at(0).severity() == audit::Severity::Error);
        QVERIFY(behindScreen(0.06F).at(0).severity() == audit::Severity::Warning);
    }

    void aCellSeesWhatThePortalWalkSeesFromInsideIt() {
        TestWorld made;
        made.add(cavern(made));
        const world::World world = made.load(block);
        audit::Inspection inspection(*world.landblock(block));
        checkPortals(inspection);
        audit::SightSearch search(inspection);
        visibility::PortalWalker walker;
        std::mt19937 random(1);
        std::uniform_real_distribution<float> unit(-1, 1);
        for (const world::EnvCell& cell : inspection.block.cells) {
            const auto result = search.seenFrom(cell);
            const std::vector<CellId> seen = result.cells();
            QVERIFY(result.complete && seen.size() + 1 < inspection.block.cells.size());
            for (int i = 0; i < 8; ++i) {
                const Vec3 eye = cell.centre() + Vec3{unit(random) * 4, unit(random) * 4, unit(random)};
                for (const CellId id : walker.walk(world, {{cell.id, {eye, facing(unit(random) * 180)}}}).reachable) {
                    QVERIFY2(id == cell.id || std::ranges::binary_search(seen, id),
                             fmt::format("{} from {}", id, cell.id).c_str());
                }
            }
        }
    }

    void oneAuditNamesAllThatTheListsLack() {
        TestWorld cut;
        demo::SiteRecords records = cavern(cut);
        for (dat::EnvCell& cell : records.cells) {
            cell.visibleCells.clear();
        }
        cut.add(records);

        TestWorld mended;
        cavern(mended); // for its structures
        for (const audit::Finding& finding : findingsOf(cut)) {
            QVERIFY(finding.kind == audit::FindingKind::VisibleListMissing);
            for (const CellId lacking : finding.related) {
                records.cell(finding.cell).visibleCells.push_back(lacking.number());
            }
        }
        // One hole across the hall shows that the second audit still looks.
        QCOMPARE(std::erase(records.cells.back().visibleCells, std::uint16_t{0x103}), 1U);
        mended.add(records);
        const audit::Findings left = findingsOf(mended);
        QCOMPARE(left.size(), 1U);
        QCOMPARE(left[0].related, std::vector{CellId(block, 0x103)});
    }
};

PS_TEST_SUITE(SightSearchTest)

} // namespace ps::test

#include "SightSearchTest.moc"
