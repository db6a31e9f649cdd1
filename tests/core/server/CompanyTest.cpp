#include "core/base/QtText.h"
#include "core/demo/DemoPopulation.h"
#include "core/net/messages/Allegiance.h"
#include "core/net/messages/Fellowship.h"
#include "core/net/messages/Friends.h"
#include "core/net/messages/Growth.h"
#include "core/net/messages/Questions.h"
#include "core/net/messages/Rooms.h"
#include "core/server/GameServer.h"
#include "core/server/LocalSource.h"
#include "core/server/features/People.h"
#include "core/server/traits/CreatureTraits.h"
#include "core/server/traits/PeopleTraits.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class CompanyTest : public QObject {
    Q_OBJECT

    static constexpr ObjectId ann{0x50000001};
    static constexpr ObjectId ben{0x50000002};
    static constexpr ObjectId cal{0x50000003};

    /// The demo's town, with nobody in it but Maud, who heads an allegiance.
    static server::HostedWorld maudsTown() {
        auto population = std::make_shared<server::Population>();
        population->newCharacter.body = demo::demoPopulation()->newCharacter.body;
        population->newCharacter.body.traits = {};
        server::ObjectDefinition maud = population->newCharacter.body;
        maud.game.name = "Maud";
        maud.traits.add(server::Sociable{.replies = {"Aye.", "Indeed."}});
        maud.traits.add(server::Monarch{.allegianceName = "The Watch", .hometown = demoPlace("Library")});
        Position beside = demoPlace("Town green");
        beside.frame.origin.x += 1;
        population->place({server::Population::firstInstanceId, population->define(maud), beside});
        population->traits.add(server::RecallPlaces{.marketplace = demoPlace("Town green")});
        return {demoAssets(), population, demoPlace("Town green")};
    }

    /// Ann, Ben and Cal stand together, and are played by messages.
    struct Town {
        Town() {
            for (const char* const name : {"ann", "ben", "cal"}) {
                const ObjectId id(ann.value + static_cast<std::uint32_t>(game.state().players.size()));
                game.connect(sessionOf(id), {name, "secret"});
                enter(id);
            }
        }

        static net::SessionId sessionOf(ObjectId player) { return net::SessionId(player.value - ann.value + 1); }

        void enter(ObjectId player) {
            send(player, net::EnterWorld{player});
            send(player, net::LoginComplete{});
        }

        template <class Body>
        void send(ObjectId player, const Body& body) {
            game.receive(sessionOf(player), net::Message::from(body));
        }

        /// The latest since the last call for that player.
        template <class Body>
        std::optional<Body> take(ObjectId player) {
            std::optional<Body> found;
            for (const net::Message& message : std::exchange(got[sessionOf(player)], {})) {
                found = message.is<Body>() ? *message.as<Body>() : found;
            }
            return found;
        }

        void answer(ObjectId player, bool yes) {
            const net::Question question = take<net::Question>(player).value();
            send(player, net::AnswerQuestion{question.kind, question.context, yes});
        }

        void swear(ObjectId vassal, ObjectId patron) {
            send(vassal, net::SwearAllegiance{patron});
            answer(patron, true);
        }

        std::map<net::SessionId, std::vector<net::Message>> got;
        server::GameServer game{maudsTown(),
                                [this](net::SessionId to, const net::Message& message) { got[to].push_back(message); },
                                [](net::SessionId, const net::Message&) {}};
    };

private slots:
    void onePlayerCanTryItAllWithTownsfolk() {
        Scripted play(server::simulatedSource(maudsTown()));
        QCOMPARE(play.run("friend add maud; recruit Maud; expect fellow Maud; say /f ready?; wait 45;"
                          "expect heard [Fellowship] Maud says; say /cg anyone?; wait 45;"
                          "expect heard [General] Maud says, \"Indeed.\"; fellowship dismiss Maud; fellowship quit"),
                 "");
        QVERIFY(play.run("recall hometown").contains("no allegiance"));
        QVERIFY(play.run("recall house").contains("own a house"));
        QVERIFY(play.run("recall pk-arena").contains("player killers"));
        QCOMPARE(play.run("swear Maud; expect patron Maud; say /a hail; wait 45; expect heard [Allegiance] Maud says;"
                          "allegiance name; expect heard The Watch; recall hometown; wait"),
                 "");
        QVERIFY(play.state().position().cell == demoPlace("Library").cell);
        QVERIFY(play.run("allegiance motd set Mine").contains("does not allow"));
        QCOMPARE(play.run("recall marketplace; wait; allegiance break; squelch Maud; unsquelch Maud"), "");
        QVERIFY(play.run("say /p hello").contains("no allegiance"));
    }

    void aFellowshipNeedsConsentAndOutlivesItsLeader() {
        Town town;
        town.send(ann, net::CreateFellowship{"Lamps", true});
        town.send(ann, net::RecruitFellow{ben});
        QVERIFY(town.take<net::WeenieError>(ann)); // a new character ignores invitations
        town.send(ben, net::SetOption{server::social_option::ignoreFellowship, 0});
        town.send(ann, net::RecruitFellow{ben});
        town.answer(ben, false);
        QVERIFY(!town.take<net::FellowshipRoster>(ann));
        town.send(ann, net::RecruitFellow{ben});
        town.answer(ben, true);
        QCOMPARE(town.take<net::FellowshipRoster>(ann).value().fellows.size(), 2U);

        town.send(ben, net::DismissFellow{ann});
        QVERIFY(!town.take<net::FellowDismissed>(ann));
        town.send(ben, net::TalkOnChannel{net::channel::fellowship, "hi"});
        QCOMPARE(town.take<net::HearChannel>(ann).value().senderName, "Ben");
        QVERIFY(!town.take<net::HearChannel>(cal));
        town.send(ann, net::LogOffRequest{});
        QVERIFY(town.take<net::FellowshipRoster>(ben).value().leader == ben);
    }

    void anAllegianceHasNoLoopAndItsOfficersKeepOrder() {
        Town town;
        town.swear(ben, ann);
        town.swear(cal, ben);
        const net::AllegianceProfile profile = town.take<net::AllegianceUpdate>(cal).value().profile;
        QCOMPARE(profile.monarch.value().name, "Ann");
        QCOMPARE(profile.totalMembers, 3U);
        town.send(ann, net::SwearAllegiance{cal});
        QVERIFY(!town.take<net::Question>(cal));

        const net::SayInRoom line{.line = {.room = profile.chatRoom, .text = "hi"}};
        town.send(ben, net::GagInAllegianceChat{"Cal", true});
        town.send(cal, line);
        QVERIFY(town.take<net::RoomNews>(ann));
        town.send(ann, net::AppointOfficer{"Ben", 2});
        town.send(ben, net::GagInAllegianceChat{"Cal", true});
        town.send(cal, line);
        QVERIFY(!town.take<net::RoomNews>(ann));

        town.send(ben, net::BanFromAllegiance{"Cal"});
        QVERIFY(!town.take<net::AllegianceUpdate>(cal).value().profile.monarch);
        town.send(cal, net::SwearAllegiance{ann});
        QVERIFY(!town.take<net::Question>(ann));
    }

    void friendsSeeEachOtherComeAndGoAndSquelchesLast() {
        Town town;
        town.send(ann, net::AddFriend{"ben"});
        town.send(ben, net::SquelchCharacter{true, {}, "Ann"});
        town.send(ben, net::LogOffRequest{});
        QVERIFY(!town.take<net::FriendsUpdate>(ann).value().friends.at(0).online);
        town.enter(ben);
        QVERIFY(town.take<net::FriendsUpdate>(ann).value().friends.at(0).online);
        town.send(ann, net::SayInRoom{.line = {.room = 2, .text = "hi"}});
        QVERIFY(town.take<net::RoomNews>(cal));
        QVERIFY(!town.take<net::RoomNews>(ben));
    }
};

PS_TEST_SUITE(CompanyTest)

} // namespace ps::test

#include "CompanyTest.moc"
