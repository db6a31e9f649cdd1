#include "core/base/Summarised.h"

#include "tests/support/TestSuite.h"

#include <string>

namespace ps::test {

class SummarisedTest : public QObject {
    Q_OBJECT

    struct Length {
        Length() = default;
        explicit Length(const std::string& text) : letters(text.size()) {}

        std::size_t letters = 0;
    };

private slots:
    void theSummaryFollowsTheValueAndOnlyTheVerySameIsEqual() {
        Summarised<std::string, Length> name = std::make_shared<const std::string>("Drudge");
        const auto before = name;
        QCOMPARE(name.summary().letters, 6U);
        QVERIFY(name == before);

        name = std::make_shared<std::string>("Drudge");
        QVERIFY(name != before);
        name = std::make_shared<std::string>("Rat");
        QCOMPARE(name.summary().letters, 3U);
        QCOMPARE(*before, "Drudge");
    }
};

PS_TEST_SUITE(SummarisedTest)

} // namespace ps::test

#include "SummarisedTest.moc"
