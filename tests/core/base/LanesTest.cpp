#include "core/base/Lanes.h"

#include "tests/support/TestSuite.h"

#include <random>

namespace ps::test {

class LanesTest : public QObject {
    Q_OBJECT

private slots:
    void lanesAreComparedEachByItself() {
        const Lanes one{1, 5, 3, std::numeric_limits<float>::quiet_NaN()};
        const Lanes other{2, 4, 3, 0};
        QCOMPARE(lanesLess(one, other), 0b0001U);
        QCOMPARE(lanesLess(other, one), 0b0010U);
        QVERIFY(toVec3(lesserOf(one, other)) == Vec3(1, 4, 3));
        QVERIFY(toVec3(greaterOf(one, other)) == Vec3(2, 5, 3));
        QCOMPARE(lesserOf(one, other)[3], 0.0F);
        QCOMPARE(sumOf(other), 9.0F);
    }

    void aParentFrameAgreesWithItsFrame() {
        std::mt19937 random(3);
        const auto vector = [&random] {
            std::uniform_real_distribution<float> metres(-5, 5);
            return Vec3{metres(random), metres(random), metres(random)};
        };
        const auto frame = [&] { return Frame{vector(), glm::normalize(Quat(vector().x, vector()))}; };
        for (int round = 0; round < 200; ++round) {
            const Frame parent = frame();
            const Frame child = frame();
            const Frame expected = parent.toParent(Frame{child.origin * 1.5F, child.orientation});
            const ParentFrame ready(parent, 1.5F);
            QVERIFY(glm::distance(toVec3(ready.place(child.origin)), expected.origin) < 1e-4F);
            QCOMPARE(ready.place(child.origin)[3], 0.0F);
            QVERIFY(glm::length(toQuat(ready.turn(lanesOf(child.orientation))) - expected.orientation) < 1e-5F);
        }
    }

    void roundingDownGoesAwayFromZeroBelowIt() {
        for (const float number : {-2.5F, -2.0F, -0.001F, 0.0F, 0.999F, 3.0F, 49'000.5F}) {
            QCOMPARE(roundedDown(number), static_cast<int>(std::floor(number)));
        }
    }
};

PS_TEST_SUITE(LanesTest)

} // namespace ps::test

#include "LanesTest.moc"
