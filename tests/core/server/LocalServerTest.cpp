#include "core/base/QtText.h"
#include "core/demo/DemoPopulation.h"
#include "core/server/LocalSource.h"
#include "core/server/Server.h"
#include "core/session/LiveSource.h"
#include "tests/support/Compare.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class LocalServerTest : public QObject {
    Q_OBJECT

    static server::HostedWorld onTheGreen() { return {demoAssets(), demo::demoPopulation(), demoPlace("Town green")}; }

    struct Listening : server::Server {
        Listening() : Server(onTheGreen()) { listener().listen(0); }

        std::unique_ptr<session::Source> source(const char* account, const char* password = "secret") {
            return std::make_unique<session::LiveSource>(net::ServerAddress{"127.0.0.1", listener().port()},
                                                         net::Credentials{account, password});
        }
    };

private slots:
    void theAdventureCanBePlayedThrough() {
        Scripted play;
        QCOMPARE(play.run("use door; wait 40; pickup sword; wield sword; expect wielding Old sword; examine sword;"
                          "move 0 6 90; attack lurker; expect heard You have slain; wait 100; pickup draught;"
                          "use draught; use Portal to town; wait; use Lifestone; expect heard attuned;"
                          "teleport 8d04; wait; recall; wait; expect cell 0xA9B40024; move 180 4 200; die; wait;"
                          "expect cell 0xA9B40024; expect grounded; unwield sword; drop sword; wait 1"),
                 "");
        QVERIFY(play.state().belongings().empty());
        QCOMPARE(play.state().slice<client::Character>().load(), 0);
    }

    void aDoorBlocksUntilItIsOpened() {
        Scripted play;
        QCOMPARE(play.run("move 0 4 120"), "");
        QVERIFY(play.state().position().frame.origin.y < -21);
        QCOMPARE(play.run("use door; wait 40; move 0 4 30"), "");
        QVERIFY(play.state().position().frame.origin.y > -19);
    }

    void walkingIntoAPortalTeleports() {
        QCOMPARE(Scripted().run("place 0x8C04012C [12 44 0.01]; wait 10;"
                                "move 0 4 60; wait; expect cell 0xA9B40024"),
                 "");
    }

    void theCreatureKillsWhoeverStandsStillAndTheyWakeAgain() {
        Scripted play;
        QCOMPARE(
            play.run("use door; wait 40; move 0 6 185; wait 3600; expect heard has killed you; expect cell 0x8C0401AD"),
            "");
        QVERIFY(play.state().slice<client::Character>().health().current > 0);
    }

    void aCreatedCharacterEntersTheWorldAndATakenNameIsRefused() {
        Scripted play;
        QCOMPARE(play.run("logoff"), "");
        const auto create = [&](const char* name) {
            play.session.post(client::command::CreateCharacter{{.name = name}});
        };
        create("wanderer");
        QVERIFY(play.session.runUntil([&] { return !play.state().login.problem.empty(); }));
        create("Ilse");
        QVERIFY(play.session.runUntil([&] { return play.state().playing(); }));
        QCOMPARE(play.state().avatar()->name(), "Ilse");
    }

    void theWindowsOwnServerPlaysOverLoopbackDespiteABadLink() {
        Scripted play(server::loopbackSource(demo::hostedWorld(demoAssets())));
        QCOMPARE(play.run("fault delay-packets 50; teleport 0xA9B40022; wait; expect cell 0xA9B40022; logoff"), "");
        QVERIFY(!play.session.source().traffic().empty());
    }

    void twoClientsSeeEachOtherMoveAndHearEachOther() {
        Listening server;
        Scripted ann(server.source("ann"));
        Scripted ben(server.source("ben"));
        QCOMPARE(ann.run("where"), "");
        QCOMPARE(ben.run("where"), "");
        const auto seesBen = [&] { return ann.state().object(ben.state().player.id); };
        QVERIFY(ann.session.runUntil([&] { return seesBen() != nullptr; }));
        QVERIFY(ben.session.runUntil([&] { return ben.state().object(ann.state().player.id) != nullptr; }));

        QCOMPARE(ben.run("move 0 4 20; say well met; say @tell ann, psst"), "");
        QVERIFY(ann.session.runUntil([&] { return ann.hasHeard("Ben tells you, \"psst\""); }));
        QVERIFY(ann.hasHeard("Ben says, \"well met\""));
        QVERIFY(ann.session.runUntil([&] { return seesBen()->position() == ben.state().position(); }));
        QCOMPARE(ann.run("say and you"), "");
        QVERIFY(ben.session.runUntil([&] { return ben.hasHeard("Ann says, \"and you\""); }));

        const ObjectId gone = ben.state().player.id;
        QCOMPARE(ben.run("logoff"), "");
        QVERIFY(ann.session.runUntil([&] { return ann.state().object(gone) == nullptr; }));
    }

    void refusalsAreExplained() {
        Listening server;
        Scripted first(server.source("ann"));
        QCOMPARE(first.run("where"), "");
        QVERIFY(Scripted(server.source("ann", "guess")).run("where").contains("password"));
        QVERIFY(Scripted(server.source("ANN")).run("where").contains("account"));
    }

    void newerOrOlderFilesAreBootedWithTheReason() {
        for (const auto& [iteration, word] : {std::pair(99'999, "newer"), std::pair(1, "older")}) {
            std::string reason;
            server::GameServer game(
                onTheGreen(), [](net::SessionId, const net::Message&) {},
                [&](net::SessionId, const net::Message& last) { reason = explain(*last.as<net::AccountBoot>()); });
            game.connect(net::SessionId(1), {"ann", "secret"});
            game.receive(net::SessionId(1), net::Message::from(net::DatInterrogationResponse{
                                                .dats = {net::DatIterations::whole(net::portalDat, iteration)}}));
            QVERIFY2(qstr(reason).contains(word), reason.c_str());
        }
    }
};

PS_TEST_SUITE(LocalServerTest)

} // namespace ps::test

#include "LocalServerTest.moc"
