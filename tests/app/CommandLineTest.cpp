#include "core/base/Files.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalSocket>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace ps::test {

/// Runs the real program, as a pipeline would.
class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = -1;
        QByteArray output;
        QString errors;

        QJsonObject lastRow() const { return QJsonDocument::fromJson(output.trimmed().split('\n').last()).object(); }
    };

    QTemporaryDir m_folder;

    static Outcome run(const QStringList& arguments, const QByteArray& input = {}) {
        QProcess program;
        program.start(qEnvironmentVariable("PORTALSCOPE_PROGRAM"),
                      arguments + QStringList{"--data", demoData()->folder()});
        program.write(input);
        program.closeWriteChannel();
        if (!program.waitForFinished(120'000) || program.exitStatus() != QProcess::NormalExit) {
            return {};
        }
        return {program.exitCode(), program.readAllStandardOutput(), program.readAllStandardError()};
    }

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("PORTALSCOPE_PROGRAM")) {
            QSKIP("PORTALSCOPE_PROGRAM does not name the program");
        }
    }

    void scriptsRunHoweverTheyWereSaved_data() {
        QTest::addColumn<QByteArray>("script");
        const QString text = "# to town\r\n\tTELEPORT\t@teleloc a9b40022, 108, 36, 20\r\n\r\nwait # for it\r\nwhere";
        const auto encoded = [&](QStringEncoder::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
        };
        QTest::newRow("CRLF and tabs") << text.toUtf8();
        QTest::newRow("UTF-8 with a mark") << encoded(QStringEncoder::Utf8);
        QTest::newRow("UTF-16LE") << encoded(QStringEncoder::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(QStringEncoder::Utf16BE);
    }

    void scriptsRunHoweverTheyWereSaved() {
        QFETCH(const QByteArray, script);
        const Outcome outcome = run({"script", "-", "--json"}, script);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QCOMPARE(outcome.lastRow()["cell"].toString(), "0xA9B40022");
    }

    void aBadLineIsStatus2AndAFailedExpectationStatus1() {
        const Outcome bad = run({"script", "-", "--json"}, "where\n\nmove north\n");
        QVERIFY(bad.status == 2 && bad.errors.contains("line 3: expected: move") && bad.output.isEmpty());
        const Outcome failed = run({"script", "-"}, "expect cell 0x8C040100\n");
        QVERIFY(failed.status == 1 && failed.errors.contains("the player is in 0x8C0401AD"));
    }

    void aRecordingExportsATraceAndAReportButNeverOverItself() {
        const QString recording = m_folder.filePath("exported.psrec");
        const QString output = m_folder.filePath("exported.out");
        QCOMPARE(run({"script", "-", "--record", recording}, "teleport 0xA9B40022\nwait\n").status, 0);
        QCOMPARE(run({"capture", "trace", recording, "-o", output, "--json"}).lastRow()["teleports"].toInt(), 2);
        QCOMPARE(run({"capture", "report", recording, "--teleport", "1", "--note", "a < b", "-o", output}).status, 0);
        const Bytes page = readFile(output);
        const std::string html(page.begin(), page.end());
        QVERIFY(html.find("Teleport 1 (login): completed") != std::string::npos &&
                html.find("a &lt; b") != std::string::npos);
        QVERIFY(run({"capture", "trace", recording, "-o", recording}).errors.contains("which this run reads"));
    }

    void anOpenPipeIsAnsweredLineByLine() {
        QProcess program;
        program.start(qEnvironmentVariable("PORTALSCOPE_PROGRAM"),
                      {"script", "-", "--json", "--data", demoData()->folder()});
        const auto positionAfter = [&program](const QByteArray& lines) {
            program.write(lines + "where\n");
            while (program.canReadLine() || program.waitForReadyRead(60'000)) {
                const QByteArray line = program.canReadLine() ? program.readLine() : QByteArray();
                if (QJsonObject row = QJsonDocument::fromJson(line).object(); row.value("event") == "position") {
                    return row;
                }
            }
            return QJsonObject();
        };
        const QJsonObject first = positionAfter("");
        const QJsonObject second = positionAfter("teleport 0xA9B40022\nwait\n");
        QCOMPARE(first["cell"].toString(), "0x8C0401AD");
        QCOMPARE(second["cell"].toString(), "0xA9B40022");
        QVERIFY(second["number"].toInt() > first["number"].toInt());
        QVERIFY(second["time"].toDouble() > first["time"].toDouble());
        program.write("move north\n");
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(program.exitCode(), 2);
        QVERIFY(program.readAllStandardError().contains("line 5: expected: move"));
    }

    void withAControlSocketAScriptStaysUpUntilQuit() {
        QProcess program;
        program.start(qEnvironmentVariable("PORTALSCOPE_PROGRAM"),
                      {"script", "--json", "--control", m_folder.filePath("control"), "--data", demoData()->folder()});
        QVERIFY(program.waitForReadyRead(60'000));
        const QString path = QJsonDocument::fromJson(program.readLine())["path"].toString();
        QLocalSocket link;
        link.connectToServer(path);
        link.write("fly\nwait\nteleport 0xA9B40022\nwait\nwhere\nquit\n");
        QVERIFY(link.waitForDisconnected(60'000));
        const QByteArray rows = link.readAll();
        QCOMPARE(rows.count(R"("status":"failed")"), 1);
        QVERIFY(rows.contains(R"({"cell":"0xA9B40022","event":"position")") && rows.contains(R"("line":6)"));
        QVERIFY(program.waitForFinished(60'000));
        QCOMPARE(program.exitCode(), 0);
        QVERIFY(!QFileInfo::exists(path));
        QCOMPARE(run({"script"}).status, 2);
    }

    void chatCannotSteerTheTerminal() {
        const Outcome outcome = run({"script", "-"}, "say \x1B[2Jgone\a\n");
        QVERIFY(outcome.output.contains("[2Jgone"));
        QVERIFY(!outcome.output.contains('\x1B') && !outcome.output.contains('\a'));
    }

    void aRecordedScriptReplaysToItsLastPosition() {
        const QString file = m_folder.filePath("é trip.psrec");
        const Outcome played = run({"script", "-", "--json", "--record", file}, "die\nwait\nmove 10 4 20 3\nwhere\n");
        QCOMPARE(played.lastRow()["event"].toString(), "position");
        QCOMPARE(run({"replay", file, "--json"}).lastRow(), played.lastRow());
    }

    void anAuditOfNoLocationsIsRefused() {
        const QString file = m_folder.filePath("nowhere.txt");
        for (const char* const text : {"", "# none yet\n\n"}) {
            writeFile(file, text);
            const Outcome outcome = run({"audit", "--locations", file});
            QVERIFY(outcome.status == 2 && outcome.output.isEmpty());
            QVERIFY2(outcome.errors.contains("nowhere.txt holds no location"), qPrintable(outcome.errors));
        }
        const Outcome named = run({"audit", "8c04", "--locations", file});
        QVERIFY(named.status == 0 && named.errors.contains("only the landblocks"));
    }

    void anOutputSparesInputsAndOtherOutputs() {
        const QString script = m_folder.filePath("trip.txt");
        const QString report = m_folder.filePath("report");
        writeFile(script, "where");
        const auto refused = [](const QStringList& arguments, const char* cause) {
            const Outcome outcome = run(arguments);
            return outcome.status == 2 && outcome.errors.contains(cause) && outcome.output.isEmpty();
        };
        QVERIFY(refused({"script", script, "--record", m_folder.filePath("./trip.txt")}, "which this run reads"));
        QVERIFY(refused({"audit", "--baseline", script, "--junit", script}, "which this run reads"));
        QVERIFY(refused({"audit", "--html", report, "--junit", report}, "both name"));
        QCOMPARE(readFile(script).size(), 5U);
        QCOMPARE(run({"audit", "8c04", "--write-baseline", report}).status, 0);
        QCOMPARE(run({"audit", "8c04", "--baseline", report, "--write-baseline", report}).status, 0);
    }

    void anInterruptedScriptKeepsItsRecording() {
#ifdef Q_OS_WIN
        QSKIP("QProcess cannot interrupt a console program");
#endif
        const QString file = m_folder.filePath("interrupted.psrec");
        QProcess program;
        program.start(qEnvironmentVariable("PORTALSCOPE_PROGRAM"),
                      {"script", "-", "--record", file, "--data", demoData()->folder()});
        program.write("teleport 0xA9B40022\nwait\n" + QByteArray("where\n").repeated(200) +
                      QByteArray("wait 1000000\n").repeated(100));
        program.closeWriteChannel();
        QByteArray printed;
        while (printed.count("0xA9B40022") < 50 && program.waitForReadyRead(120'000)) {
            printed += program.readAll();
        }
        program.terminate();
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.exitStatus(), QProcess::CrashExit); // by the signal, as its shell expects
        QCOMPARE(run({"replay", file, "--json"}).lastRow()["cell"].toString(), "0xA9B40022");
    }

    void aShotAfterNoUsableTimeIsRefused() {
        for (const QString seconds : {"soon", "-1", "nan", "inf", "1e9", "1,5"}) {
            const Outcome outcome = run({"shot", "0xA9B40022", "--after", seconds, "-o", m_folder.filePath("a.png")});
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.errors.contains("--after expects seconds"), qPrintable(outcome.errors));
        }
    }

    void aFileThatIsNoReplayIsNamed() {
        const Outcome outcome = run({"replay", demoData()->path(dat::FileKind::Cell)});
        QVERIFY2(outcome.status == 2 && outcome.errors.contains("client_cell_1.dat"), qPrintable(outcome.errors));
    }
};

PS_TEST_SUITE(CommandLineTest)

} // namespace ps::test

#include "CommandLineTest.moc"
