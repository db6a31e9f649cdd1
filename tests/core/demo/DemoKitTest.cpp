#include "core/demo/kit/Noise.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/kit/Site.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class DemoKitTest : public QObject {
    Q_OBJECT

    static bool isSolidAt(const dat::BspTree& tree, const Vec3& point) {
        const dat::BspNode* node = &tree.nodes.front();
        while (node->kind != dat::BspNode::Kind::Leaf) {
            node = &tree.nodes[node->plane.distanceTo(point) > 0 ? node->positive : node->negative];
        }
        return node->solid;
    }

    /// A room 4 m square, with a doorway 1 m wide in the middle of each wall that faces one of `headings`.
    static demo::Enclosure roomOpenTo(std::initializer_list<float> headings) {
        demo::Enclosure room = demo::boxRoom({{-2, -2, 0}, {2, 2, 3}}, {}, {}, {});
        for (const float heading : headings) {
            room.open(demo::moved(demo::upright({-0.5F, 2, 0}, {0.5F, 2, 0}, 2), demo::at(Vec3(0), heading)));
        }
        return room;
    }

private slots:
    void physicsTreeIsSolidExactlyInsideOverlappingBoxes() {
        const std::array boxes{Box{{0, 0, 0}, {3, 1, 1}}, Box{{1, 0, 1}, {2, 1, 3}},
                               Box{{2.5F, 0.5F, 0.5F}, {4, 3, 2}}};
        demo::Mesh mesh;
        for (const Box& box : boxes) {
            mesh.box(box, {});
        }
        const dat::BspTree tree = demo::makeGfxObj(mesh).physicsBsp;
        demo::Dice dice(2);
        for (int i = 0; i < 2000; ++i) {
            const Vec3 point{dice.between(-1, 5), dice.between(-1, 4), dice.between(-1, 4)};
            QCOMPARE(isSolidAt(tree, point),
                     std::ranges::any_of(boxes, [&](const Box& b) { return b.contains(point); }));
        }
    }

    void spaceBeyondADoorwayIsOpenAndBeyondAWallSolid() {
        std::vector<DataId> surfaces;
        const dat::BspTree tree = demo::makeCellStruct(roomOpenTo({0}), {}, surfaces).physicsBsp;
        QVERIFY(!isSolidAt(tree, {0, 0, 1}));
        QVERIFY(!isSolidAt(tree, {0, 2.4F, 1}));
        QVERIFY(isSolidAt(tree, {1, 2.4F, 1}));
        QVERIFY(isSolidAt(tree, {0, 0, -0.2F}));
    }

    void portalsAreJoinedAndListsStopAtCorners() {
        demo::RecordFactory factory;
        demo::Site site(LandblockId(1, 1));
        const auto add = [&](const Vec3& origin, std::initializer_list<float> headings) {
            return site.addCell(demo::addStructure(factory, roomOpenTo(headings)), {origin});
        };
        const CellId first = add({0, 0, 0}, {0});
        add({0, 4, 0}, {0, 180});
        add({0, 8, 0}, {0, 180});
        add({0, 12, 0}, {90, 180});
        const CellId roundTheCorner = add({4, 12, 0}, {270});
        demo::SiteRecords records = site.records();
        QCOMPARE(records.cell(first).visibleCells, (std::vector<std::uint16_t>{0x101, 0x102, 0x103}));
        QCOMPARE(records.cell(first).portals.front().otherCell, 0x101);
        QCOMPARE(records.cell(first).portals.front().otherPortal, 1);
        QCOMPARE(records.cell(roundTheCorner).portals.front().otherPortal, 0);
    }

    void portalThatMeetsNoOtherIsRefused() {
        demo::RecordFactory factory;
        demo::Site site(LandblockId(1, 1));
        site.addCell(demo::addStructure(factory, roomOpenTo({0})), {});
        PS_VERIFY_ERROR(site.records(), "meets no other");
    }
};

PS_TEST_SUITE(DemoKitTest)

} // namespace ps::test

#include "DemoKitTest.moc"
