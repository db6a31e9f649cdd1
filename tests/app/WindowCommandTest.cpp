#include "tests/support/TestSuite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace ps::test {

class WindowCommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsEmpty("PORTALSCOPE_PROGRAM")) {
            QSKIP("PORTALSCOPE_PROGRAM does not name the program");
        }
    }

    void refusesWithAMessage_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        const QString gone = m_home.filePath("gone");
        QTest::newRow("missing folder") << QStringList{"--data", gone} << gone;
        QTest::newRow("folder without data") << QStringList{"--data", m_home.path()} << "client_portal.dat";
        QTest::newRow("missing file") << QStringList{gone} << "neither a command nor a file";
        QTest::newRow("folder as file") << QStringList{m_home.path()} << "--data";
        QTest::newRow("bad location") << QStringList{"--at", "0x8C0401AD [1 2"} << "expected";
        QTest::newRow("no account") << QStringList{"--connect", "127.0.0.1"} << "--account";
        QTest::newRow("no server") << QStringList{"--account", "tamsin"} << "--connect";
    }
    void refusesWithAMessage() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        expectRefusal(arguments, QProcessEnvironment::systemEnvironment(), message);
    }

    void explainsThatThereIsNoDisplay() {
        if (qEnvironmentVariableIsEmpty("DISPLAY")) {
            QSKIP("only an X display can be taken away");
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* const name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"}) {
            environment.remove(name);
        }
        expectRefusal({}, environment, "cannot open a display");
    }

private:
    void expectRefusal(const QStringList& arguments, QProcessEnvironment environment, const QString& message) {
        environment.insert("XDG_CONFIG_HOME", m_home.filePath("config"));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(qEnvironmentVariable("PORTALSCOPE_PROGRAM"), arguments);
        QVERIFY(program.waitForFinished(120'000));
        const QString errors = program.readAllStandardError();
        QVERIFY2(errors.contains(message), qPrintable(errors));
        QCOMPARE(program.exitCode(), 2);
    }

    QTemporaryDir m_home;
};

PS_TEST_SUITE(WindowCommandTest)

} // namespace ps::test

#include "WindowCommandTest.moc"
