#include "core/base/Files.h"
#include "core/dat/DatWriter.h"
#include "core/dat/GameData.h"
#include "tests/support/TestSuite.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace ps::test {

/// A slip in a file name costs nothing, and never goes unnoticed.
class SparedFilesTest : public QObject {
    Q_OBJECT

    QString at(const QString& name) const { return m_folder->filePath(name); }
    std::filesystem::path pathAt(const QString& name) const { return at(name).toStdU16String(); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() {
        m_folder.emplace();
        dat::DataBuilder().write(m_folder->path());
    }

    void aDatFileIsNotReplacedUnderAnyName() {
        const Bytes before = readFile(at("client_portal.dat"));
        QVERIFY(QFile::copy(at("client_portal.dat"), at("backup.png")));
        std::filesystem::create_hard_link(pathAt("client_portal.dat"), pathAt("hard"));
        QStringList names{"client_portal.dat", "backup.png", "hard"};
#ifndef Q_OS_WIN // where only an administrator may make symbolic links
        std::filesystem::create_symlink("hard", pathAt("soft"));
        names << "soft";
#endif
        for (const QString& name : names) {
            PS_VERIFY_ERROR(writeFile(at(name), "report"), "is a DAT file");
            QVERIFY(readFile(at(name)) == before);
        }
        writeDatFile(at("client_cell_1.dat"), Bytes(500));
        PS_VERIFY_ERROR(writeFile(at("client_cell_1.dat"), "report"), "is a DAT file");

        writeFile(at("record.dat"), Bytes(500));
        writeFile(at("record.dat"), Bytes(1));
        QCOMPARE(readFile(at("record.dat")).size(), 1U);
    }

    void whatCannotBeWrittenIsKnownBeforehand() {
        PS_VERIFY_ERROR(checkWritable(m_folder->path()), "it is a folder");
        PS_VERIFY_ERROR(checkWritable(at("gone/report.html")), "there is no folder");
    }

    void oneFileIsKnownByAllItsNames() {
        writeFile(at("trip.txt"), "where");
        std::filesystem::create_hard_link(pathAt("trip.txt"), pathAt("hard"));
        QVERIFY(overwrites(at("hard"), at("trip.txt")));
        QVERIFY(!overwrites(at("new.html"), at("new.xml")));
#ifdef Q_OS_WIN
        QVERIFY(overwrites(at("TRIP.TXT"), at("trip.txt")));
        QVERIFY(overwrites(at("NEW.XML"), at("new.xml")));
#else
        std::filesystem::create_directory_symlink(".", pathAt("here"));
        std::filesystem::create_symlink("new.xml", pathAt("dangling"));
        QVERIFY(overwrites(at("here/new.xml"), at("new.xml")));
        QVERIFY(overwrites(at("dangling"), at("new.xml")));
#endif
    }

    void aFifoIsWrittenToAndStays() {
#ifdef Q_OS_UNIX
        const QByteArray path = QFile::encodeName(at("fifo"));
        QCOMPARE(mkfifo(path.constData(), 0600), 0);
        const int reader = open(path.constData(), O_RDONLY | O_NONBLOCK);
        const auto closer = qScopeGuard([reader] { close(reader); });
        writeFile(at("fifo"), "report");
        QByteArray got(6, 0);
        QCOMPARE(read(reader, got.data(), got.size()), 6);
        QCOMPARE(got, "report");
        PS_VERIFY_ERROR(writeDatFile(at("fifo"), {}), "not an ordinary file");
        QVERIFY(std::filesystem::is_fifo(pathAt("fifo")));
#else
        QSKIP("This system has no FIFOs");
#endif
    }

    void theDatFileThatIsNamedIsUsed() {
        for (const char* const name : {"client_cell_1 (1).dat", "edited.bak"}) {
            QVERIFY(QFile::copy(at("client_cell_1.dat"), at(name)));
            const dat::GameData data(at(name));
            QCOMPARE(data.path(dat::FileKind::Cell), at(name));
            QCOMPARE(data.path(dat::FileKind::Portal), at("client_portal.dat"));
            QVERIFY(data.warnings().empty());
        }
        writeFile(at("other.dat"), Bytes(500));
        PS_VERIFY_ERROR(dat::GameData(at("other.dat")), "is not a DAT file");
    }

    void aFolderSaysWhichOfSeveralItTook() {
        const auto notice = [this] { return QString::fromStdString(dat::GameData(m_folder->path()).warnings().at(0)); };
        QVERIFY(QFile::copy(at("client_cell_1.dat"), at("client_cell_1 (1).dat")));
        QVERIFY(notice().startsWith("Using client_cell_1.dat as the cell file, not client_cell_1 (1).dat"));
        QVERIFY(QFile::rename(at("client_cell_1.dat"), at("Copy of client_cell_1.dat")));
        PS_VERIFY_ERROR(dat::GameData(m_folder->path()), "Name the one to use");
        QVERIFY(QFile::remove(at("Copy of client_cell_1.dat")));
        QCOMPARE(notice(), "Using client_cell_1 (1).dat as the cell file");
    }
};
PS_TEST_SUITE(SparedFilesTest)

} // namespace ps::test

#include "SparedFilesTest.moc"
