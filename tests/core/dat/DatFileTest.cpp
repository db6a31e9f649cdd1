#include "core/dat/container/DatFile.h"

#include "core/dat/DatWriter.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

#include <random>

namespace ps::test {
namespace {

using RawRecords = std::map<DataId, Bytes>;

Bytes patternedBytes(std::size_t size) {
    Bytes bytes(size);
    for (std::size_t i = 0; i < size; ++i) {
        bytes[i] = static_cast<std::uint8_t>(i * 7 + i / 251 + size);
    }
    return bytes;
}

/// With ids 10, 20, 30 and so on.
RawRecords numberedRecords(std::uint32_t count, std::size_t size = 8) {
    RawRecords records;
    for (std::uint32_t i = 1; i <= count; ++i) {
        records[DataId(10 * i)] = patternedBytes(size + i % 5);
    }
    return records;
}

Bytes recordBytes(const dat::DatFile& file, const dat::Entry& entry) {
    Bytes bytes;
    file.read(entry, {}, bytes);
    return bytes;
}

RawRecords everyRecordIn(const dat::DatFile& file, dat::IdRange range = {}) {
    RawRecords records;
    file.forEach(range, [&](const dat::Entry& entry) {
        records[entry.id] = recordBytes(file, file.find(entry.id).value_or(entry));
    });
    return records;
}

void pokeWord(Bytes& bytes, std::size_t offset, std::uint32_t value) {
    std::memcpy(&bytes.at(offset), &value, sizeof value);
}

} // namespace

class DatFileTest : public QObject {
    Q_OBJECT

    static constexpr std::uint32_t firstBlock = 1024;
    static constexpr std::size_t countInNode = 4 + 62 * 4; ///< From the node's first block, in a portal file.

    /// Replaces the file; one that is already open keeps its own bytes.
    dat::DatFile open(const Bytes& bytes) const {
        const QString path = m_folder.filePath("test.dat");
        QFile::remove(path);
        QFile file(path);
        if (file.open(QIODevice::WriteOnly)) {
            file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
            file.close();
        }
        return dat::DatFile(path);
    }

    QTemporaryDir m_folder;

private slots:
    void findsEveryRecordAtEveryDirectorySize() {
        for (const std::uint32_t count : {0, 1, 61, 62, 63, 124, 3843, 3844, 4000}) {
            const RawRecords records = numberedRecords(count);
            const dat::DatFile file = open(dat::encodeDatFile(dat::FileKind::Cell, records));
            QVERIFY(everyRecordIn(file) == records);
            for (std::uint32_t id = 0; id <= 10 * count + 10; id += 5) {
                QCOMPARE(file.find(DataId(id)).has_value(), records.contains(DataId(id)));
            }
        }
    }

    void walksRangesInOrder() {
        const dat::DatFile file = open(dat::encodeDatFile(dat::FileKind::Cell, numberedRecords(4000)));
        QCOMPARE(everyRecordIn(file, {DataId(20), DataId(2000)}).size(), 199U);
        QCOMPARE(everyRecordIn(file, {DataId(21), DataId(29)}).size(), 0U);
        std::uint32_t last = 0;
        QVERIFY(file.slices().size() > 50);
        for (const dat::IdRange slice : file.slices()) {
            file.forEach(slice, [&](const dat::Entry& entry) {
                last += 10;
                QCOMPARE(entry.id.value, last);
            });
        }
        QCOMPARE(last, 40000U);
    }

    void lengthsNearABlockSizeInScatteredBlocksAreReadWhole() {
        for (const auto& [kind, block] : {std::pair(dat::FileKind::Cell, 256U), {dat::FileKind::Portal, 1024U}}) {
            RawRecords records;
            for (const std::uint32_t middle : {block, 2 * block - 4, 3 * block - 8}) {
                for (std::uint32_t size = middle - 8; size <= middle + 8; ++size) {
                    records[DataId(size)] = patternedBytes(size);
                }
            }
            const Bytes scattered = dat::encodeDatFile(kind, records, {.scatterBlocks = true});
            QVERIFY(scattered != dat::encodeDatFile(kind, records));
            QVERIFY(everyRecordIn(open(scattered)) == records);
        }
    }

    void aLeafWhoseFirstBranchIsDebugFillIsReadAsALeaf() {
        const RawRecords records = numberedRecords(200);
        const dat::DatFile file = open(dat::encodeDatFile(dat::FileKind::Portal, records, {.debugFill = true}));
        QVERIFY(everyRecordIn(file) == records);
        QVERIFY(!file.find(DataId(15)));
    }

    void compressedRecordsAreUnpacked() {
        const RawRecords records{{DataId(1), Bytes(100000, 3)}, {DataId(2), patternedBytes(3000)}, {DataId(3), {}}};
        const dat::DatFile file = open(dat::encodeDatFile(dat::FileKind::Portal, records, {.compress = true}));
        QVERIFY(file.find(DataId(1))->size < 1000);
        QVERIFY(everyRecordIn(file) == records);
    }

    void aZlibBombIsRefused() {
        Bytes bytes = dat::encodeDatFile(dat::FileKind::Portal, {{DataId(1), Bytes(100000)}}, {.compress = true});
        pokeWord(bytes, firstBlock + 4, 0xF0000000);
        PS_VERIFY_ERROR(everyRecordIn(open(bytes)), "the limit is");
        pokeWord(bytes, firstBlock + 4, 100);
        PS_VERIFY_ERROR(everyRecordIn(open(bytes)), "does not unpack to the 100 bytes");
    }

    void aBrokenChainIsNamed_data() {
        QTest::addColumn<std::uint32_t>("secondLink");
        QTest::addColumn<QString>("problem");
        QTest::newRow("loop") << firstBlock << "loops at offset";
        QTest::newRow("end") << 0U << "ends 961 bytes early";
        QTest::newRow("free") << 0x80000800U << "marked as free";
        QTest::newRow("outside") << 0x7000000U << "beyond the end of the file";
    }

    void aBrokenChainIsNamed() {
        QFETCH(std::uint32_t, secondLink);
        QFETCH(QString, problem);
        const RawRecords records = numberedRecords(2, 3000);
        Bytes bytes = dat::encodeDatFile(dat::FileKind::Portal, records);
        pokeWord(bytes, firstBlock + 1024, secondLink);
        const dat::DatFile file = open(bytes);
        PS_VERIFY_ERROR(recordBytes(file, *file.find(DataId(10))), "test.dat, Unknown 0x0000000A: ");
        PS_VERIFY_ERROR(recordBytes(file, *file.find(DataId(10))), problem);
        QVERIFY(recordBytes(file, *file.find(DataId(20))) == records.at(DataId(20)));
    }

    void aChainMayBeLongerThanItsRecord() {
        const RawRecords records = numberedRecords(2, 1500);
        Bytes bytes = dat::encodeDatFile(dat::FileKind::Portal, records);
        pokeWord(bytes, firstBlock + 1024, firstBlock + 2048);
        QVERIFY(everyRecordIn(open(bytes)) == records);
    }

    void aLoopingDirectoryCostsOnlyThatBranch() {
        Bytes bytes = dat::encodeDatFile(dat::FileKind::Portal, numberedRecords(101));
        const std::uint32_t root = open(bytes).header().root;
        pokeWord(bytes, root + 4, root);
        const dat::DatFile file = open(bytes);
        PS_VERIFY_ERROR(file.find(DataId(10)), "the directory loops");
        PS_VERIFY_ERROR(everyRecordIn(file), "the directory loops");
        int found = 0;
        int faults = 0;
        file.forEach({}, [&](const dat::Entry&) { ++found; }, [&](const std::string&) { ++faults; });
        QCOMPARE(found, 51);
        QCOMPARE(faults, 1);
    }

    void absurdSizesAreRefused() {
        Bytes bytes = dat::encodeDatFile(dat::FileKind::Portal, numberedRecords(1));
        const std::size_t count = open(bytes).header().root + countInNode;
        pokeWord(bytes, count + 4 + offsetof(dat::DirectoryEntry, size), 0xFFFFFFFF);
        PS_VERIFY_ERROR(everyRecordIn(open(bytes)), "the limit is");
        pokeWord(bytes, count, 62);
        PS_VERIFY_ERROR(open(bytes), "claims 62 entries");
        pokeWord(bytes, dat::FileHeader::offset + 4, 4);
        PS_VERIFY_ERROR(open(bytes), "block size of 4");
    }

    void otherFilesAreNamedForWhatTheyAre() {
        PS_VERIFY_ERROR(open({}), "is empty");
        PS_VERIFY_ERROR(open(Bytes(100)), "not a DAT file");
        Bytes bytes(4096);
        PS_VERIFY_ERROR(open(bytes), "not a DAT file");
        pokeWord(bytes, 0x12C, 0x5442);
        PS_VERIFY_ERROR(open(bytes), "before Throne of Destiny");
    }

    void aMutatedFileIsReadOrRefusedByName() {
        const Bytes whole = dat::encodeDatFile(dat::FileKind::Cell, numberedRecords(70, 300), {.compress = true});
        const std::size_t directorySize = std::size_t{3} * 7 * 256;
        std::mt19937 random(19991102);
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            Bytes bytes = whole;
            const std::array<std::size_t, 3> places{dat::FileHeader::offset + random() % 36,
                                                    random() % (bytes.size() - 4),
                                                    bytes.size() - 4 - random() % directorySize};
            const std::array values{random(), firstBlock + random() % 100 * 256};
            for (int change = 0; change < 3; ++change) {
                pokeWord(bytes, places[round % 10 == 0 ? 0 : 1 + change % 2] / 4 * 4,
                         static_cast<std::uint32_t>(values[round % 2]));
            }
            const QString error = errorFrom([&] { everyRecordIn(open(bytes)); });
            QVERIFY2(error.isEmpty() || error.contains("test.dat"), qPrintable(error));
            refused += error.isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 50 && refused < 400);
    }
};
PS_TEST_SUITE(DatFileTest)

} // namespace ps::test

#include "DatFileTest.moc"
