#include "core/base/QtText.h"
#include "tests/fuzz/Target.h"
#include "tests/support/Mutation.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

/// A few seeded runs of what `./run fuzz` does at length. A broken promise is an exception, which fails the test.
class FuzzTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void seedsAreTakenAndTheirMutantsDoNoHarm_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const fuzz::Target& target : fuzz::allTargets()) {
            QTest::newRow(qPrintable(qstr(target.name))) << index++;
        }
    }

    void seedsAreTakenAndTheirMutantsDoNoHarm() {
        QFETCH(const int, index);
        const fuzz::Target& target = fuzz::allTargets()[index];
        const std::vector<Bytes> seeds = target.seeds();
        const auto taken = std::ranges::count_if(seeds, target.run);
        QVERIFY2(2 * taken > std::ssize(seeds), fmt::format("only {} of {}", taken, seeds.size()).c_str());

        std::mt19937 random(1);
        for (std::size_t i = 0; i < 150; ++i) {
            target.run(mutatedWireBytes(seeds[i % seeds.size()], random));
        }
        target.run({});
    }
};
PS_TEST_SUITE(FuzzTargetsTest)

} // namespace ps::test

#include "FuzzTargetsTest.moc"
