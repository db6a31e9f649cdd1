#include "core/base/QtText.h"
#include "core/client/travel/Gate.h"
#include "core/session/Journal.h"
#include "core/session/TeleportRecord.h"
#include "tests/support/Compare.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <random>

namespace ps::test {

class SessionTest : public QObject {
    Q_OBJECT

    /// Runs a step, which may have to wait for workers and ticks, to its end.
    static void finishStep(Scripted& play) {
        play.session.runUntil([&] { return play.session.paused(); });
    }

private slots:
    void steppingBackToAnyEventAndForwardAgainGivesTheStateOfAStraightRun() {
        Scripted play;
        std::vector<QString> straight{fingerprint(play.state())};
        connect(&play.session, &session::Session::applied,
                [&] { straight.push_back(fingerprint(play.session.present())); });
        QCOMPARE(play.run("use door; wait 40; wield sword; move 0 6 90 3; attack lurker; fault duplicate-builds;"
                          "teleport 0xA9B40022; teleport 8d04; wait; fault clear; fault fail-build; reload; wait 5;"
                          "teleport 0xA9B40022; wait; move 90 30 200; die; wait; wait 1500"),
                 "");
        const client::EventNumber last = play.session.journal().last();
        QVERIFY(last > 2048); // beyond several checkpoints
        std::minstd_rand random(6);
        for (int round = 0; round < 60; ++round) {
            const auto back = static_cast<client::EventNumber>(random() % last);
            for (const client::EventNumber number :
                 {back, std::min(back + static_cast<int>(random() % 300), last - 1)}) {
                play.session.seek(number);
                QCOMPARE(fingerprint(play.state()), straight.at(number));
            }
        }
    }

    void aFollowedWireRecordIsTheOneThatIsReadAfresh() {
        Scripted play;
        session::WireRecordFollower follower;
        int differing = 0;
        const auto compare = [&] {
            if (const auto& shown = play.state().teleport) {
                const client::Teleport& whole = *client::teleportNumbered(play.session.present(), shown->number);
                const auto afresh = wireRecordOf(play.session, whole, lastEventOfStay(play.session, whole));
                differing += follower.catchUp(play.session) == afresh ? 0 : 1;
            }
        };
        const QObject listening;
        connect(&play.session, &session::Session::shown, &listening, compare);
        QCOMPARE(play.run("teleport 0xA9B40022; wait; wait 20; teleport 8d04; wait; wait 20"), "");
        QVERIFY(follower.catchUp(play.session).unhidden);
        for (client::EventNumber number = play.session.journal().last(); number > 0; number -= 7) {
            play.session.seek(number);
            compare();
        }
        QCOMPARE(differing, 0);
    }

    void theSameScriptGivesTheSameStateEveryRun() {
        const auto outcome = [] {
            Scripted play;
            const QString failure =
                play.run("use door; wait 40; move 0 6 200; attack lurker; teleport 0xA9B40022; wait; move 10 4 50 4");
            return std::pair(failure, fingerprint(play.state()));
        };
        const auto [failure, first] = outcome();
        QCOMPARE(failure, "");
        QVERIFY(first.contains("You have slain"));
        QCOMPARE(outcome().second, first);
    }

    void eachStageIsAStepAndFinishedBuildsWaitInTheQueue() {
        Scripted play;
        QCOMPARE(play.run("break teleport"), "");
        play.console.run("teleport 0xA9B40022");
        finishStep(play);
        QCOMPARE(play.session.pauseReason(), "Breakpoint: teleport");
        for (const client::Stage stage : client::allStages) {
            PS_COMPARE(play.state().teleport->stage(), stage);
            if (stage == client::Stage::Loading) {
                const auto isBuild = [](const client::Event& event) {
                    return event.as<client::event::BuildFinished>() != nullptr;
                };
                QTRY_COMPARE(std::ranges::count_if(play.session.waiting(), isBuild), 25);
                QVERIFY(play.state().world.landblocks().empty());
            }
            if (stage != client::Stage::Acknowledged) {
                play.session.stepStage();
                finishStep(play);
            }
        }
        play.session.stepBackStage();
        PS_COMPARE(play.state().teleport->stage(), client::Stage::Placed);
    }

    void breakpointsPauseJustAfterTheirEvent_data() {
        QTest::addColumn<QString>("where");
        QTest::addColumn<QString>("effect");
        QTest::newRow("stage") << "stage Gate Open" << "gate open";
        QTest::newRow("commit") << "commit a9b5" << "Committed 0xA9B5FFFF";
        QTest::newRow("eviction") << "evict" << "Evicted 0x8C04FFFF";
        QTest::newRow("message") << "message logincomplete" << "Sent LoginComplete";
    }

    void breakpointsPauseJustAfterTheirEvent() {
        QFETCH(const QString, where);
        QFETCH(const QString, effect);
        Scripted play;
        QCOMPARE(play.run("break " + where + "; teleport 0xA9B40022"), "");
        finishStep(play);
        QVERIFY(play.session.paused());
        const client::Effects& effects = play.session.journal()[play.state().event].effects;
        QVERIFY(std::ranges::any_of(effects,
                                    [&](const auto& one) { return qstr(client::describe(one)).contains(effect); }));
    }

    void lookingBackSendsNothingAndContinuingReturnsToThePresent() {
        Scripted play;
        QCOMPARE(play.run("say once; die; wait; wait 2"), "");
        const QString present = fingerprint(play.state());
        play.session.seek(1);
        while (play.session.lookingBack()) {
            play.session.runTo(play.state().event + 1);
        }
        QVERIFY(play.session.waiting().empty()); // the server answers at once, so it has heard nothing
        play.session.seek(5);
        play.session.resume();
        QCOMPARE(fingerprint(play.state()), present);
    }

    void historyStaysWithinItsBound() {
        constexpr std::size_t bound = 1 << 20;
        Scripted play(nullptr, {.historyLimit = bound});
        QCOMPARE(play.run("wait 20000"), "");
        const session::Journal& journal = play.session.journal();
        QVERIFY(journal.bytes() <= bound && journal.earliest() > 0);
        play.session.seek(0);
        QCOMPARE(play.state().event, journal.earliest());
        QVERIFY(play.state().grounded());
        client::EventNumber events = 0;
        journal.forEachEvent([&](const client::Event&) { ++events; });
        QCOMPARE(events, journal.last());
    }

    void faultsInBuildsOnlySlowATeleportDown_data() {
        QTest::addColumn<QString>("fault");
        for (const char* const fault : {"delay-builds 45", "reorder-builds", "duplicate-builds"}) {
            QTest::newRow(fault) << fault;
        }
    }

    void faultsInBuildsOnlySlowATeleportDown() {
        QFETCH(const QString, fault);
        Scripted play;
        std::vector<streaming::JobId> arrivals;
        QCOMPARE(play.run("fault " + fault), "");
        connect(&play.session, &session::Session::applied, [&](const session::Entry& entry) {
            if (const auto* const finished = entry.event.as<client::event::BuildFinished>()) {
                arrivals.push_back(finished->build.job.id);
            }
        });
        QCOMPARE(play.run("teleport 0xA9B40022; wait; wait 5; expect cell 0xA9B40022; expect grounded"), "");
        QCOMPARE(play.state().teleport->ticks > 45, fault.startsWith("delay"));
        QCOMPARE(std::ranges::is_sorted(arrivals), !fault.startsWith("reorder"));
        QCOMPARE(arrivals.size(), fault.startsWith("duplicate") ? 50U : 25U);
    }

    void aWithheldDestinationEndsAScriptAndNamesWhatWasAwaited() {
        Scripted play;
        QVERIFY(play.run("fault withhold-destination; die")
                    .startsWith("line 2: Waited 30 s for the respawn's destination"));
        QVERIFY(diagnose(play.state())->kind == client::Diagnosis::Kind::NoDestination);
        play.console.run("fault clear");
        QCOMPARE(play.run("expect grounded"), "");
    }

    void aPauseThatNeverComesEndsAScript() {
        QCOMPARE(Scripted().run("pause at teleport"), "line 1: waited 30 s for `pause at teleport` to be reached");
    }

    void badScriptsGiveTheLineAndWhatWasExpected_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("error");
        QTest::newRow("command") << "# fine; ; fly" << "line 3: there is no command 'fly'";
        QTest::newRow("count") << "move 90 4" << "line 1: expected: move HEADING SPEED TICKS [JUMP]";
        QTest::newRow("number") << "where; move 90 nan 3"
                                << "line 2: expected SPEED to be a number from 0 to 50, not 'nan'";
        QTest::newRow("ticks") << "wait\t1.5" << "expected TICKS to be a whole number";
        QTest::newRow("stage") << "break stage landed" << "expected a stage: announced, destination-received";
        QTest::newRow("location") << "teleport home" << "line 1: ";
    }

    void badScriptsGiveTheLineAndWhatWasExpected() {
        QFETCH(const QString, script);
        QFETCH(const QString, error);
        PS_VERIFY_ERROR(Scripted().run(script), error);
    }

    void aFailedExpectationOrARefusalEndsAScript() {
        QCOMPARE(Scripted().run("expect cell 8C040100; say never"),
                 "line 1: expected cell 8C040100, but the player is in 0x8C0401AD");
        QVERIFY(Scripted().run("attack door").startsWith("line 1: You cannot attack"));
        QVERIFY(Scripted().run("wield door").contains("cannot be wielded"));
        QVERIFY(Scripted().run("die; die").startsWith("line 2: The server refused"));
        QVERIFY(Scripted().run("teleport 0x8C04F000 [0 0 0]; wait").contains("0x8C04F000"));
    }

    void completionOffersCommandsArgumentsAndObjects() {
        Scripted play;
        QCOMPARE(play.run("wait 10"), "");
        QCOMPARE(play.console.completions("TEL"), std::vector<std::string>{"teleport"});
        QCOMPARE(play.console.completions("fault w"), std::vector<std::string>{"fault withhold-destination"});
        QCOMPARE(play.console.completions("use ch"), std::vector<std::string>{"use Chamber door"});
    }
};

PS_TEST_SUITE(SessionTest)

} // namespace ps::test

#include "SessionTest.moc"
