#include "core/visibility/Voids.h"

#include "core/base/QtText.h"
#include "core/visibility/Explanation.h"
#include "core/visibility/Framing.h"
#include "core/visibility/PortalWalker.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

namespace ps::test {

class VoidsTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId block{0x01, 0x08};
    using Records = demo::SiteRecords;

    /// From the first of four rooms, along them all.
    static visibility::TracedSight sightAfter(const std::function<void(Records&)>& plant, const Vec3& eye = {0, 0, 2}) {
        TestWorld made;
        Records records = made.corridor(block, 4).records();
        plant(records);
        made.add(records);
        return visibility::PortalWalker().trace(made.load(block), {{{block, 0x100}, {eye, facing(90)}}});
    }

    static dat::CellPortal& onward(Records& records) {
        return *std::ranges::find(records.cells[1].portals, 0x102, &dat::CellPortal::otherCell);
    }

    /// What is counted, and then what a click in the middle is told.
    static QString described(const visibility::TracedSight& sight) {
        QStringList counted;
        for (const visibility::Void& each : visibility::voidsInView(sight)) {
            counted += qformat("{} {:X}", each.cause, each.cell.number());
        }
        const auto clicked = visibility::voidAt(sight, {0, 0}, 1000);
        return counted.join(", ") + " | " + (clicked ? qstr(clicked->cause) : "drawn");
    }

private slots:
    void eachFaultThatLeavesAVoidIsCountedAndNamed() {
        QCOMPARE(described(sightAfter([](Records&) {})), " | drawn");
        QCOMPARE(described(sightAfter([](Records& r) { std::erase(r.cells[0].visibleCells, 0x102); })),
                 "unlisted cell 102 | unlisted cell");
        QCOMPARE(described(sightAfter([](Records& r) { onward(r).flags ^= 2; })),
                 "wrong side flag 102 | wrong side flag");
        QCOMPARE(described(sightAfter([](Records& r) { onward(r).otherCell = 0x200; })),
                 "missing cell 200 | missing cell");
        QCOMPARE(described(sightAfter([](Records& r) { onward(r).polygon = 99; })),
                 "missing polygon 102 | missing polygon");
        QCOMPARE(described(sightAfter([](Records& r) { r.cells[2].environment = DataId(0x0D00DEAD); })),
                 "missing environment 102 | missing environment");
        QCOMPARE(described(sightAfter([](Records& r) { r.cells[3].frame.origin.y += 2; })), "crack 103 | drawn");
        QCOMPARE(described(sightAfter([](Records& r) {
                     std::erase_if(r.cells[1].portals, [](const auto& p) { return p.otherCell == 0x102; });
                 })),
                 "shell gap 101 | shell gap");
        QCOMPARE(described(sightAfter([](Records& r) { std::ranges::fill(r.cells[3].surfaces, DataId(0x0800DEAD)); })),
                 " | missing surface");
    }

    void anEyeInTheRockIsNotBlamedOnTheData() {
        const std::vector<visibility::Void> voids = visibility::voidsInView(sightAfter([](Records&) {}, {0, 0, 30}));
        QCOMPARE(voids.size(), 1);
        QVERIFY(!voids.front().isFault());
    }

    void aCellBehindAWrongSideFlagIsToldSo() {
        const visibility::TracedSight sight = sightAfter([](Records& r) { onward(r).flags ^= 2; });
        QVERIFY(visibility::explain(sight, {block, 0x102}).sentence.ends_with("its side flag is wrong."));
    }

    void outdoorsTheSkyIsNoVoidButTheEndOfTheLandIs() {
        TestWorld made;
        made.addLand(block);
        const Position eye{CellId::land(block, 0, 0), {{12, 12, TestWorld::landHeight + 30}, facing(45)}};
        const visibility::TracedSight sight = visibility::PortalWalker().trace(made.load(block), {eye});
        QVERIFY(visibility::voidsInView(sight).empty());
        QVERIFY(!visibility::voidAt(sight, {0, 0.5F}, 1000));
        QVERIFY(!visibility::voidAt(sight, {0, -0.5F}, 1000));
        QVERIFY(visibility::voidAt(sight, {0, -0.5F}, 50).value().cause == visibility::VoidCause::TooFar);
        QVERIFY(visibility::voidAt(sight, {0, -0.05F}, 1000).value().cause == visibility::VoidCause::NotLoaded);
    }

    void framedPointsFillTheirPartOfTheScreen() {
        visibility::Eye eye{{{}, {Vec3(0), facing(20, -58)}}};
        std::vector<Vec3> points;
        visibility::addCorners(points, {{100, -40, 0}, {110, 30, 6}});
        eye.position.frame.origin = visibility::originFraming(eye, points, {{-0.8F, -0.7F}, {0.8F, 0.5F}});
        visibility::ScreenRect filled;
        for (const Vec3& point : points) {
            const Vec3 local = eye.position.frame.toLocal(point);
            filled.extend(std::array{Vec2(local.x, local.z) / local.y / eye.halfExtent()});
        }
        QVERIFY(std::abs(filled.min.y + 0.7F) < 0.001F && std::abs(filled.max.y - 0.5F) < 0.001F);
        QVERIFY(filled.min.x > -0.8F && filled.max.x < 0.8F);
    }
};

PS_TEST_SUITE(VoidsTest)

} // namespace ps::test

#include "VoidsTest.moc"
