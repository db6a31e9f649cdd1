#include "core/dat/GameData.h"
#include "core/demo/kit/Land.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/kit/Site.h"
#include "core/physics/Speeds.h"
#include "core/world/Assets.h"
#include "core/world/LandblockBuilder.h"
#include "tests/core/physics/Walker.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

#include <algorithm>

namespace ps::test {

/// Each answer is worked out from the game's rules as ACE's MovementSystem and PhysicsGlobals state them, at 30 ticks a
/// second. None is taken from a run of our physics.
class KnownWalksTest : public QObject {
    Q_OBJECT

    // Both are level at 10 m as far as x 72, and then rise over one 24 m square to a plateau.
    static constexpr LandblockId rising26{0x40, 0x40};
    static constexpr LandblockId rising28{0x50, 0x40};
    static constexpr float ground = 10;

    QTemporaryDir m_folder;
    std::unique_ptr<world::Assets> m_assets;
    world::World m_world;

    Walker startAt(float x, float y, LandblockId block = rising26) const {
        const Vec3 feet{x, y, ground + 0.005F};
        return {m_world, {landCellAt(block, feet), {feet}}};
    }

    static void addRise(demo::RecordFactory& factory, LandblockId block, int metres) {
        addTerrain(factory, block, [metres](int east, int) {
            const int height = 10 + (east > 3 ? metres : 0);
            return demo::LandPoint{static_cast<std::uint8_t>(height / 2), dat::TerrainPoint::of(1)};
        });
    }

private slots:
    void initTestCase() {
        demo::RecordFactory factory;
        factory.add(demo::plainRegion(factory));
        addRise(factory, rising26, 26);
        addRise(factory, rising28, 28);
        demo::Site site(rising26);
        const demo::Material stone = factory.tint({0.5F, 0.5F, 0.5F});
        const auto addBlock = [&](float x, float y, const Vec3& size) {
            site.placeOutdoors(factory.prop({demo::Mesh().box({Vec3(0), size}, stone)}), demo::at({x, y, ground}));
        };
        addBlock(30, 60, {6, 6, 0.6F});
        addBlock(30, 84, {6, 6, 0.92F});
        addBlock(26, 110, {20, 1, 4});
        site.records().addTo(factory);
        factory.data().write(m_folder.path());

        m_assets = std::make_unique<world::Assets>(std::make_shared<dat::GameData>(m_folder.path()));
        for (const LandblockId block : {rising26, rising28}) {
            m_world.commit(block, world::LandblockBuilder(*m_assets, block).publish());
        }
    }

    /// A run is 11 × skill / (skill + 200) + 4 metres a second: 9.5 at a skill of 200.
    void twoSecondsOfRunningCoverNineteenMetres() {
        Walker walker = startAt(10, 10);
        walker.walk(0, 60, physics::runSpeed * physics::runRate({.runSkill = 200}));
        PS_VERIFY_NEAR(walker.feet().y, 29, 0.01F);
        PS_VERIFY_NEAR(walker.feet().x, 10, 0.001F);
    }

    /// A full jump is 22.2 × skill / (skill + 1300) + 0.05 metres high: 4.2125 at a skill of 300. Under a gravity
    /// of 9.8 it lasts 2 × sqrt(2 × 4.2125 / 9.8) = 1.854 s, and so ends in the 56th tick.
    void aJumpHasItsApexAndFlightTime() {
        Walker walker = startAt(10, 10);
        const float start = walker.feet().z;
        physics::TickReport report =
            walker.step({.jump = physics::launchSpeed(physics::jumpHeight({.jumpSkill = 300}, 1))});
        float apex = 0;
        int ticks = 1;
        for (; !report.landed && ticks < 100; ++ticks) {
            report = walker.step({});
            apex = std::max(apex, walker.feet().z - start);
        }
        PS_VERIFY_NEAR(apex, 4.2125F, 0.005F);
        QCOMPARE(ticks, 56);
    }

    /// Ground can be walked on if its normal's Z is 0.66417 or more. These slopes have 0.678 and 0.651.
    void theSteepestWalkableSlopeLiesBetween47And49Degrees() {
        Walker gentler = startAt(70, 150);
        gentler.walk(90, 600);
        PS_VERIFY_NEAR(gentler.feet().z, ground + 26, 0.01F);
        Walker steeper = startAt(70, 150, rising28);
        steeper.walk(90, 600);
        PS_VERIFY_NEAR(steeper.feet().x, 72, 0.5F);
    }

    /// The Setup of a human gives a step of 0.6 m, and spheres of radius 0.48 m. ACE's Polygon.adjust_sphere_to_plane
    /// lifts a body by at most one and a half steps, 0.9 m. A tick at this pace is 0.133 m.
    void aStepIsClimbedOnlyIfItIsLowEnough() {
        Walker low = startAt(33, 58);
        low.walk(0, 30);
        PS_VERIFY_NEAR(low.feet().z, ground + 0.6F, 0.01F);
        Walker high = startAt(33, 82);
        high.walk(0, 30);
        PS_VERIFY_NEAR(high.feet().z, ground, 0.01F);
        QVERIFY(high.feet().y <= 84 - 0.479F && high.feet().y > 84 - 0.48F - 0.134F);
    }

    /// A wall takes only the part of a move that goes into it. That leaves 8 m × sin 60° along it.
    void aSlideKeepsThePartAlongTheWall() {
        Walker walker = startAt(30, 109);
        walker.walk(60, 60);
        PS_VERIFY_NEAR(walker.feet().x, 30 + 6.928F, 0.01F);
        QVERIFY(walker.feet().y <= 110 - 0.479F && walker.feet().y > 110 - 0.48F - 0.067F);
    }
};

PS_TEST_SUITE(KnownWalksTest)

} // namespace ps::test

#include "KnownWalksTest.moc"
