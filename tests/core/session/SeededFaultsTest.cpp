#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Client.h"
#include "core/session/Journal.h"
#include "core/session/Recording.h"
#include "core/session/Replay.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

namespace ps::test {

class SeededFaultsTest : public QObject {
    Q_OBJECT

    static int cellsAround(const client::ClientState& state) {
        const world::LandblockSnapshot* const block = state.world.landblock(state.position().landblock());
        return block != nullptr ? static_cast<int>(block->cells.size()) : 0;
    }

    static QString refusalOf(const QString& script) {
        try {
            Scripted().run(script);
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    }

private slots:
    void flooredCoordinatesEvictTheDungeonAndThePlayerFalls() {
        Scripted play;
        QCOMPARE(play.run("die; wait; expect no landblock-evicted; expect no violation"), "");
        const Position spawn = play.state().position();
        QCOMPARE(play.run("fault landblock-from-xyz; die; wait; wait 60; expect event violation"), "");
        QCOMPARE(qstr(*play.state().teleport->decision->source), "0x8C03FFFF");
        QCOMPARE(cellsAround(play.state()), 0);
        QVERIFY(qAbs(spawn.frame.origin.z - play.state().position().frame.origin.z - 19.9F) < 0.5F);
        QVERIFY(play.run("expect no landblock-evicted").contains("Evicted 0x8C04FFFF"));

        QCOMPARE(play.run("fault clear; wait 5; expect grounded"), "");
        QVERIFY(glm::distance(play.state().position().frame.origin, spawn.frame.origin) < 0.01F);
    }

    void aFallingPlayerCanLeave() {
        Scripted play;
        QCOMPARE(play.run("fault landblock-from-xyz; die; wait; wait 30; die; wait; teleport 0xA9B40022; wait"), "");
        QCOMPARE(play.run("teleport 0xA9B40019; wait; expect no violation; expect grounded"), "");
    }

    void theSecondJobOfASharedListCommitsElevenCells() {
        Scripted play;
        QCOMPARE(play.run("reload; reload; wait 5; expect no violation"), "");
        QCOMPARE(play.run("fault shared-build-list; reload; wait 5; expect no violation"), "");
        QCOMPARE(cellsAround(play.state()), 1123);
        QVERIFY(play.run("reload; wait 5; expect no violation").contains("11 of its 1,123 cells"));
        QCOMPARE(cellsAround(play.state()), 11);
        QCOMPARE(play.run("fault clear; wait 5"), "");
        QCOMPARE(cellsAround(play.state()), 1123);
    }

    void theWrongRunIsTheSameLookingBackAndInARecording() {
        Scripted play;
        std::map<client::EventNumber, std::string> states;
        connect(&play.session, &session::Session::applied, this, [&](const session::Entry& entry) {
            if (entry.event.number % 97 == 0) {
                states[entry.event.number] = describe(play.session.present());
            }
        });
        QCOMPARE(play.run("wait 400; fault shared-build-list; reload; reload; wait 900; fault clear; wait 400; "
                          "fault landblock-from-xyz; die; wait 500"),
                 "");
        const QTemporaryDir folder;
        saveRecording(folder.filePath("wrong.psrec"), play.session.journal(), demoData()->identity());
        Scripted replay(session::openReplay(folder.filePath("wrong.psrec"), *demoData()).source);
        QVERIFY(replay.readAll());
        QCOMPARE(qstr(describe(replay.session.present())), qstr(describe(play.session.present())));
        for (auto moment = states.rbegin(); moment != states.rend(); ++moment) {
            play.session.seek(moment->first);
            QCOMPARE(qstr(describe(play.state())), qstr(moment->second));
        }
    }

    void anExpectationLooksBackToTheLastTrip() {
        Scripted play;
        QCOMPARE(play.run("teleport 0xA9B40022; wait; expect event landblock-evicted"), "");
        QVERIFY(play.run("die; wait; reload; expect event teleport-decided").contains("(Reload 0x8C04FFFF)"));
    }

    void aMisspeltNameIsRefusedWithTheNearest() {
        QVERIFY(refusalOf("expect no landblock-evictd").contains("did you mean landblock-evicted?"));
        QVERIFY(refusalOf("expect event xyzzy").contains("violation"));
        QVERIFY(refusalOf("break message LoginCompleet").contains("did you mean LoginComplete?"));
        QCOMPARE(refusalOf("break message logincomplete; expect no request"), "");
    }
};

PS_TEST_SUITE(SeededFaultsTest)

} // namespace ps::test

#include "SeededFaultsTest.moc"
