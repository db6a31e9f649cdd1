#include "core/control/ControlSocket.h"

#include "core/base/Files.h"
#include "core/control/ControlClient.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <QJsonDocument>
#include <QLocalSocket>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <filesystem>

namespace ps::test {

class ControlSocketTest : public QObject {
    Q_OBJECT

    struct Rig {
        Rig() {
            play.run("wait");
            socket.attach(play.session, play.console);
        }

        QTemporaryDir folder;
        Scripted play;
        control::ControlSocket socket{folder.filePath("control")};
    };

    /// Another program.
    struct Peer {
        explicit Peer(Rig& served) : rig(served) { link.connectToServer(rig.socket.path()); }

        /// The next row of that kind. Simulated time passes for the commands that wait.
        QJsonObject next(const QString& event) {
            QJsonObject row;
            const bool found = QTest::qWaitFor(
                [&] {
                    rig.play.session.runUntil([this] { return !rig.play.console.busy(); });
                    while (link.canReadLine() && row.value("event") != event) {
                        const QByteArray line = link.readLine();
                        all += line;
                        row = QJsonDocument::fromJson(line).object();
                    }
                    return row.value("event") == event;
                },
                60'000);
            return found ? row : QJsonObject();
        }

        /// "done: what it printed".
        QString ask(const QByteArray& line) {
            link.write(line + '\n');
            const QJsonObject answer = next("answer");
            return answer["status"].toString() + ": " + answer["text"].toString();
        }

        Rig& rig;
        QLocalSocket link;
        QByteArray all;
    };

private slots:
    void eachLineIsAnsweredInOrderAndAllHearTheEvents() {
        Rig rig;
        Peer driver(rig);
        Peer watcher(rig);
        QCOMPARE(watcher.next("hello")["protocol"].toInt(), 1);
        driver.link.write("teleport 0xA9B40022\r\nwait\nexpect cell 0x8C040100\n\nwhere\n");
        QStringList statuses;
        for (int line = 1; line <= 4; ++line) {
            const QJsonObject answer = driver.next("answer");
            QCOMPARE(answer["line"].toInt(), line);
            statuses << answer["status"].toString();
        }
        QCOMPARE(statuses.join(' '), "done done failed done");
        QVERIFY(driver.all.indexOf("acknowledged") < driver.all.indexOf(R"("line":2)"));
        QCOMPARE(driver.next("position")["cell"].toString(), "0xA9B40022");
        const QJsonObject placed = watcher.next("player-placed");
        QVERIFY(placed["cell"] == "0xA9B40022" && placed["number"].toInt() > 0 && placed.contains("time"));
        QVERIFY(watcher.ask("where").startsWith("done: 0xA9B40022"));
        QCOMPARE(watcher.all.count("answer"), 1);
    }

    void aPauseAnswersTheLineThatItHoldsUp() {
        Rig rig;
        Peer peer(rig);
        QVERIFY(peer.ask("break stage placed").startsWith("done"));
        QCOMPARE(peer.ask("teleport 0xA9B40022"), "done: ");
        QCOMPARE(peer.ask("wait"), "paused: Breakpoint: stage placed");
        QCOMPARE(peer.ask("step stage"), "done: ");
        QVERIFY(rig.play.session.paused() && rig.play.state().playing());
    }

    void badLinesAreRefusedAndTheNextIsRun() {
        Rig rig;
        Peer peer(rig);
        QVERIFY(peer.ask(QByteArray(5'000'000, 'x')).startsWith("failed: the line is longer than 64"));
        QCOMPARE(peer.ask("say caf\xE9"), "failed: the line is not UTF-8");
        QVERIFY(peer.ask("fly").startsWith("failed: there is no command 'fly'"));
        QCOMPARE(peer.ask("expect grounded"), "done: ");
    }

    void wholeLinesOutliveTheirClientAndHalfALineDoesNot() {
        Rig rig;
        Peer leaver(rig);
        leaver.link.write("say first\nsay second\nsay half");
        leaver.link.flush();
        leaver.link.close();
        Peer watcher(rig);
        QVERIFY(watcher.next("chat")["text"].toString().contains("first"));
        QVERIFY(watcher.next("chat")["text"].toString().contains("second"));
        QTRY_COMPARE(rig.socket.clientCount(), 1U);
        QVERIFY(!rig.play.hasHeard("half"));
    }

    void aClientThatNeverReadsIsDropped() {
        Rig rig;
        QSignalSpy warned(&rig.socket, &control::ControlSocket::warned);
        Peer deaf(rig);
        deaf.link.setReadBufferSize(1);
        const QByteArray line = QByteArray(60'000, 'x') + '\n'; // the answer quotes it
        deaf.link.write(line.repeated(2 * control::ControlClient::mostUnread / line.size()));
        QTRY_COMPARE_WITH_TIMEOUT(warned.count(), 1, 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(rig.socket.clientCount(), 0U, 60'000);
        QCOMPARE(Peer(rig).ask("expect grounded"), "done: ");
    }

    void oneClientTooManyIsToldSo() {
        Rig rig;
        std::vector<std::unique_ptr<Peer>> peers;
        while (peers.size() < control::ControlSocket::mostClients) {
            QVERIFY(!peers.emplace_back(std::make_unique<Peer>(rig))->next("hello").isEmpty());
        }
        QVERIFY(Peer(rig).next("refused")["text"].toString().contains("16 clients"));
    }

    void noPasswordIsPassedOn() {
        Rig rig;
        QSignalSpy given(&rig.socket, &control::ControlSocket::commandGiven);
        Peer peer(rig);
        for (const char* line :
             {"@passwd secret1 secret2", "say try @passwd secret3", "expect heard @passwd secret4", "state"}) {
            peer.ask(line);
            QVERIFY(!given.last().first().toString().contains("secret"));
        }
        QVERIFY(peer.all.contains("try @passwd *"));
        QVERIFY(!peer.all.contains("secret"));
    }

    void onlyAStaleSocketIsReplaced() {
#ifdef Q_OS_WIN
        QSKIP("a named pipe is no file");
#endif
        const QTemporaryDir folder;
        const QString path = folder.filePath("control");
        const QString stale = folder.filePath("stale");
        {
            const control::ControlSocket live(path);
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::WriteGroup | QFile::WriteOther));
            PS_VERIFY_ERROR(control::ControlSocket(path), "another program is using it");
            std::filesystem::create_hard_link(path.toStdString(), stale.toStdString());
        }
        QVERIFY(!QFileInfo::exists(path) && QFileInfo::exists(stale));
        QCOMPARE(control::ControlSocket(stale).path(), stale);

        writeFile(path, "notes");
        PS_VERIFY_ERROR(control::ControlSocket(path), "no socket");
        QCOMPARE(readFile(path).size(), 5U);
        PS_VERIFY_ERROR(control::ControlSocket(folder.filePath("no/where")), "does not exist");
        PS_VERIFY_ERROR(control::ControlSocket(folder.filePath(QString(200, 'x'))), "at most");
    }
};

PS_TEST_SUITE(ControlSocketTest)

} // namespace ps::test

#include "ControlSocketTest.moc"
