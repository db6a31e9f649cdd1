#include "core/client/play/people/People.h"

#include "core/base/QtText.h"
#include "core/client/play/chat/Channels.h"
#include "core/client/play/people/Allegiance.h"
#include "core/client/play/people/Fellowship.h"
#include "core/client/play/people/Friends.h"
#include "core/client/play/people/Squelches.h"
#include "core/client/travel/Recalls.h"
#include "core/net/messages/Growth.h"
#include "core/net/messages/Recalls.h"
#include "core/session/EventRecord.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class PeopleTest : public QObject {
    Q_OBJECT

    using Status = client::RequestStatus;

    static constexpr ObjectId self = ClientRig::playerId;
    static constexpr ObjectId ilse{0x50000002};
    static constexpr ObjectId odo{0x50000003};

    struct Game : ClientRig {
        Game() {
            logIn(demoPlace("Town green"));
            receive(demoCharacter(ilse, "Ilse", state.position()));
        }

        void type(const char* line) { apply(client::command::Say{line}); }
        const client::Outcome& outcome() const { return state.slice<client::Requests>().recent.back().outcome; }
        const std::string& lastLine() const { return state.slice<client::Chat>().lines.back().text; }

        /// The server has read all that was sent.
        void answerPings() {
            for (std::size_t count = sent<net::PingRequest>().size(); count > 0; --count) {
                receive(net::PingResponse{});
            }
            tick(11);
        }
    };

    static net::FellowshipRoster roster() {
        return {.fellows = {{.player = self, .name = "Tester"}, {.player = ilse, .health = 9, .name = "Ilse"}},
                .name = "Lamps",
                .leader = self};
    }

private slots:
    void theGamesOwnCommandsNeverGoAsSpeech() {
        const std::vector<std::pair<const char*, const char*>> rows{{"/ct ore", "0xF7DE"},
                                                                    {"@G hi", "0x0147"},
                                                                    {"/mar", "0x028D"},
                                                                    {"/house recall", "0x0262"},
                                                                    {"/hom", "0x0278"},
                                                                    {"/allegiance hometown", "0x02AB"},
                                                                    {"/pka", "0x0027"},
                                                                    {"/pla", "0x0026"},
                                                                    {"/lif", "0x0063"},
                                                                    {"/afk", "0x000F"},
                                                                    {"/afk msg soon", "0x0010"},
                                                                    {"/age", "0x01C2"},
                                                                    {"/leave trade", "0x0005"},
                                                                    {"/friends add Ilse", "0x0018"},
                                                                    {"/squelch -account Ilse", "0x0059"},
                                                                    {"/notell on", "0x005B"},
                                                                    {"/motd set At dawn", "0x0254"},
                                                                    {"/all officer add 2 Ilse", "0x003B"},
                                                                    {"/allegiance chat kick Ilse, loud", "0x02A0"}};
        Game game;
        for (const auto& [line, opcode] : rows) {
            game.effects.clear();
            game.type(line);
            QVERIFY2(qstr(game.all<client::effect::Send>().at(0).message.opcode()).endsWith(opcode), line);
            QVERIFY2(game.sent<net::Talk>().empty(), line);
        }
    }

    void aRoomTakesAnyScriptAndAnswersWithAReceipt() {
        Game game;
        game.type("/a hello");
        QCOMPARE(game.outcome().text, "You belong to no allegiance.");
        game.type("/crp hello");
        QCOMPARE(game.outcome().text, "Join that channel first: @join roleplay");

        game.receive(net::Rooms{.allegiance = 0x80001234});
        game.type("/a да");
        const net::SayInRoom said = game.sent<net::SayInRoom>().at(0);
        QCOMPARE(said.line.room, 0x80001234U);
        QCOMPARE(said.line.text, "да");
        QVERIFY(game.all<client::effect::Problem>().empty());
        game.receive(net::RoomNews{.line = net::RoomLine{.senderName = "Ilse", .text = "aye", .chatType = 1}});
        QCOMPARE(game.lastLine(), "[Allegiance] Ilse says, \"aye\"");
        QVERIFY(game.outcome().status == Status::Pending);
        game.receive(net::RoomNews{.header = {.kind = 5}, .request = said.request});
        QVERIFY(game.outcome().status == Status::Done);
    }

    void aPasswordIsNeverSaidOnAChannel() {
        Game game;
        game.type("/cg @passwd old new");
        QVERIFY(game.outcome().status == Status::Refused);
        QVERIFY(game.sent<net::SayInRoom>().empty());
    }

    void aBusyRoomDoesNotPushOutATell() {
        Game game;
        game.receive(net::HearTell{"psst", "Ilse", ilse});
        for (std::size_t count = 0; count < client::Chat::linesKept; ++count) {
            game.receive(net::RoomNews{.line = net::RoomLine{.senderName = "Odo", .text = "ore", .chatType = 3}});
        }
        QCOMPARE(game.state.slice<client::Chat>().lines.size(), client::Chat::linesKept);
        QCOMPARE(game.state.slice<client::Chat>().lines.front().sender, "Ilse");
    }

    void aRecallIsNamedInItsTeleportAndARefusedOneInNone() {
        Game game;
        const auto note = [&] { return qstr(game.state.teleport->mark(client::Stage::Announced).note); };
        game.apply(client::command::RecallTo{client::RecallPlace::House});
        game.receive(net::WeenieError{net::ErrorCode{0x047F}});
        QVERIFY(game.outcome().status == Status::Refused && !game.state.inPortalSpace());
        game.beginTeleport(demoPlace("Town green"));
        QVERIFY(!note().contains("recall"));
        game.settle();

        game.apply(client::commandForTyped("/mp"));
        game.tick(14 * physics::ticksPerSecond);
        QVERIFY(game.outcome().status == Status::Pending);
        game.beginTeleport(demoPlace("Town green"));
        QVERIFY(game.outcome().status == Status::Done);
        QVERIFY(note().contains("the recall to the marketplace"));
    }

    void aFellowshipIsFollowedFromFoundingToDismissal() {
        Game game;
        game.apply(client::command::Recruit{{ilse}});
        QCOMPARE(game.sent<net::CreateFellowship>().size(), 1U);
        game.receive(net::WeenieError{net::ErrorCode::TooFar}); // about something else
        QVERIFY(game.outcome().status == Status::Pending);
        game.receive(net::SystemChat{"Ilse has declined your offer of fellowship."});
        QVERIFY(game.outcome().status == Status::Refused);

        game.apply(client::command::Recruit{{ilse}});
        game.receive(roster());
        game.receive(roster());
        QVERIFY(game.outcome().status == Status::Done);
        QCOMPARE(game.sent<net::WatchFellowship>().size(), 1U);

        const auto fellowship = [&] { return game.state.slice<client::Fellowship>(); };
        game.receive(net::FellowChanged{{.player = ilse, .health = 4, .name = "Ilse"}, net::FellowChange::Vitals});
        game.receive(net::FellowChanged{{.player = odo}, net::FellowChange::Vitals});
        QCOMPARE(fellowship().roster.fellows.size(), 2U);
        QCOMPARE(fellowship().roster.fellows[1].health, 4U);
        game.receive(net::FellowDismissed{self});
        QVERIFY(!fellowship().exists());
    }

    void aRefusalInWordsIsAnOutcome() {
        Game game;
        game.apply(client::command::AddFriend{"Nobody"});
        game.receive(net::SystemChat{"That character does not exist"});
        game.answerPings();
        QCOMPARE(game.outcome().text, "The server refused. That character does not exist");
    }

    void friendsComeAndGo() {
        Game game;
        const auto friends = [&] { return describe(game.state.slice<client::Friends>()); };
        game.receive(net::FriendsUpdate{{{.player = odo, .name = "Odo"}}});
        game.apply(client::command::Befriend{{ilse}});
        game.receive(net::FriendsUpdate{{{.player = ilse, .name = "Ilse"}}, net::FriendsChange::Added});
        QVERIFY(game.outcome().status == Status::Done);
        game.receive(net::FriendsUpdate{{{.player = odo, .online = true}}, net::FriendsChange::Presence});
        QCOMPARE(friends(), "Friends: Ilse, Odo (online).");
        game.receive(net::RemoveAllFriends{}); // as a watched client sends it
        QCOMPARE(friends(), "No friends.");
    }

    void whatIsSquelchedIsNotHeard() {
        Game game;
        net::Squelches squelches{.global = {.filters = {1U << 17}}};
        squelches.characters.set(ilse.value, {{1U << 3}, "Ilse"});
        game.receive(squelches);
        game.receive(net::HearSpeech{"heard", "Ilse", ilse});
        game.receive(net::HearTell{"not heard", "Ilse", ilse});
        game.receive(net::HearSpeech{"Zojak", "Odo", odo, net::ChatType::Spellcasting});
        QCOMPARE(game.lastLine(), "Ilse says, \"heard\"");
        QCOMPARE(describe(game.state.slice<client::Squelches>()), "Squelched: Ilse (tell); everyone (spellcasting).");
    }

    void aPatronAsksAgainWhenSomeoneSwears() {
        Game game;
        game.receive(net::SystemChat{"Ilse has sworn Allegiance to you."});
        game.tick(3);
        QCOMPARE(game.sent<net::WatchAllegiance>().size(), 1U);
        game.receive(net::AllegianceUpdate{
            1, {.monarch = net::AllegianceMember{.player = self}, .followers = {{self, {.player = ilse}}}}});
        game.apply(client::command::Swear{{ilse}});
        QCOMPARE(game.outcome().text, "Ilse follows you already.");
        game.apply(client::command::BreakAllegiance{{ilse}});
        game.receive(net::AllegianceUpdate{});
        QVERIFY(game.outcome().status == Status::Done);
    }

    void whatWasTypedIsStoredAndCanBeDropped() {
        namespace command = client::command;
        for (const client::Command& given :
             std::vector<client::Command>{command::CreateFellowship{"secret", false}, command::AddFriend{"secret"},
                                          command::Squelch{false, "secret", net::ChatType::Tell},
                                          command::ManageAllegiance{"motd set secret"}}) {
            const client::Event read = session::decodeEvent(session::encodeEvent({given}));
            QCOMPARE(peopleLine(*read.as<client::Command>(), {}), peopleLine(given, {}));
            QVERIFY(peopleLine(given, {}).ends_with("secret"));
            QVERIFY(!qstr(given.redacted().describe()).contains("secret"));
            QVERIFY(peopleLine(given.redacted(), {}).empty());
        }
    }
};

PS_TEST_SUITE(PeopleTest)

} // namespace ps::test

#include "PeopleTest.moc"
