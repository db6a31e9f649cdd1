#include "core/dat/GameData.h"
#include "core/demo/kit/Noise.h"
#include "core/world/LandblockBuilder.h"
#include "core/world/Places.h"
#include "tests/core/physics/BodyFaults.h"
#include "tests/core/physics/Course.h"
#include "tests/core/physics/Walker.h"
#include "tests/support/TestSuite.h"

namespace ps::test {
namespace {

/// Runs, jumps, turns and teleports at random, loading what it comes to.
class Wanderer {
public:
    Wanderer(const world::Assets& assets, int seed)
        : m_assets(assets),
          m_dice(seed),
          m_blocks(assets.data().landblocksWith(dat::RecordType::LandBlock)),
          m_interiors(world::listInteriors(assets)) {}

    /// The first fault, or nothing.
    std::string wander(int ticks) {
        int hanging = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            while (!m_walker.body.position.cell || m_dice.below(400) == 0) {
                teleport();
            }
            const physics::Body before = m_walker.body;
            const physics::Intent intent = nextIntent();
            const physics::TickReport report = m_walker.step(intent);
            if (m_walker.body.waitingFor) {
                load(m_walker.body.waitingFor.landblock());
            }
            hits += report.hit ? 1 : 0;
            jumps += report.jumped ? 1 : 0;
            crossings += m_walker.body.position.cell != before.position.cell ? 1 : 0;
            hanging = body().grounded || glm::length(report.moved) > 1e-3F ? 0 : hanging + 1;
            if (const std::string fault = faultAfter(report, hanging); !fault.empty()) {
                return fmt::format("After tick {} the body {}: at {}, from {}{}", tick, fault, body().position,
                                   before.position, before.grounded ? "" : " in the air");
            }
        }
        return {};
    }

    const physics::Body& body() const { return m_walker.body; }

    int hits = 0;
    int jumps = 0;
    int crossings = 0;
    int teleports = 0;

private:
    template <class T>
    const T& oneOf(const std::vector<T>& choices) {
        return choices.at(m_dice.below(static_cast<int>(choices.size())));
    }

    std::string faultAfter(const physics::TickReport& report, int ticksHanging) const {
        if (ticksHanging > 4 * physics::ticksPerSecond) {
            return "hangs in the air";
        }
        if (report.landed && !canLeave()) {
            return "is trapped where it landed";
        }
        return faultOf(body(), m_walker.shape, m_walker.world);
    }

    /// By a walk or a jump, in any of eight directions.
    bool canLeave() const {
        for (int attempt = 0; attempt < 16; ++attempt) {
            physics::Body trier = body();
            const Vec3 velocity = headingVector(45 * static_cast<float>(attempt)) * 4.0F;
            const auto jump = attempt < 8 ? std::nullopt : std::optional(5.0F);
            Vec3 way(0);
            for (int tick = 0; tick < physics::ticksPerSecond; ++tick) {
                way += physics::tick(trier, m_walker.shape, {velocity, {}, jump}, m_walker.world).moved;
                if (glm::length(way) > 0.25F || trier.waitingFor) {
                    return true;
                }
            }
        }
        return false;
    }

    /// One that the data lacks comes as an empty snapshot, as it does from streaming.
    const world::LandblockSnapshot& load(LandblockId id) {
        if (!m_walker.world.isFull(id)) {
            m_walker.world.commit(id, world::LandblockBuilder(m_assets, id).publish());
        }
        return *m_walker.world.landblock(id);
    }

    /// Anywhere in or near a room, furniture and walls included, or anywhere on the land.
    void teleport() {
        const bool indoors = !m_interiors.empty() && m_dice.below(3) != 0;
        const world::LandblockSnapshot& block = load(indoors ? oneOf(m_interiors).landblock : oneOf(m_blocks));
        const Vec3 share{m_dice.between(0, 1), m_dice.between(0, 1), m_dice.between(0, 0.5F)};
        Position destination;
        if ((indoors || block.sealed) && !block.cells.empty()) {
            const world::EnvCell& cell = oneOf(block.cells);
            destination = {cell.id, {cell.bounds.min + cell.bounds.size() * share}};
        } else if (block.terrain) {
            const Vec3 point = share * landblockSide;
            const world::Ground ground = block.terrain->groundAt(point);
            destination = {ground.cell, {{point.x, point.y, ground.z + 6 * share.z}}};
        }
        if (const auto placement = physics::place(destination, m_walker.shape, m_walker.world); placement.placed()) {
            m_walker.body = placement.body;
            ++teleports;
        }
    }

    physics::Intent nextIntent() {
        if (m_dice.below(30) == 0) {
            m_heading = m_dice.below(4) == 0 ? 45 * static_cast<float>(m_dice.below(8)) : m_dice.between(0, 360);
            m_speed = m_dice.below(8) == 0 ? 0 : m_dice.between(1, 18);
            m_turn = m_dice.below(3) == 0 ? m_dice.between(-4, 4) : 0;
        }
        m_heading += m_turn;
        const auto jump = m_dice.below(50) == 0 ? std::optional(m_dice.between(2.6F, 11)) : std::nullopt;
        return {headingVector(m_heading) * m_speed, m_heading, jump, true};
    }

    const world::Assets& m_assets;
    demo::Dice m_dice;
    std::vector<LandblockId> m_blocks;
    std::vector<world::InteriorSummary> m_interiors;
    Walker m_walker{world::World(), Position()};
    float m_heading = 0;
    float m_speed = 4;
    float m_turn = 0;
};

} // namespace

/// PORTALSCOPE_WALK_DATA names another folder of DAT files to walk in. PORTALSCOPE_WALK_TICKS and
/// PORTALSCOPE_WALK_SEED say for how long and how.
class RandomWalkTest : public QObject {
    Q_OBJECT

    std::optional<Course> m_course;
    std::shared_ptr<const world::Assets> m_assets;

private slots:
    void initTestCase() {
        const QString folder = qEnvironmentVariable("PORTALSCOPE_WALK_DATA");
        m_assets = folder.isEmpty() ? m_course.emplace().assets()
                                    : std::make_shared<world::Assets>(std::make_shared<dat::GameData>(folder));
    }

    void walkerStaysInTheWorldAndOutOfWalls() {
        const int asked = qEnvironmentVariableIntValue("PORTALSCOPE_WALK_TICKS");
        const int ticks = asked > 0 ? asked : 20000;
        Wanderer wanderer(*m_assets, qEnvironmentVariableIntValue("PORTALSCOPE_WALK_SEED"));
        const std::string fault = wanderer.wander(ticks);
        QVERIFY2(fault.empty(), fault.c_str());
        qInfo("%d ticks: %d hits, %d jumps, %d changes of cell, %d teleports", ticks, wanderer.hits, wanderer.jumps,
              wanderer.crossings, wanderer.teleports);
        QVERIFY(std::min({wanderer.hits, wanderer.jumps, wanderer.crossings, wanderer.teleports}) > ticks / 2000);
    }

    void sameSeedGivesTheSameFloats() {
        Wanderer one(*m_assets, 5);
        Wanderer other(*m_assets, 5);
        QCOMPARE(one.wander(2000), other.wander(2000));
        QVERIFY(one.body() == other.body());
    }
};
PS_TEST_SUITE(RandomWalkTest)

} // namespace ps::test

#include "RandomWalkTest.moc"
