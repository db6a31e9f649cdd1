#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"
#include "tests/views/WindowFixture.h"
#include "views/panels/control/RemoteControl.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalSocket>
#include <QPlainTextEdit>
#include <QTimer>

#include <algorithm>

namespace ps::test {

/// The console's commands that need the window, typed and through the socket.
class ConsoleHostTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// "done: what it printed". Simulated time stands still.
    static QString ask(QLocalSocket& link, const QString& line) {
        link.write(line.toUtf8() + '\n');
        QJsonObject row;
        const auto answered = [&] {
            while (link.canReadLine() && row.value("event") != "answer") {
                row = QJsonDocument::fromJson(link.readLine()).object();
            }
            return row.value("event") == "answer";
        };
        return QTest::qWaitFor(answered, 120'000) ? row["status"].toString() + ": " + row["text"].toString() : "";
    }

private slots:
    void theSocketSavesOpensAndTakesPictures() {
        WindowFixture fixture;
        QAction* toggle = fixture.bench().actions().find("tools.control");
        QVERIFY(!toggle->isChecked());
        const QString path = fixture.window().findChild<panels::RemoteControl*>()->listen(m_folder.filePath("control"));
        QVERIFY(toggle->isChecked());
        QLocalSocket link;
        link.connectToServer(path);

        const QString recording = m_folder.filePath("login.psrec");
        const QString picture = m_folder.filePath("login.png");
        QVERIFY(ask(link, "save " + recording).startsWith("done: Saved"));
        writeFile(m_folder.filePath("look.txt"), fmt::format("open login.psrec\nwait\nshot {}\nwhere", picture));
        const QString looked = ask(link, "run " + m_folder.filePath("look.txt"));
        QVERIFY2(looked.startsWith("done") && looked.contains("0x8C0401AD"), qPrintable(looked));
        QCOMPARE(fixture.bench().replayPath(), recording);
        QVERIFY(QImage(picture).width() > 100);
        QVERIFY(ask(link, "save " + recording).contains("this session reads it"));
        QVERIFY(ask(link, "open " + picture).startsWith("failed"));
        QCOMPARE(fixture.bench().replayPath(), recording);
        QCOMPARE(ask(link, "open " + demoData()->folder()), "done: ");
        QVERIFY(fixture.state().playing() && fixture.bench().replayPath().isEmpty());

        toggle->trigger();
        QVERIFY(!QFileInfo::exists(path));
    }

    void theFileMenuSavesTheSessionAsAScript() {
        WindowFixture fixture;
        fixture.typeCommand("move 0 1 10");
        QVERIFY(fixture.runTicks(15));
        fixture.bench().settings().setValue("saveFolder", m_folder.path());
        QTimer accepter;
        connect(&accepter, &QTimer::timeout, [] {
            if (auto* const dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                dialog->accept();
            }
        });
        accepter.start(10);
        fixture.trigger("file.script");
        accepter.stop();
        const QString path = m_folder.filePath("regression.txt");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(path), 120'000);
        QVERIFY(std::ranges::count(textLines(readFile(path)), "move 0 1 10") == 1);
    }

    void aReplaysConsoleFollowsThePlayhead() {
        WindowFixture fixture;
        QVERIFY(fixture.runTicks(3));
        const client::EventNumber before = fixture.state().event;
        fixture.typeCommand("say marco");
        QVERIFY(fixture.runTicks(3));
        fixture.typeCommand("save " + m_folder.filePath("talk.psrec"));
        fixture.bench().openReplay(m_folder.filePath("talk.psrec"));
        const auto timesHeard = [&fixture] {
            return fixture.panel("console").findChild<QPlainTextEdit*>()->toPlainText().count("You say, \"marco");
        };
        QTRY_VERIFY_WITH_TIMEOUT(fixture.session().fullyRead() && fixture.session().paused(), 120'000);
        QCOMPARE(timesHeard(), 2); // one is of the session before
        fixture.session().seek(before);
        QCOMPARE(timesHeard(), 1);
        fixture.session().seek(fixture.session().present().event);
        QCOMPARE(timesHeard(), 2);
    }
};

PS_TEST_SUITE(ConsoleHostTest)

} // namespace ps::test

#include "ConsoleHostTest.moc"
