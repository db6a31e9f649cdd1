#include "core/demo/DemoWorld.h"

#include "core/audit/Audit.h"
#include "core/base/QtText.h"
#include "core/dat/Verify.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/kit/Noise.h"
#include "core/physics/Placement.h"
#include "core/visibility/PortalWalker.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class DemoWorldTest : public QObject {
    Q_OBJECT

    std::unique_ptr<world::Assets> m_assets;
    world::World m_world;

    /// Empty if a body that is set down there stays put, on a floor of that cell.
    QString troubleStandingAt(const Position& position) {
        world::loadAround(m_world, *m_assets, position.landblock(), 0);
        const physics::Placement placement = physics::place(position, physics::BodyShape::human(), m_world);
        const Position& placed = placement.body.position;
        if (placement.placed() && placement.body.grounded && placed.cell == position.cell &&
            glm::distance(placed.frame.origin, position.frame.origin) < 0.02F) {
            return {};
        }
        return qformat("{} became {}: {}", position, placed, placement);
    }

private slots:
    void initTestCase() { m_assets = std::make_unique<world::Assets>(demoData()); }

    void everyRecordVerifies() {
        const dat::Verification result = dat::verify(*demoData());
        QVERIFY2(result.failures.empty(), result.failures.empty() ? "" : result.failures.front().problem.c_str());
        QCOMPARE(result.skipped, 0U);
        QVERIFY(result.records > 2000);
        QVERIFY(demo::isDemoWorld(*demoData()));
    }

    void dungeonHas1123CellsAndWakesIn01AD() {
        world::loadAround(m_world, *m_assets, demo::demoDungeonBlock);
        QCOMPARE(m_world.landblock(LandblockId(0x8C, 0x04))->cells.size(), 1123U);
        const Position waking = demo::demoPlaces().front().position;
        QCOMPARE(waking.cell.value, 0x8C0401ADU);
        QCOMPARE(waking.frame.origin.y, -30.4F);
    }

    void cell22OfTheTownIsOpenGround() {
        for (const float x : {97.0F, 108.0F, 119.0F}) {
            for (const float y : {25.0F, 36.0F, 47.0F}) {
                QCOMPARE(troubleStandingAt({CellId(0xA9B40022), {{x, y, 8.005F}}}), "");
            }
        }
        const world::LandCell& green = m_world.landblock(demo::demoTownBlock)->landCells[0x22 - 1];
        QVERIFY(green.statics.empty() && green.buildings.empty());
    }

    void everyBookmarkAndSpawnStandsOnAFloorInItsCell() {
        for (const demo::DemoPlace& place : demo::demoPlaces()) {
            QCOMPARE(troubleStandingAt(place.position), "");
        }
        for (const demo::DemoSpawn& spawn : demo::demoSpawns()) {
            QCOMPARE(troubleStandingAt(spawn.position), "");
            if (spawn.kind == demo::DemoSpawn::Kind::Portal) {
                QCOMPARE(troubleStandingAt(spawn.destination), "");
            }
        }
    }

    void onlyThePracticeDungeonLacksRecords() {
        for (const LandblockId block : demoData()->landblocksWith(dat::RecordType::LandBlockInfo)) {
            world::loadAround(m_world, *m_assets, block, 0);
            QCOMPARE(m_world.landblock(block)->problems.empty(), block != demo::demoPracticeBlock);
        }
    }

    /// From those there is no landscape, so the mouth would be black.
    void noSealedCellOfTheCaveSeesItsMouth() {
        world::loadAround(m_world, *m_assets, demo::demoCaveBlock, 0);
        visibility::PortalWalker walker;
        for (const world::EnvCell& cell : m_world.landblock(demo::demoCaveBlock)->cells) {
            for (const world::Portal& portal : cell.portals) {
                for (const Vec3& corner : portal.polygon) {
                    const Frame eye{glm::mix(corner, cell.centre(), 0.02F), facing(headingOf(-portal.plane.normal))};
                    QVERIFY2(cell.seenOutside || !walker.walk(m_world, {{cell.id, eye}, 150}).outside,
                             qPrintable(qstr(cell.id)));
                }
            }
        }
    }

    void caveEndsInSealedCellsUnderTerrain() {
        world::loadAround(m_world, *m_assets, demo::demoCaveBlock, 0);
        const Position grotto = demoPlace("Crystal grotto");
        QVERIFY(!m_world.cell(grotto.cell)->seenOutside);
        QVERIFY(m_world.ground(grotto.landblock(), grotto.frame.origin)->plane.distanceTo(grotto.frame.origin) < -10);
    }

    void visibleListsHoldAllThatCanBeSeen() {
        visibility::PortalWalker walker;
        demo::Dice dice(1);
        for (const LandblockId block : {demo::demoDungeonBlock, demo::demoTownBlock, demo::demoCaveBlock}) {
            world::loadAround(m_world, *m_assets, block, 0);
            for (const world::EnvCell& cell : m_world.landblock(block)->cells) {
                const Vec3 offset{dice.between(-1.4F, 1.4F), dice.between(-1.4F, 1.4F), 0};
                const Vec3 eye = cell.contains(cell.centre() + offset) ? cell.centre() + offset : cell.centre();
                const Position pose{cell.id, {eye, facing(dice.between(0, 360))}};
                QVERIFY2(walker.walk(m_world, {pose}).unlisted.empty(), toString(pose).c_str());
            }
        }
    }

    void auditFindsThePlantedFaultsAndNothingElse() {
        const audit::AuditResult result = audit::auditLandblocks(*m_assets, audit::auditableLandblocks(*m_assets));
        std::vector<demo::PlantedFault> unfound = demo::plantedFaults();
        for (const audit::Finding& finding : result.findings) {
            const auto explains = [&](const demo::PlantedFault& fault) {
                return fault.kind == toString(finding.kind) &&
                       (fault.cell == finding.cell || std::ranges::count(finding.related, fault.cell) > 0);
            };
            QVERIFY2(std::erase_if(unfound, explains) == 1, finding.message.c_str());
        }
        QVERIFY2(unfound.empty(), unfound.empty() ? "" : unfound.front().kind.c_str());
    }

    void practiceDungeonShowsAHoleFromItsBookmark() {
        world::loadAround(m_world, *m_assets, demo::demoPracticeBlock);
        Position eye = demoPlace("Practice dungeon");
        eye.frame.origin.z += 1.7F;
        QCOMPARE(visibility::PortalWalker().walk(m_world, {eye}).unlisted.size(), 1U);
    }
};

PS_TEST_SUITE(DemoWorldTest)

} // namespace ps::test

#include "DemoWorldTest.moc"
