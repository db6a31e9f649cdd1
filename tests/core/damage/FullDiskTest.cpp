#include "core/base/Files.h"
#include "core/dat/DatWriter.h"
#include "core/net/capture/Capture.h"
#include "core/session/Journal.h"
#include "core/session/Recording.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace ps::test {
namespace {

/// What `action` throws while no file can grow beyond 16 bytes.
template <class Action>
QString errorOnAFullDisk(const Action& action) {
#ifdef Q_OS_UNIX
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{16, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const auto restore = qScopeGuard([&] {
        setrlimit(RLIMIT_FSIZE, &usual);
        static_cast<void>(std::signal(SIGXFSZ, handler));
    });
#endif
    return errorFrom(action);
}

} // namespace

/// Settings, baselines, reports, pictures and exports all go through writeFile().
class FullDiskTest : public QObject {
    Q_OBJECT

    template <class Write>
    static void verifyEarlierFileSurvives(const QString& name, const Write& write) {
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        const Bytes earlier(100, 'e');
        writeFile(path, earlier);
        QVERIFY(errorOnAFullDisk([&] { write(path); }).contains("cannot write " + path));
        QCOMPARE(readFile(path), earlier);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{name});
    }

private slots:
    void initTestCase() {
#ifndef Q_OS_UNIX
        QSKIP("This system has no limit on the size of files");
#endif
    }

    void aFileThatFitsTheWriteBufferAndOneThatDoesNot() {
        for (const std::size_t size : {200, 200'000}) {
            verifyEarlierFileSurvives("settings.json", [&](const QString& path) { writeFile(path, Bytes(size)); });
        }
    }

    void aRecording() {
        const session::Journal journal(demoAssets());
        verifyEarlierFileSurvives("visit.psrec", [&](const QString& path) { saveRecording(path, journal, {}); });
    }

    void aCapture() {
        verifyEarlierFileSurvives("visit.pcap", [](const QString& path) { net::writeCapture(path, {}); });
    }

    void aDatFile() {
        verifyEarlierFileSurvives("client_portal.dat",
                                  [](const QString& path) { dat::DataBuilder().write(QFileInfo(path).path()); });
    }

    void aSessionWhoseHistoryCannotSpillPlaysOnAndSavesNoPartialRecording() {
        Scripted play(nullptr, {.viewDistance = {1, 1}, .historyLimit = 1});
        QString failure;
        errorOnAFullDisk([&] { failure = play.run("wait 3500"); });
        QCOMPARE(failure, "");
        const QTemporaryDir folder;
        PS_VERIFY_ERROR(saveRecording(folder.filePath("visit.psrec"), play.session.journal(), {}), "were lost");
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};
PS_TEST_SUITE(FullDiskTest)

} // namespace ps::test

#include "FullDiskTest.moc"
