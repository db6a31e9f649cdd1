#include "core/audit/sight/SightLines.h"

#include "tests/support/TestSuite.h"

#include <numbers>
#include <random>

namespace ps::test {

class SightLinesTest : public QObject {
    Q_OBJECT

    using Aperture = audit::Aperture;

    /// 3 m square, across the X axis, turned about it by `roll`. The axis passes `clearance` inside one edge.
    static Aperture doorway(float x, float roll, float clearance, float sideways) {
        const Vec3 out(0, std::cos(roll), std::sin(roll));
        const Vec3 along = glm::cross(Vec3(-1, 0, 0), out);
        const Vec3 onEdge = Vec3(x, 0, 0) + out * clearance + along * sideways;
        return {{{-1, 0, 0}, x},
                {onEdge - along * 1.5F, onEdge + along * 1.5F, onEdge + along * 1.5F - out * 3.0F,
                 onEdge - along * 1.5F - out * 3.0F}};
    }

    static std::optional<audit::SightLine> lineThrough(const std::vector<Aperture>& doorways) {
        audit::SightLines lines;
        audit::Beam beam{doorways.front(), doorways.front()};
        std::vector<const Aperture*> later;
        for (const Aperture& next : std::span(doorways).subspan(1)) {
            if (!lines.extend(audit::Beam(beam), next, beam)) {
                return std::nullopt;
            }
            later.push_back(&next);
        }
        return lines.anyLineFrom(beam.source, later);
    }

    static bool passes(const audit::SightLine& line, const Aperture& aperture) {
        const float share = (aperture.centre().x - line.from.x) / (line.to.x - line.from.x);
        const Vec3 point = glm::mix(line.from, line.to, share);
        for (Vec3 from = aperture.corners.back(); const Vec3& to : aperture.corners) {
            if (glm::dot(glm::cross(to - from, point - from), aperture.plane.normal) < -1e-4F) {
                return false;
            }
            from = to;
        }
        return true;
    }

private slots:
    void findsALineThatClearsEveryDoorwayByMillimetres() {
        std::mt19937 random(1);
        std::uniform_real_distribution<float> unit(-1, 1);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<Aperture> doorways;
            for (int i = 0; i < 3 + trial % 10; ++i) {
                const float roll = unit(random) * std::numbers::pi_v<float>;
                doorways.push_back(doorway(static_cast<float>(i) * 10, roll, 0.003F, unit(random)));
            }
            const auto line = lineThrough(doorways);
            QVERIFY2(line, qPrintable(QString("trial %1").arg(trial)));
            QVERIFY(std::ranges::all_of(doorways, [&](const Aperture& each) { return passes(*line, each); }));
        }
    }

    void findsNoneWhereTheMiddleDoorwayFallsShort() {
        constexpr float halfTurn = std::numbers::pi_v<float>;
        QVERIFY(lineThrough({doorway(0, 0, 0, 0), doorway(10, halfTurn, 0.003F, 0), doorway(20, 0, 0, 0)}));
        QVERIFY(!lineThrough({doorway(0, 0, 0, 0), doorway(10, halfTurn, -0.003F, 0), doorway(20, 0, 0, 0)}));
    }
};

PS_TEST_SUITE(SightLinesTest)

} // namespace ps::test

#include "SightLinesTest.moc"
