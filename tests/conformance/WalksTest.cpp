#include "core/dat/GameData.h"
#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/world/Assets.h"
#include "core/world/Places.h"
#include "tests/support/ConformanceKit.h"
#include "tests/support/TestSuite.h"

#include <QJsonArray>

namespace ps::test {

class WalksTest : public QObject {
    Q_OBJECT

    static float number(const QJsonValue& value) { return static_cast<float>(value.toDouble()); }

    static Position positionOf(const QJsonValue& row) {
        return {parseCellId(row["cell"].toString().toStdString()),
                {{number(row["x"]), number(row["y"]), number(row["z"])}}};
    }

    /// The body after placement and after each tick.
    std::vector<physics::Body> replay(const QJsonObject& walk) {
        const Position start = positionOf(walk["start"]);
        world::loadAround(m_world, *m_assets, start.landblock());
        const auto shape = physics::BodyShape::of(*m_assets->model(DataId(0x02000001)));
        std::vector bodies{physics::place(start, shape, m_world).body};
        for (const auto& entry : walk["legs"].toArray()) {
            const QJsonObject leg = entry.toObject();
            physics::Intent intent{headingVector(number(leg["heading"])) * number(leg["speed"]),
                                   number(leg["heading"])};
            for (int tick = 0; tick < leg["ticks"].toInt(); ++tick) {
                intent.jump = tick == 0 && leg.contains("jump") ? std::optional(number(leg["jump"])) : std::nullopt;
                bodies.push_back(bodies.back());
                physics::tick(bodies.back(), shape, intent, m_world);
            }
        }
        return bodies;
    }

    std::unique_ptr<world::Assets> m_assets;
    world::World m_world;

private slots:
    void initTestCase() {
        PS_REQUIRE_CONFORMANCE_KIT();
        m_assets =
            std::make_unique<world::Assets>(std::make_shared<dat::GameData>(conformancePath("worlds/reference")));
    }

    void followsAceWithinTwoCentimetres_data() {
        QTest::addColumn<QJsonObject>("walk");
        for (const QJsonObject& walk : conformanceRows("expected/walks.jsonl")) {
            QTest::newRow(qPrintable(walk["name"].toString())) << walk;
        }
    }
    void followsAceWithinTwoCentimetres() {
        QFETCH(const QJsonObject, walk);
        const std::vector<physics::Body> bodies = replay(walk);
        for (const auto& entry : walk["samples"].toArray()) {
            const QJsonValue sample = entry;
            const physics::Body& body = bodies.at(sample["tick"].toInt());
            const Position expected = positionOf(sample);
            const float error = glm::distance(body.position.originIn(expected.landblock()), expected.frame.origin);
            QVERIFY2(error <= 0.02F && body.position.cell == expected.cell &&
                         body.grounded == sample["grounded"].toBool(),
                     fmt::format("tick {}: at {}, grounded {}; ACE is {:.3f} m away at {}, grounded {}",
                                 sample["tick"].toInt(), body.position, body.grounded, error, expected,
                                 sample["grounded"].toBool())
                         .c_str());
        }
    }
};
PS_TEST_SUITE(WalksTest)

} // namespace ps::test

#include "WalksTest.moc"
