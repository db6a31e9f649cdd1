#include "core/dat/container/InstalledGame.h"

#include "core/dat/DatWriter.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Textures.h"
#include "tests/support/TestSuite.h"

#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace ps::test {

class InstalledGameTest : public QObject {
    Q_OBJECT

    static constexpr DataId palette{0x04000001};

    static QString install(const QString& folder) {
        dat::DataBuilder builder;
        builder.add(dat::Palette{palette, {0xFF102030}});
        builder.write(folder);
        return folder;
    }

private slots:
    void theUsualFoldersAreFoundIfTheyHoldTheGame() {
        const QTemporaryDir drive;
        const QString old = install(drive.filePath("Program Files (x86)/Microsoft Games/Asheron's Call"));
        const QString usual = install(drive.filePath("Turbine/Asheron's Call"));
        install(drive.filePath("Elsewhere/Asheron's Call"));
        QVERIFY(QFile::remove(install(drive.filePath("Games/Asheron's Call")) + "/client_cell_1.dat"));
        QCOMPARE(dat::gameFoldersOn(drive.path()), (QStringList{usual, old}));
    }

    void aFolderMayHaveSpacesAndAccents() {
        const QTemporaryDir scratch;
        const dat::GameData data(install(scratch.filePath("Jeux de Zoë/Ασεροn 呼び声")));
        QVERIFY(data.find<dat::Palette>(palette));
    }

    void theGameUnderWineIsFound() {
#ifdef Q_OS_WIN
        QSKIP("Windows has drives of its own");
#endif
        const QTemporaryDir prefix;
        qputenv("WINEPREFIX", QFile::encodeName(prefix.path()));
        QVERIFY(dat::installedGameFolders().isEmpty());
        const QString folder = install(prefix.filePath("drive_c/Turbine/Asheron's Call"));
        QCOMPARE(dat::installedGameFolders(), QStringList{folder});
    }

    /// The game opens its files to read and write, and shares them for reading.
    void theGameAndPortalscopeOpenTheFilesInEitherOrder() {
#ifdef Q_OS_WIN
        const QTemporaryDir scratch;
        const QString folder = install(scratch.path());
        const auto openAsTheGame = [path = (folder + "/client_portal.dat").toStdWString()] {
            return CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0,
                               nullptr);
        };
        const HANDLE before = openAsTheGame();
        QVERIFY(before != INVALID_HANDLE_VALUE);
        const dat::GameData data(folder);
        QVERIFY(data.find<dat::Palette>(palette));
        CloseHandle(before);

        const HANDLE after = openAsTheGame();
        QVERIFY(after != INVALID_HANDLE_VALUE);
        QVERIFY(data.find<dat::Palette>(palette));
        CloseHandle(after);
#else
        QSKIP("Only Windows lets one program keep another from a file");
#endif
    }
};
PS_TEST_SUITE(InstalledGameTest)

} // namespace ps::test

#include "InstalledGameTest.moc"
