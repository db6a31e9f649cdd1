#include "core/audit/Audit.h"
#include "core/audit/Viewpoint.h"
#include "core/base/QtText.h"
#include "core/world/Picking.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <QRegularExpression>

namespace ps::test {

class EvidenceTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x01, 0x08};
    using Records = demo::SiteRecords;

    static dat::CellPortal& onward(Records& records) {
        return *std::ranges::find(records.cells[1].portals, 0x102, &dat::CellPortal::otherCell);
    }

    static bool isInView(const Frame& eye, const Vec3& point) {
        const Vec3 local = eye.toLocal(point);
        return std::abs(local.x) < local.y * 0.77F && std::abs(local.z) < local.y * 0.58F;
    }

    /// Of the one fault in a row of four rooms: its first label, and how far east that points.
    static QString labelAfter(const std::function<void(Records&)>& plant) {
        TestWorld made;
        Records records = made.corridor(block, 4).records();
        plant(records);
        made.add(records);
        const audit::Finding finding = audit::auditLandblocks(*made.assets(), std::array{block}).findings.at(0);
        const world::World world = made.load(block);
        const audit::Evidence evidence = audit::evidenceOf(finding, *world.landblock(block));
        const audit::Evidence::Label& label = evidence.labels.at(0);
        const Frame eye = audit::viewpointOf(finding, evidence, *world.landblock(block), 4.0F / 3).eye.frame;
        if (!isInView(eye, label.point) || !world.cell(finding.eye.cell)->contains(finding.eye.frame.origin)) {
            return "a bad eye";
        }
        return qformat("{} at {:.0f}", label.text, label.point.x);
    }

private slots:
    void theVeryPortalOrCellIsMarkedAndInView() {
        const auto matches = [](const QString& label, const char* pattern) {
            return QRegularExpression(pattern).match(label).hasMatch();
        };
        const std::vector<std::pair<QString, const char*>> labels{
            {labelAfter([](Records& r) { onward(r).otherCell = 0x200; }), "of 0101 leads to 0200: no such cell at 15$"},
            {labelAfter([](Records& r) { onward(r).otherPortal = 9; }), "of 0101 names portal 9 of 0102 at 15$"},
            {labelAfter([](Records& r) { onward(r).flags ^= 2; }), "^portal . of 0101 at 15$"},
            {labelAfter([](Records& r) { onward(r).polygon = 99; }), "of 0101 should be here at 15$"},
            {labelAfter([](Records& r) { r.cells[3].frame.origin.y += 2; }), "^portal 0 of 0103 at 25$"},
            {labelAfter([](Records& r) { std::erase(r.cells[0].visibleCells, 0x103); }),
             "^0103 is not on the list of 0100 at 25$"},
            {labelAfter([](Records& r) { r.cells[2].visibleCells.push_back(0x177); }), "^0102 lists 0177.* at 20$"},
            {labelAfter([](Records& r) { r.cells[2].environment = DataId(0x0D00DEAD); }), "has no walls at 15$"},
            {labelAfter([](Records& r) { std::ranges::fill(r.cells[2].surfaces, DataId(0x0800DEAD)); }),
             "^needs 0x0800DEAD"},
            {labelAfter([](Records& r) { r.cells[2].statics = {{DataId(0x0200DEAD), {{23, 2, 0}}}}; }),
             "^needs 0x0200DEAD at 23$"}};
        for (const auto& [label, pattern] : labels) {
            QVERIFY2(matches(label, pattern), qPrintable(label));
        }
    }

    void everyKindHasMarksInViewWhateverItNames() {
        TestWorld made;
        made.add(made.corridor(block, 2));
        const world::SnapshotPtr rooms = made.load(block).share(block);
        for (int kind = 0; kind <= static_cast<int>(audit::FindingKind::RouteLeavesWorld); ++kind) {
            for (const CellId cell : {CellId(block, 0x101), CellId(block, 0x177), CellId()}) {
                audit::Finding finding{.kind = static_cast<audit::FindingKind>(kind),
                                       .landblock = block,
                                       .cell = cell,
                                       .portal = 5,
                                       .focus = {11, 1, 0}};
                audit::placeEye(finding, *rooms);
                const audit::Evidence evidence = audit::evidenceOf(finding, *rooms);
                const Frame eye = audit::viewpointOf(finding, evidence, *rooms, 4.0F / 3).eye.frame;
                QVERIFY(!evidence.title.empty() && !evidence.marks.empty() && !evidence.labels.empty());
                QVERIFY2(isInView(eye, evidence.labels.front().point),
                         qPrintable(qformat("{} {}", finding.kind, cell)));
            }
        }
    }

    void theEyeLooksPastWhatStandsInTheWay() {
        TestWorld made;
        Records records = made.corridor(block, 1).records();
        records.cells[0].statics = {{made.block({{-0.2F, -4, 0}, {0.2F, 4, 4}}), {{1, 0, 0}}}};
        made.add(records);
        const world::World world = made.load(block);
        const audit::Finding finding{.kind = audit::FindingKind::DestinationNoRoom,
                                     .landblock = block,
                                     .cell = {block, 0x100},
                                     .focus = {2, 0, 0}};
        const audit::Evidence evidence = audit::evidenceOf(finding, *world.landblock(block));
        const audit::Viewpoint viewpoint = audit::viewpointOf(finding, evidence, *world.landblock(block), 1);
        const Frame& eye = viewpoint.eye.frame;
        QVERIFY(!viewpoint.cutHeight);
        QVERIFY(!world::pick(world, block, {eye.origin, eye.forward(), glm::distance(eye.origin, Vec3(2, 0, 0.9F))}));
    }
};

PS_TEST_SUITE(EvidenceTest)

} // namespace ps::test

#include "EvidenceTest.moc"
