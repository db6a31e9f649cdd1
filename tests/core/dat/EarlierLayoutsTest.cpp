#include "core/base/Archive.h"
#include "tests/support/SampleRecords.h"
#include "tests/support/TestSuite.h"

#include <algorithm>
#include <bit>

namespace ps::test {
namespace {

/// Stands in a field that an earlier layout lacks.
constexpr std::uint32_t absentWord = 0xABABABAB;

/// Where the four bytes of `word` first come.
Bytes::iterator findWord(Bytes& bytes, std::uint32_t word) {
    return std::ranges::search(bytes, std::bit_cast<std::array<std::uint8_t, 4>>(word)).begin();
}

Bytes withoutAbsentWords(Bytes bytes) {
    for (auto at = findWord(bytes, absentWord); at != bytes.end(); at = findWord(bytes, absentWord)) {
        bytes.erase(at, at + 4);
    }
    return bytes;
}

} // namespace

/// Files from between 2005 and the end of retail. Each record is made from the latest layout by cutting or adding
/// words.
class EarlierLayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void skyObjectsHadNoScript() {
        auto region = get<dat::Region>(sampleRecords());
        std::vector<dat::SkyObject>& objects = region.sky->dayGroups[0].objects;
        objects.assign(3, {.model = DataId(0x01000001), .script = DataId(absentWord), .properties = 4});
        const Bytes earlier = withoutAbsentWords(encodeLayout(region));
        for (dat::SkyObject& object : objects) {
            object.script = {};
        }
        QVERIFY(encodeLayout(decodeLayout<dat::Region>(earlier)) == encodeLayout(region));
    }

    void charGenGrewInThreeSteps() {
        auto full = get<dat::CharGen>(sampleRecords());
        full.innerId = DataId(0x0E00BEEF);
        full.heritages[0].setup = DataId(0x0200BEEF);
        full.heritages[0].genders[0].icon = DataId(0x0600BEEF);
        full.heritages[0].genders[0].hairStyles[0].alternateSetup = {};
        const Bytes expected = encodeLayout(full);
        const auto readsTheSame = [&](const Bytes& bytes) {
            return encodeLayout(decodeLayout<dat::CharGen>(bytes)) == expected;
        };
        dat::Gender& gender = full.heritages[0].genders[0];

        gender.hairStyles[0].alternateSetup = DataId(absentWord);
        QVERIFY(readsTheSame(withoutAbsentWords(encodeLayout(full))));

        gender.scalePercent = absentWord;
        gender.scriptTable = gender.motionTable = gender.combatTable = DataId(absentWord);
        QVERIFY(readsTheSame(withoutAbsentWords(encodeLayout(full))));

        full.heritages[0].professions[0].title = 0x31000001;
        Bytes first = withoutAbsentWords(encodeLayout(full));
        for (const auto& [before, helpTexts] : {std::pair(0x0E00BEEFU, 7U), {0x0200BEEFU, 1U}, {0x0600BEEFU, 1U}}) {
            first.insert(findWord(first, before) + 4, std::size_t{4} * helpTexts, 0x31);
        }
        QVERIFY(readsTheSame(first));
    }
};
PS_TEST_SUITE(EarlierLayoutsTest)

} // namespace ps::test

#include "EarlierLayoutsTest.moc"
