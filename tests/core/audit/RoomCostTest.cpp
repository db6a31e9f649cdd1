#include "core/audit/cost/RoomCost.h"

#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class RoomCostTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x01, 0x08};

private slots:
    void aRoomCostsWhatIsBothListedAndInSight() {
        // A passage that winds back on itself, with a crate across the opening of the first two rooms.
        TestWorld made;
        demo::Site site = made.rooms(block, {"###", "  #", "###", "#  ", "###"});
        site.place({block, 0x100}, made.block({{-1, -1, 0}, {1, 1, 1}}), {{5, 0, 0}});
        demo::SiteRecords records = site.records();
        records.cells[0].visibleCells = {0x101, 0x101, 0x10A, 0x200};
        made.add(records);

        const audit::RankedRooms all = audit::rankRooms(*made.assets(), std::array{block});
        QCOMPARE(all.outOf, 11);
        QVERIFY(std::ranges::is_sorted(all.rooms, std::greater(), &audit::RoomCost::triangles));
        const audit::RoomCost first = *std::ranges::find(all.rooms, CellId(block, 0x100), &audit::RoomCost::cell);
        QCOMPARE(first.cells, 2);
        QCOMPARE(first.statics, 1);
        QCOMPARE(first.triangles, 10 + 8 + 12);
        QCOMPARE(first.batches, 3);
        QVERIFY(!first.seesOutdoors && !first.wholeList);

        const audit::RankedRooms top = audit::rankRooms(*made.assets(), std::array{block}, {.top = 3});
        QVERIFY(std::ranges::equal(top.rooms, std::span(all.rooms).first(3)));
    }
};

PS_TEST_SUITE(RoomCostTest)

} // namespace ps::test

#include "RoomCostTest.moc"
