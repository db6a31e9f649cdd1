#include "core/base/Files.h"
#include "core/demo/DemoWorld.h"
#include "core/demo/kit/Land.h"
#include "core/demo/kit/RecordFactory.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

#include <QDir>
#include <QTemporaryDir>

#include <atomic>
#include <future>

namespace ps::test {

class DemoFolderTest : public QObject {
    Q_OBJECT

    QByteArray m_usualCache;
    QString m_original;

    void copyDemoTo(const QString& folder) const {
        QVERIFY(QDir().mkpath(folder));
        for (const QFileInfo& file : QDir(m_original).entryInfoList(QDir::Files)) {
            QVERIFY(QFile::copy(file.filePath(), folder + '/' + file.fileName()));
        }
    }

private slots:
    void initTestCase() {
        m_usualCache = qgetenv("PORTALSCOPE_CACHE");
        m_original = demoData()->folder();
    }
    void cleanup() { qputenv("PORTALSCOPE_CACHE", m_usualCache); }

    void damagedCacheIsMadeAgainOnceAndTheSameAlthoughTwoAsk() {
        const QTemporaryDir cache;
        qputenv("PORTALSCOPE_CACHE", cache.path().toLocal8Bit());
        const QString folder = cache.filePath(QDir(m_original).dirName());
        copyDemoTo(folder);
        QVERIFY(QFile::resize(folder + "/client_cell_1.dat", 5000));

        std::atomic<int> generated = 0;
        const auto ask = [&] {
            return demo::demoWorldFolder([&](float done, std::string_view) { generated += done == 1 ? 1 : 0; });
        };
        std::future<QString> rival = std::async(std::launch::async, ask);
        QCOMPARE(ask(), folder);
        QCOMPARE(rival.get(), folder);
        QCOMPARE(ask(), folder);
        QCOMPARE(generated.load(), 1);
        for (const char* const name : {"/client_cell_1.dat", "/client_portal.dat"}) {
            QVERIFY(readFile(folder + name) == readFile(m_original + name));
        }
        QCOMPARE(QDir(cache.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    }

    void cacheThatCannotBeMadeNamesTheRemedy() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "not a folder");
        qputenv("PORTALSCOPE_CACHE", folder.filePath("file/cache").toLocal8Bit());
        PS_VERIFY_ERROR(demo::demoWorldFolder(), "set PORTALSCOPE_CACHE");
    }

    void otherDataIsNotTheDemoAndIsNeverReplaced() {
        const QTemporaryDir folder;
        demo::RecordFactory factory;
        factory.add(demo::plainRegion(factory));
        factory.data().write(folder.path());
        const Bytes before = readFile(folder.filePath("client_portal.dat"));
        QVERIFY(!demo::isDemoWorld(dat::GameData(folder.path())));
        PS_VERIFY_ERROR(demo::writeDemoWorld(folder.path()), "is not the demo world's");
        QVERIFY(readFile(folder.filePath("client_portal.dat")) == before);
    }

    void editedDemoIsNeverReplaced() {
        const QTemporaryDir folder;
        copyDemoTo(folder.path());
        Bytes edited = readFile(folder.filePath("client_cell_1.dat"));
        edited.back() ^= 1;
        writeDatFile(folder.filePath("client_cell_1.dat"), edited);
        PS_VERIFY_ERROR(demo::writeDemoWorld(folder.path()), "client_cell_1.dat");
        QVERIFY(readFile(folder.filePath("client_cell_1.dat")) == edited);
    }

    void whatAFailedWriteLeftIsStillTheDemos() {
        const QTemporaryDir folder;
        QDir target(folder.path());
        QVERIFY(target.mkdir("client_portal.dat")); // stops it halfway, as a full disk does
        PS_VERIFY_ERROR(demo::writeDemoWorld(folder.path()), "cannot write");
        QVERIFY(target.rmdir("client_portal.dat") && target.exists("client_cell_1.dat"));
        demo::writeDemoWorld(folder.path());
        QVERIFY(demo::isDemoWorld(dat::GameData(folder.path())));
    }

    void uneditedDemoIsReplaced() {
        const QTemporaryDir folder;
        copyDemoTo(folder.path());
        QVERIFY(QFile::remove(folder.filePath("client_cell_1.dat")));
        std::vector<float> progress;
        demo::writeDemoWorld(folder.path(), [&](float done, std::string_view) { progress.push_back(done); });
        QVERIFY(demo::isDemoWorld(dat::GameData(folder.path())));
        QVERIFY(progress.size() > 2 && std::ranges::is_sorted(progress) && progress.back() == 1);
    }
};

PS_TEST_SUITE(DemoFolderTest)

} // namespace ps::test

#include "DemoFolderTest.moc"
