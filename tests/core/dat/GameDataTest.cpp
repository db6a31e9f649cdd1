#include "core/dat/GameData.h"

#include "core/base/Files.h"
#include "core/dat/DatWriter.h"
#include "core/dat/Image.h"
#include "core/dat/Verify.h"
#include "tests/support/SampleRecords.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

namespace ps::test {

class GameDataTest : public QObject {
    Q_OBJECT

    static constexpr DataId smallImage{0x06000001};
    static constexpr DataId sharpImage{0x06000002};
    static constexpr DataId room{0x01000100};

    static dat::DataBuilder sampleData() {
        dat::DataBuilder builder;
        std::apply([&builder](const auto&... record) { (builder.add(record), ...); }, sampleRecords());
        builder.add(dat::encodeImage(sharpImage, dat::Image::filled(4, 2, 0xFF102030), dat::PixelFormat::R8G8B8),
                    dat::FileKind::Highres);
        return builder;
    }

    QString at(const QString& relative) const { return m_scratch->filePath(relative); }

    std::optional<QTemporaryDir> m_scratch;
    QString m_game;

private slots:
    void init() {
        m_scratch.emplace();
        m_game = at("Jeux vidéo/Asheron's Call");
        sampleData().write(m_game);
    }

    void readsEachTypeFromItsOwnFile() {
        dat::DataBuilder builder = sampleData();
        builder.add(dat::GfxObj{.id = room, .sortCentre = {1, 2, 3}});
        builder.write(m_game);
        const dat::GameData data(m_game);
        QCOMPARE(data.read<dat::GfxObj>(room).sortCentre, Vec3(1, 2, 3));
        QVERIFY(data.read<dat::EnvCell>(room).environment == DataId(0x0D000001));
        QVERIFY(data.read<dat::Surface>(DataId(0x08000001)).id == DataId(0x08000001));
        QVERIFY(data.locate(room)->file == dat::FileKind::Portal);
        QCOMPARE(data.describe(*data.entry(dat::FileKind::Cell, room)).child("environment")->summary(), "0x0D000001");
        QCOMPARE(data.entries(dat::FileKind::Cell, dat::IdRange::of(LandblockId(1, 0))).size(), 3U);
        QCOMPARE(data.iteration(dat::FileKind::Cell), 982);
        QCOMPARE(data.iteration(dat::FileKind::Language), 994);
        PS_VERIFY_ERROR(data.read<dat::Setup>(room), "not the id of any Setup");
    }

    void looksInPortalAndThenInHighres() {
        const dat::GameData data(m_game);
        QVERIFY(data.locate(smallImage)->file == dat::FileKind::Portal);
        QCOMPARE(data.read<dat::RenderSurface>(sharpImage).width, 4U);
        QVERIFY(dat::sharpestImage(data, data.read<dat::SurfaceTexture>(DataId(0x05000001))) == sharpImage);
    }

    void withNoHighresFileTheSmallerImagesAreUsed() {
        QVERIFY(QFile::remove(m_game + "/client_highres.dat"));
        const dat::GameData data(m_game);
        QVERIFY(data.warnings().empty());
        QCOMPARE(data.iteration(dat::FileKind::Highres), 0);
        QVERIFY(dat::sharpestImage(data, data.read<dat::SurfaceTexture>(DataId(0x05000001))) == smallImage);
        QCOMPARE(dat::decodeImage(data, data.read<dat::RenderSurface>(smallImage)).pixel(0, 0), 0x80405060U);
        PS_VERIFY_ERROR(data.read<dat::RenderSurface>(sharpImage), "no highres file");
    }

    void aPartialCellFileSimplyLacksRecords() {
        dat::DataBuilder builder = sampleData();
        builder.addBytes(dat::FileKind::Cell, DataId(0x0200FFFF), {});
        builder.write(m_game);
        const dat::GameData data(m_game);
        QVERIFY(!data.find<dat::LandBlock>(DataId(0x0200FFFF)));
        QVERIFY(!data.contains<dat::LandBlock>(DataId(0x0300FFFF)));
        QVERIFY(data.landblocksWith(dat::RecordType::LandBlock) == std::vector{LandblockId(1, 0)});
        QVERIFY(dat::verify(data).failures.empty());
        PS_VERIFY_ERROR(data.read<dat::EnvCell>(DataId(0x03000100)), "client_cell_1.dat has no EnvCell 0x03000100");
    }

    void opensFromAFileOrAFolderAbove() {
        for (const QString& picked : {m_game + '/', m_game + "/client_cell_1.dat", at("Jeux vidéo"), at("")}) {
            QCOMPARE(dat::GameData(picked).folder(), m_game);
        }
        sampleData().write(at("Jeux vidéo/Copy"));
        PS_VERIFY_ERROR(dat::GameData(at("Jeux vidéo")), "several game folders");
    }

    void opensReadOnlyFilesInAnyLetterCase() {
        QDir folder(m_game);
        for (const QString& name : folder.entryList(QDir::Files)) {
            QVERIFY(QFile::setPermissions(folder.filePath(name), QFile::ReadOwner));
            QVERIFY(folder.rename(name, name.toUpper().replace("ENGLISH", "French")));
        }
        const dat::GameData data(m_game);
        QVERIFY(std::ranges::all_of(dat::allFileKinds, [&data](dat::FileKind kind) { return data.has(kind); }));
        QCOMPARE(data.describe(*data.locate(DataId(0x23000001))).name, "StringTable 0x23000001");
    }

    void saysWhatIsWrongWithAFolder() {
        PS_VERIFY_ERROR(dat::GameData(at("nowhere")), "does not exist");
        QVERIFY(QDir().mkpath(at("old")));
        PS_VERIFY_ERROR(dat::GameData(at("old")), "no game files");
        writeFile(at("old/Portal.dat"), "");
        PS_VERIFY_ERROR(dat::GameData(at("old")), "before Throne of Destiny");
        QVERIFY(!dat::GameData::findFolder(at("old")));
        QVERIFY(QFile::remove(m_game + "/client_cell_1.dat"));
        PS_VERIFY_ERROR(dat::GameData(m_game), "has no client_cell_1.dat");
        QVERIFY(QFile::copy(m_game + "/client_portal.dat", m_game + "/client_cell_1.dat"));
        PS_VERIFY_ERROR(dat::GameData(m_game), "is a portal file under the name of the cell file");
    }

    void aDamagedOptionalFileIsOnlyAWarning() {
        writeDatFile(m_game + "/client_highres.dat", Bytes(17));
        const dat::GameData data(m_game);
        QVERIFY(!data.has(dat::FileKind::Highres));
        QCOMPARE(data.warnings().size(), 1U);
    }

    void aBadRecordCostsOnlyThatRecord() {
        dat::DataBuilder builder = sampleData();
        for (std::uint32_t i = 2; i < 500; ++i) {
            builder.add(dat::Palette{DataId(0x04000000 + i), {i}});
        }
        builder.addBytes(dat::FileKind::Portal, DataId(0x04000100), {0, 1, 0, 4, 9, 0, 0, 0});
        builder.write(m_game);
        const dat::GameData data(m_game);
        PS_VERIFY_ERROR(data.find<dat::Palette>(DataId(0x04000100)),
                        "client_portal.dat, Palette 0x04000100: at offset 8");
        for (const unsigned threads : {1, 4}) {
            const dat::Verification result = dat::verify(data, threads);
            QCOMPARE(result.records, std::tuple_size_v<dat::AllRecords> + 498 + 4);
            QCOMPARE(result.failures.size(), 1U);
            QVERIFY(result.failures[0].id == DataId(0x04000100));
        }
    }

    void identityFollowsTheContentsAndNotThePlace() {
        dat::DataBuilder builder = sampleData();
        builder.write(at("same"));
        builder.add(dat::Palette{DataId(0x04000001), {1, 2, 3}});
        builder.write(at("other"));
        const dat::DataIdentity identity = dat::GameData(m_game).identity();
        QVERIFY(dat::GameData(at("same")).identity() == identity);
        QVERIFY(dat::GameData(at("other")).identity() != identity);
        QVERIFY(decodeLayout<dat::DataIdentity>(encodeLayout(identity)) == identity);
    }

    void aFileCutShortWhileOpenGivesAReadError() {
        dat::DataBuilder builder = sampleData();
        builder.add(dat::Wave{DataId(0x0A000002), {}, Bytes(300000)});
        builder.write(m_game);
        const dat::GameData data(m_game);
        const dat::Entry wave = *data.locate(DataId(0x0A000002));
        QVERIFY(!data.changedOnDisk());
        for (const qint64 size : {200000, 0}) {
            if (!QFile::resize(m_game + "/client_portal.dat", size)) {
                QSKIP("This system does not let a mapped file be shortened");
            }
            PS_VERIFY_ERROR(data.bytes(wave), "has changed since it was opened");
            PS_VERIFY_ERROR(data.read<dat::Palette>(DataId(0x04000001)), "has changed since it was opened");
            QVERIFY(!dat::verify(data, 3).failures.empty());
        }
        QVERIFY(data.changedOnDisk());
        QCOMPARE(data.read<dat::EnvCell>(room).statics.size(), 1U);
    }

    void aFileRewrittenWhileOpenDoesNotPassOffAnotherRecord() {
        const dat::GameData data(m_game);
        const dat::Entry entry = *data.entry(dat::FileKind::Cell, room);
        auto other = data.read<dat::EnvCell>(room);
        other.id = DataId(0x00010100);
        dat::DataBuilder builder = sampleData();
        builder.add(other);
        builder.write(at("edited"));
        QFile file(m_game + "/client_cell_1.dat");
        const Bytes edited = readFile(at("edited/client_cell_1.dat"));
        QVERIFY(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        QCOMPARE(file.write(reinterpret_cast<const char*>(edited.data()), std::ssize(edited)), std::ssize(edited));
        PS_VERIFY_ERROR(data.readInto(entry, other), "another record is in its place");
    }
};
PS_TEST_SUITE(GameDataTest)

} // namespace ps::test

#include "GameDataTest.moc"
