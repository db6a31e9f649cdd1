#include "core/dat/DatWriter.h"
#include "core/dat/GameData.h"
#include "core/dat/Lookups.h"
#include "core/dat/Verify.h"
#include "core/dat/container/DatFile.h"
#include "core/dat/records/StringHash.h"
#include "tests/support/SampleRecords.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

namespace ps::test {

class TableRecordsTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::uint32_t>;

    const dat::AllRecords m_samples = sampleRecords();

    template <class Record>
    Record readBack() const {
        return decodeLayout<Record>(encodeLayout(get<Record>(m_samples)));
    }

private slots:
    void theHashTakesSignedWindowsCharacters() {
        QCOMPARE(dat::stringHash("ab"), 0x672U);
        QCOMPARE(dat::stringHash("é"), 0x0FFFFF19U);
        QCOMPARE(dat::stringHash("a–"), 0x5A6U);
    }

    void aSpellIsStoredObfuscatedAndEncrypted() {
        const Bytes bytes = encodeLayout(dat::SpellTable{.spells = {{.name = "ab", .formula = {1, 0, 2}}}});
        QVERIFY(std::ranges::equal(ByteView(bytes).subspan(12, 4), Bytes{2, 0, 0x16, 0x26}));
        QVERIFY(std::ranges::equal(ByteView(bytes).subspan(72, 10), Bytes{0x73, 6, 0, 0, 0, 0, 0, 0, 0x74, 6}));
        QVERIFY((decodeLayout<dat::SpellTable>(bytes).spells.at(0).components() == Numbers{1, 2}));
    }

    void spellsHaveWordsAndSets() {
        const auto table = readBack<dat::SpellTable>();
        QCOMPARE(readBack<dat::SpellComponentTable>().wordsOf(*table.find(2)), "Malar Cazael");
        QCOMPARE(table.sets.at(0).tiers.back().spells.front(), 2U);
        QCOMPARE(table.sets.at(0).tiers.front().spells.front(), 157U);
    }

    void theFirstSpellTablesHadNoSets() {
        Bytes bytes = encodeLayout(dat::SpellTable{.spells = {{.id = 1}}});
        bytes.resize(bytes.size() - 4);
        QVERIFY(encodeLayout(decodeLayout<dat::SpellTable>(bytes)) == bytes);
    }

    void tablesAnswerWhatPlayAsks() {
        const auto experience = readBack<dat::XpTable>();
        QCOMPARE(experience.levelAt(999), 1U);
        QCOMPARE(experience.levelAt(191'226'310'247), 3U);
        QCOMPARE(dat::XpTable::rankAt(experience.attributes, 110), 1U);
        QCOMPARE(readBack<dat::CombatTable>().manoeuvres.front().motion, 0x1000005CU);
        QCOMPARE(readBack<dat::ChatPoseTable>().emotes.front().toSelf, "bow deeply.");
        QCOMPARE(readBack<dat::DualDidMapper>().keyOf(691), 1U);
        QVERIFY(!readBack<dat::DualDidMapper>().keyOf(1));
    }

    void stringsAndMappersAreFoundInTheirFiles() {
        dat::DataBuilder builder;
        builder.add(get<dat::StringTable>(m_samples));
        builder.add(get<dat::DidMapper>(m_samples));
        builder.add(dat::DidMapper{DataId(0x25000008), {{{0x21, DataId(0x06000001)}}}});
        builder.add(dat::Font{DataId(0x40001000)}, dat::FileKind::Language);
        const QTemporaryDir folder;
        builder.write(folder.path());
        const dat::GameData data(folder.path());
        QVERIFY(data.locate(DataId(0x23000001))->file == dat::FileKind::Language);
        QCOMPARE(data.read<dat::StringTable>(DataId(0x23000001)).findNamed("ID_Hello")->texts.at(0), "Grüß 𝄞 ");
        QVERIFY(data.contains<dat::Font>(DataId(0x40001000)));
        QVERIFY(dat::findMapper(data, 0x10000004).value().records.valueOf(0x21) == DataId(0x06000001));
        QCOMPARE(data.file(dat::FileKind::Portal)->header().masterMap, 0x25000000U);
        QVERIFY(!dat::findMapper(data, 7));
    }

    void propertiesTakeTheirKindsFromTheMasterProperty() {
        const auto& sample = get<dat::DbProperties>(m_samples);
        dat::DataBuilder builder;
        builder.add(sample);
        builder.add(*sample.master);
        const QTemporaryDir folder;
        builder.write(folder.filePath("with"));
        const dat::GameData with(folder.filePath("with"));
        const dat::PropertyList read = dat::findProperties(with, sample.id).value().properties;
        QCOMPARE(get<float>(get<dat::PropertyList>(read.items.at(0).value).items.at(0).value), 0.5F);
        QVERIFY(toOutline(with.describe(*with.locate(sample.id))).find("Volume") != std::string::npos);
        QCOMPARE(dat::verify(with).skipped, 0U);

        builder.remove(dat::FileKind::Portal, dat::MasterProperty::usualId);
        builder.write(folder.filePath("without"));
        const dat::Verification without = dat::verify(dat::GameData(folder.filePath("without")));
        QVERIFY(without.failures.empty());
        QCOMPARE(without.skipped, 1U);
    }

    void aMaterialOfAnotherLayoutIsKeptAsBytes() {
        const Bytes bytes{0, 0, 0, 0x17, 1, 0, 0, 0, 9};
        const auto modifier = decodeLayout<dat::MaterialModifier>(bytes);
        QCOMPARE(modifier.undecoded.size(), 5U);
        QVERIFY(encodeLayout(modifier) == bytes);
    }

    void endlessNestingIsRefused() {
        Bytes bytes(120004);
        for (std::size_t count = 12; count < bytes.size(); count += 12) {
            bytes[count] = 1;
        }
        PS_VERIFY_ERROR(decodeLayout<dat::ObjectHierarchy>(bytes), "nested more than 64 deep");
    }
};
PS_TEST_SUITE(TableRecordsTest)

} // namespace ps::test

#include "TableRecordsTest.moc"
