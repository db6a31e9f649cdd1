#include "core/base/StableMap.h"

#include "tests/support/TestSuite.h"

#include <map>
#include <random>

namespace ps::test {

class StableMapTest : public QObject {
    Q_OBJECT

private slots:
    void itHoldsWhatAMapWould() {
        std::mt19937 random(5);
        StableMap<int, int> map;
        std::map<int, int> model;
        for (int change = 0; change < 2000; ++change) {
            const auto key = static_cast<int>(random() % 60);
            if (change % 100 == 99) {
                map.eraseIf([](int value) { return value % 3 == 0; });
                std::erase_if(model, [](const auto& entry) { return entry.second % 3 == 0; });
            } else if (random() % 3 == 0) {
                map.erase(key);
                model.erase(key);
            } else {
                QCOMPARE(map.put(key, change), change);
                model[key] = change;
            }
            QVERIFY(std::ranges::equal(map, model));
            const auto asked = static_cast<int>(random() % 60);
            QCOMPARE(map.contains(asked), model.contains(asked));
            QVERIFY(!model.contains(asked) || *map.find(asked) == model.at(asked));
        }
    }

    void aValueStaysWhereItIs() {
        StableMap<int, int> map;
        const int* const address = &map.put(50, 1);
        for (int key = 0; key < 100; ++key) {
            map.put(key, key);
        }
        map.erase(7);
        map.eraseIf([](int value) { return value < 40; });
        QCOMPARE(map.find(50), address);
        QCOMPARE(*address, 50);
    }

    void aCopyHasValuesOfItsOwn() {
        StableMap<int, int> map;
        map.put(1, 10);
        StableMap<int, int> copy = map;
        QVERIFY(copy == map);
        *copy.find(1) = 11;
        QCOMPARE(*map.find(1), 10);
        QVERIFY(copy != map);
    }
};

PS_TEST_SUITE(StableMapTest)

} // namespace ps::test

#include "StableMapTest.moc"
