#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/control/Host.h"
#include "core/control/RegressionScript.h"
#include "core/demo/DemoPopulation.h"
#include "core/server/LocalSource.h"
#include "core/session/Replay.h"
#include "core/world/Assets.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

namespace ps::test {

/// The console's commands that read and write files, and scripts made from recordings.
class ScriptFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString file(const QString& name, std::string_view text) const {
        writeFile(m_folder.filePath(name), text);
        return m_folder.filePath(name);
    }

    static std::unique_ptr<session::Source> localServer() {
        return server::simulatedSource(demo::hostedWorld(demoAssets()));
    }

    /// Of a session that ran these commands.
    control::RegressionScript scriptOf(const QString& commands,
                                       std::unique_ptr<session::Source> source = nullptr) const {
        const QString path = m_folder.filePath("played.psrec");
        if (const QString failure = Scripted(std::move(source)).run(commands + ";save " + path); !failure.isEmpty()) {
            throw Error("{}", failure);
        }
        return control::regressionScript(demoAssets(), session::openReplay(path, *demoData()).source, localServer);
    }

    /// The failure of a script, after `setUp`.
    QString tryScript(std::string_view text, const QString& setUp = {}) const {
        return Scripted(nullptr, {}).run(setUp + ";run " + file("tried.txt", text));
    }

private slots:
    void scriptsRunScriptsThatLieBesideThem() {
        file("inner one.txt", "say inner\nwait 2\n");
        Scripted play;
        QCOMPARE(play.run("run " + file("outer.txt", "run \"inner one.txt\"\nexpect heard inner\nrun inner one.txt")),
                 "");
        file("inner one.txt", "\nexpect cell 0x8C040100");
        QVERIFY(play.run("run " + m_folder.filePath("outer.txt"))
                    .startsWith("line 1: outer.txt, line 1: inner one.txt, line 2: expected cell"));
        QVERIFY(
            play.run("run " + file("bad.txt", "say early\nfly")).startsWith("line 1: bad.txt, line 2: there is no"));
        QVERIFY(!play.hasHeard("early"));
    }

    void scriptsCannotRunWithoutEnd() {
        Scripted play;
        file("pong.txt", "run ./ping.txt");
        QVERIFY(play.run("run " + file("ping.txt", "run pong.txt")).endsWith("ping.txt would run itself without end"));
        for (int level = 0; level < 20; ++level) {
            file(qformat("{}.txt", level), fmt::format("run {0}.txt\nrun {0}.txt\nrun {0}.txt", level + 1));
        }
        file("20.txt", "");
        QVERIFY(play.run("run " + m_folder.filePath("0.txt")).contains("more than 16 deep"));
        QVERIFY(play.run("run " + m_folder.filePath("8.txt")).contains("at most 10,000 times"));
        QVERIFY(play.run("run " + m_folder.path()).contains("not an ordinary file"));
    }

    void whatCannotBeDoneSaysWhy() {
        Scripted play;
        const QString input = file("input.psrec", "mine");
        play.console.setHost({.inputs = [&input] { return QStringList{input + "/inside.pcap"}; }});
        QVERIFY(play.run("save " + input).contains("this session reads it"));
        QCOMPARE(readFile(input).size(), 4U);
        QVERIFY(play.run("save " + m_folder.filePath("a.pcap")).contains("simulated time has no wire"));
        QVERIFY(play.run("shot " + m_folder.filePath("a.png")).contains("needs the window"));
        QVERIFY(play.run("open " + input).contains("needs the window"));
        PS_VERIFY_ERROR(play.run("save notes.txt"), ".psrec");
        PS_VERIFY_ERROR(play.run("start where"), "has an outcome");
    }

    void aStartedCommandIsCheckedLater() {
        Scripted play;
        QCOMPARE(play.run("start move 0 1 20"), "");
        QVERIFY(play.state().player.leg);
        QCOMPARE(play.run("expect done motion.move"), "");
        QVERIFY(!play.state().player.leg);
        QVERIFY(play.run("expect refused motion.move").contains("but it was done"));
        QVERIFY(play.run("expect near 0x8C0401AD [12 -20 0]").contains("m away"));
    }

    void aRecordingBecomesAScriptThatPassesUntilBehaviourChanges() {
        const control::RegressionScript script =
            scriptOf("die; wait; use door; wait 40; face 3.5; keys forward; wait 20; say on my way; jump charge; wait "
                     "5; jump release;"
                     "keys none; wait 40; start teleport 0xA9B40022; wait teleport; start use Wanderer; wait; wait 10;"
                     "keys back walk; wait 9; keys none");
        const QString text = qstr(script.text);
        QVERIFY2(script.disabled == 0 && script.notes.empty(), script.text.c_str());
        for (const char* line : {"\nface 3.5\n", "\nkeys forward\nwait 20\n", "\nexpect cell 0xA9B40022\n",
                                 "\ndie\nwait\n", "\nexpect refused items.use\n", "\nexpect near "}) {
            QVERIFY2(text.contains(line), qPrintable(line + text));
        }
        QCOMPARE(tryScript(script.text), "");
        QVERIFY(tryScript(script.text, "fault withhold-destination").contains("destination"));
        QVERIFY(tryScript(script.text, "fault landblock-from-xyz").contains("tried.txt, line"));
        QVERIFY(
            tryScript(QString(text).replace("keys forward", "keys forward walk").toStdString()).contains("expected"));
    }

    void aScriptBeginsWhereItsRecordingDid() {
        const Location town{Location::Kind::Exact, demoPlace("Town square")};
        const control::RegressionScript script =
            scriptOf("move 90 3 20", server::simulatedSource(demo::hostedWorld(demoAssets(), town)));
        QVERIFY2(script.disabled == 0 && qstr(script.text).contains("where the recording began"), script.text.c_str());
        QCOMPARE(tryScript(script.text), "");
    }

    void theHeaderTellsWhatIsLost() {
        const control::RegressionScript script =
            scriptOf("start @passwd secret1 secret2; wait 40; fault withhold-destination; start teleport 0xA9B40022;"
                     "expect refused travel.teleport; fault clear; wait");
        const QString text = qstr(script.text);
        QVERIFY2(script.disabled > 0 && text.contains("# DIFFERS: expect refused travel.teleport"),
                 script.text.c_str());
        QVERIFY(text.contains("Faults were put in") && text.contains("had a password"));
        QVERIFY(!text.contains("secret") && !text.contains("passwd"));
        QCOMPARE(tryScript(script.text), "");
    }
};

PS_TEST_SUITE(ScriptFilesTest)

} // namespace ps::test

#include "ScriptFilesTest.moc"
