#include "core/base/QtText.h"
#include "core/client/Features.h"
#include "core/client/objects/Containment.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/messages/Appraisal.h"
#include "core/server/LocalSource.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

/// Each command's outcome, as a server's answers decide it.
class RequestTest : public QObject {
    Q_OBJECT

    using Status = client::RequestStatus;

    static constexpr ObjectId bauble{0x80000001};
    static constexpr ObjectId fullPack{0x80000002};
    static constexpr ObjectId roomyPack{0x80000003};

    struct Game : ClientRig {
        Game() {
            logIn(demoPlace("Town green"));
            receive(net::CreateObject{bauble, {}, {.position = state.position()}, {.name = "Bauble"}});
        }

        client::RequestId ask(const client::Command& command) {
            apply(command);
            return state.lastRequest;
        }

        const client::Outcome& outcome(client::RequestId id) const {
            return state.slice<client::Requests>().find(id)->outcome;
        }

        void setMainPackCapacity(std::uint8_t capacity) {
            net::CreateObject self = *state.avatar()->description;
            self.game.itemCapacity = capacity;
            receive(self);
        }

        void carry(ObjectId id, ObjectId container, std::optional<std::uint8_t> capacity = {}) {
            net::CreateObject item{.object = id, .game = {.itemType = capacity ? net::item_type::container : 0}};
            item.game.container = container;
            item.game.itemCapacity = capacity;
            receive(item);
        }
    };

    /// The local server's rules, said to be on another computer.
    class RemoteSource : public session::Source {
    public:
        RemoteSource() { connect(m_local.get(), &Source::received, this, &Source::received); }

        Traits traits() const override { return m_local->traits(); }
        std::string name() const override { return "play.example.org:9000"; }
        bool isRemote() const override { return true; }
        void start() override { m_local->start(); }
        void send(const net::Message& message) override { m_local->send(message); }
        void tick() override { m_local->tick(); }

    private:
        std::unique_ptr<Source> m_local = server::simulatedSource(demo::hostedWorld(demoAssets()));
    };

private slots:
    void onlyTheAnswerAboutItsOwnItemSettlesAMove() {
        Game game;
        const client::RequestId id = game.ask(client::command::PickUp{{bauble}});
        game.receive(net::ItemMoveFailed{fullPack, net::ErrorCode::TooBusy});
        game.receive(net::ItemContained{.item = fullPack, .container = ClientRig::playerId});
        QVERIFY(game.outcome(id).status == Status::Pending);
        game.receive(net::ItemMoveFailed{bauble, net::ErrorCode::TooEncumbered});
        QVERIFY(game.outcome(id).status == Status::Refused);
        QVERIFY(game.outcome(id).text.ends_with(explain(net::ErrorCode::TooEncumbered)));
        QCOMPARE(game.all<client::effect::RequestChanged>().size(), 2U);
    }

    void oneUseDoneEndsOneUse() {
        Game game;
        game.carry(fullPack, ClientRig::playerId);
        const client::RequestId first = game.ask(client::command::Use{{fullPack}});
        const client::RequestId second = game.ask(client::command::Use{{fullPack}});
        game.receive(net::UseDone{});
        QVERIFY(game.outcome(first).status == Status::Done && game.outcome(second).status == Status::Pending);
        game.receive(net::WeenieError{net::ErrorCode::TooFar});
        game.receive(net::UseDone{});
        QVERIFY(game.outcome(second).status == Status::Refused);
    }

    void eachExaminationWaitsForAnAnswerOfItsOwn() {
        Game game;
        for (const char* const lore : {"Shiny.", "Dull."}) {
            const client::RequestId id = game.ask(client::command::Examine{{bauble}});
            game.tick();
            QVERIFY(game.outcome(id).status == Status::Pending);
            net::Appraisal appraisal{.object = bauble};
            appraisal.properties.strings.set(net::property::stringLongDescription, lore);
            game.receive(appraisal);
            QCOMPARE(game.outcome(id).text, std::string("Bauble\n  ") + lore);
        }
    }

    /// As ACE is for a moment after a pickup. It gives the reason in a notice of its own.
    void whatTheServerIsTooBusyForIsTriedAgainForTwoSeconds() {
        Game game;
        game.carry(fullPack, ClientRig::playerId);
        const client::RequestId id = game.ask(client::command::Drop{{fullPack}});
        for (std::size_t tries = 1; tries <= 4; ++tries) {
            QVERIFY(game.outcome(id).status == Status::Pending);
            QCOMPARE(game.sent<net::DropItem>().size(), tries);
            game.receive(net::WeenieError{net::ErrorCode::TooBusy});
            game.receive(net::ItemMoveFailed{fullPack});
            game.tick(20);
        }
        QVERIFY(game.outcome(id).text.ends_with(explain(net::ErrorCode::TooBusy)));
    }

    void lateNewsOfTheOldStanceIsNoRefusal() {
        Game game;
        const client::RequestId id = game.ask(client::command::ToggleCombat{});
        for (const int mode : {1, 2}) {
            QVERIFY(game.outcome(id).status == Status::Pending);
            game.receive(net::PlayerProperty<std::int32_t>{.key = net::property::intCombatMode, .value = mode});
            game.tick(30);
        }
        QVERIFY(game.outcome(id).status == Status::Done);
    }

    void aTeleportThatComesInSpiteOfAComplaintIsDone() {
        Game game;
        const client::RequestId id = game.ask(client::command::TeleportTo{demoPlace("Library")});
        game.receive(net::SystemChat{"Invalid arguments for @teleloc"});
        game.beginTeleport(demoPlace("Library"));
        QVERIFY(game.outcome(id).status == Status::Done);
    }

    void aPickupGoesToTheFirstPackWithRoom() {
        Game game;
        game.setMainPackCapacity(1);
        game.carry(ObjectId(0x80000010), ClientRig::playerId);
        game.carry(fullPack, ClientRig::playerId, 1);
        game.receive(net::ViewContents{fullPack, {{ObjectId(0x80000011)}}}); // listed, and not yet created
        QVERIFY(game.outcome(game.ask(client::command::PickUp{{bauble}})).text.starts_with("None of your packs"));

        game.carry(roomyPack, ClientRig::playerId, 24);
        const client::RequestId id = game.ask(client::command::PickUp{{bauble}});
        QCOMPARE(game.sent<net::PutItemInContainer>().size(), 1U);
        QVERIFY(game.sent<net::PutItemInContainer>().back().container == roomyPack);
        game.receive(net::ItemContained{.item = bauble, .container = roomyPack});
        QVERIFY(game.outcome(id).status == Status::Done && game.state.owns(*game.state.object(bauble)));
    }

    void aPackThatIsFullerThanWeKnowCostsOneMoreTry() {
        Game game;
        game.carry(fullPack, ClientRig::playerId, 24);
        game.carry(roomyPack, ClientRig::playerId, 24);
        const client::RequestId id = game.ask(client::command::PickUp{{bauble}});
        game.receive(net::ItemMoveFailed{bauble});
        QVERIFY(game.sent<net::PutItemInContainer>().back().container == fullPack);
        game.receive(net::ItemMoveFailed{bauble});
        QVERIFY(game.outcome(id).status == Status::Refused);
    }

    /// As ACE ignores one from a character without the privileges.
    void aTeleportThatIsIgnoredIsRefusedSoonAfterTheServerHasAnsweredAPing() {
        Game game;
        const client::RequestId id = game.ask(client::command::TeleportTo{demoPlace("Library")});
        game.tick(5 * 30);
        QCOMPARE(game.sent<net::PingRequest>().size(), 1U);
        QVERIFY(game.outcome(id).status == Status::Pending); // the server may only be slow
        game.receive(net::PingResponse{});
        game.tick(2 * 30);
        QVERIFY(game.outcome(id).status == Status::Refused && qstr(game.outcome(id).text).contains("privileges"));
    }

    void aTeleportMayBeOvertakenByThePingsAnswer() {
        Game game;
        const client::RequestId id = game.ask(client::command::TeleportTo{demoPlace("Library")});
        game.tick(10);
        game.receive(net::PingResponse{});
        game.tick(30);
        game.receive(net::PlayerTeleport{++game.sequences.teleport});
        game.tick(5 * 30);
        game.sendPosition(demoPlace("Library"));
        QVERIFY(game.outcome(id).status == Status::Done);
    }

    void speechWaitsForItsOwnEcho() {
        Game game;
        const client::RequestId id = game.ask(client::command::Say{"hello"});
        game.receive(net::HearSpeech{"hello", "Other", ObjectId(0x50000002)});
        QVERIFY(game.outcome(id).status == Status::Pending);
        game.receive(net::HearSpeech{"hello", "Tester", ClientRig::playerId});
        QVERIFY(game.outcome(id).status == Status::Done);
    }

    void aServerCommandWaitsForAllOfItsAnswer() {
        Game game;
        const client::RequestId id = game.ask(client::command::Say{"@acehelp"});
        game.receive(net::SystemChat{"First line"});
        QVERIFY(game.outcome(id).status == Status::Pending);
        game.receive(net::PingResponse{});
        QVERIFY(game.outcome(id).status == Status::Done);
    }

    void aTellToSomeoneWhoIsAwayIsRefused() {
        Game game;
        const client::RequestId id = game.ask(client::command::Say{"@tell Nobody, hello"});
        game.receive(net::WeenieError{net::ErrorCode{0x052B}});
        QVERIFY(game.outcome(id).status == Status::Refused);
        QVERIFY(game.outcome(id).text.ends_with("That player is not online, or cannot be reached."));
    }

    void aRefusalEndsAnAttackOnlyBeforeTheFirstSwing() {
        constexpr ObjectId rat{0x80000004};
        for (const bool swung : {false, true}) {
            Game game;
            game.receive(net::CreateObject{
                rat,
                {},
                {.position = game.state.position()},
                {.name = "Rat", .itemType = net::item_type::creature, .flags = net::object_flag::attackable}});
            const client::RequestId id = game.ask(client::command::Attack{{rat}});
            if (swung) {
                game.receive(net::TargetEvaded{"Rat"});
            }
            game.receive(net::WeenieErrorWithString{net::ErrorCode{0x004E}, "Rat"});
            QVERIFY(game.outcome(id).status == (swung ? Status::Pending : Status::Refused));
            QCOMPARE(game.sent<net::CancelAttack>().size(), swung ? 0U : 1U);
        }
    }

    void anAttackThatEndsOutOfReachIsRefused() {
        constexpr ObjectId rat{0x80000004};
        for (const float metres : {1.0F, 10.0F}) {
            Game game;
            Position there = game.state.position();
            there.frame.origin.y += metres;
            game.receive(net::CreateObject{
                rat,
                {},
                {.position = there},
                {.name = "Rat", .itemType = net::item_type::creature, .flags = net::object_flag::attackable}});
            const client::RequestId id = game.ask(client::command::Attack{{rat}});
            game.receive(net::AttackDone{net::ErrorCode::ActionCancelled});
            QVERIFY(game.outcome(id).status == (metres > 1 ? Status::Refused : Status::Done));
        }
    }

    void speechToASilentServerIsDoneButUnconfirmed() {
        for (const bool answersPings : {false, true}) {
            Game game;
            const client::RequestId id = game.ask(client::command::Say{"hello"});
            QCOMPARE(game.sent<net::PingRequest>().size(), 1U);
            if (answersPings) {
                game.receive(net::PingResponse{});
            }
            game.tick(answersPings ? 59 : 5);
            QVERIFY(game.outcome(id).status == Status::Pending);
            game.tick(1);
            QVERIFY(game.outcome(id).status == Status::Done);
            QCOMPARE(game.outcome(id).text, "It was sent; the server has not confirmed it.");
        }
    }

    void nothingStaysPendingForEver_data() {
        QTest::addColumn<QString>("reason");
        for (const char* const reason :
             {"Waited 30 s for Bauble to be picked up.", "The character left the world first.", "Gone."}) {
            QTest::newRow(reason) << reason;
        }
    }

    void nothingStaysPendingForEver() {
        QFETCH(const QString, reason);
        Game game;
        const client::RequestId id = game.ask(client::command::PickUp{{bauble}});
        if (reason.startsWith("Waited")) {
            game.tick(31 * 30);
        } else if (reason.startsWith("Gone")) {
            game.apply(client::event::Disconnected{"Gone."});
        } else {
            game.receive(net::LogOffDone{});
        }
        QVERIFY(game.outcome(id).status == Status::Refused);
        QCOMPARE(qstr(game.outcome(id).text), reason);
    }

    void theListOfRequestsIsBounded() {
        Game game;
        const client::RequestId first = game.ask(client::command::Examine{{bauble}});
        for (int round = 0; round < 100; ++round) {
            game.ask(client::command::Select{});
        }
        QVERIFY(game.outcome(first).status == Status::Pending);
        for (int round = 0; round < 100; ++round) {
            game.ask(client::command::Examine{{bauble}});
        }
        QCOMPARE(game.state.slice<client::Requests>().recent.size(), 64U);
        QVERIFY(std::ranges::any_of(game.all<client::effect::RequestChanged>(), [first](const auto& change) {
            return change.id == first && change.status == Status::Refused;
        }));
    }

    void whatAMenuOffersTheRulesAllow() {
        Scripted play;
        QCOMPARE(play.run("use door; pickup sword"), "");
        const auto offered = [&](const char* name) {
            QStringList labels;
            for (const client::OfferedVerb& each : verbsFor(play.state(), objectNamed(play.state(), name))) {
                labels << qstr(each.label);
            }
            return labels.join(", ");
        };
        QCOMPARE(offered("door"), "Close, Examine");
        QCOMPARE(offered("sword"), "Wield, Examine, Drop");
        QCOMPARE(play.run("drop door"), "line 1: You are not carrying Chamber door.");
        QCOMPARE(play.run("use sword; expect wielding sword; drop sword"), "");
        QCOMPARE(offered("sword"), "Pick Up, Examine");
    }

    void postingGivesTheIdThatTheOutcomeWillHave() {
        Scripted play;
        QCOMPARE(play.run("wait 2"), "");
        play.session.post(client::command::Face{10});
        play.session.post(client::command::Face{20}); // replaces the first in the queue
        const client::RequestId id = play.session.post(client::command::Drop{{play.state().player.id}});
        QCOMPARE(play.run("wait 2"), "");
        const client::Request* const request = play.state().slice<client::Requests>().find(id);
        QVERIFY(request != nullptr && request->command.as<client::command::Drop>() != nullptr);
    }

    void aTeleportThatIsOnlySaidDoesNotWaitForItsDestination() {
        QCOMPARE(Scripted().run("fault withhold-destination; say @teleloc 8c04; wait 45"), "");
    }

    void aHashInSpeechStartsACommentOnlyBeforeASpace() {
        Scripted play;
        QCOMPARE(play.run("say we are #1 in town  # boasting; wait 1 #more"), "");
        QVERIFY(play.hasHeard("\"we are #1 in town\""));
        QCOMPARE(play.run("expect heard we are #1 # so; expect grounded #still"), "");
        QVERIFY(play.run("expect heard we are #2").contains("no line of chat"));
    }

    void movingByCommandOnSomeoneElsesServerGetsOneWarningFirst() {
        Scripted scripted(std::make_unique<RemoteSource>());
        int warnings = 0;
        connect(&scripted.console, &control::Console::warned,
                [&] { warnings += scripted.state().playing() ? 100 : 1; });
        QCOMPARE(scripted.run("move 0 1 2; move 0 1 2"), "");
        QCOMPARE(warnings, 1);

        Scripted typed(std::make_unique<RemoteSource>());
        QCOMPARE(typed.run("wait 1"), "");
        typed.console.run("move 0 1 2");
        QVERIFY(!typed.console.busy());
        typed.console.run("move 0 1 2");
        QVERIFY(typed.console.busy());
    }
};

PS_TEST_SUITE(RequestTest)

} // namespace ps::test

#include "RequestTest.moc"
