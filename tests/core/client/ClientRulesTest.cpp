#include "core/base/QtText.h"
#include "core/client/objects/Posing.h"
#include "tests/support/ClientRig.h"
#include "tests/support/Compare.h"
#include "tests/support/DemoData.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

class ClientRulesTest : public QObject {
    Q_OBJECT

    static constexpr ObjectId otherId{0x50000002};
    const Position m_green = demoPlace("Town green");

    Position northOfGreen(float metres) const {
        Position place = m_green;
        place.frame = {place.frame.origin + Vec3(0, metres, 0)};
        return place;
    }

    static void createOther(ClientRig& rig, const Position& position) {
        rig.receive(demoCharacter(otherId, "Other", position));
    }

    static bool isDrawn(const ClientRig& rig, ObjectId id) {
        std::vector<client::PosedObject> posed;
        poseObjects(rig.state, 1, posed);
        return std::ranges::any_of(posed, [id](const client::PosedObject& one) { return one.object->id() == id; });
    }

    static net::CharacterList twoCharacters() {
        return {.characters = {{ObjectId(1), "Tamsin"}, {ObjectId(2), "+Borrec"}}, .account = "quillon"};
    }

private slots:
    void entersAsTheNamedCharacterWithTheAccountAsTheServerSpellsIt() {
        ClientRig rig;
        rig.apply(client::command::Begin{{.choice = client::LoginPlan::Choice::Named, .characterName = "borrec"}});
        rig.receive(twoCharacters());
        QCOMPARE(rig.sent<net::EnterWorldRequest>().size(), 1U);
        QVERIFY(rig.sent<net::EnterWorld>().empty());
        rig.receive(net::EnterWorldServerReady{});
        PS_COMPARE(rig.sent<net::EnterWorld>().at(0).character, ObjectId(2));
        QCOMPARE(rig.sent<net::EnterWorld>().at(0).account, "quillon");
    }

    void anUnknownCharacterIsRefusedWithThoseThereAre() {
        ClientRig rig;
        rig.apply(client::command::Begin{{.choice = client::LoginPlan::Choice::Named, .characterName = "Ilse"}});
        rig.receive(twoCharacters());
        QVERIFY(qstr(rig.state.login.problem).contains("Tamsin, +Borrec"));
        QVERIFY(rig.sent<net::EnterWorldRequest>().empty());
    }

    void reportsTheIterationsOfTheFilesThatItHas() {
        ClientRig rig;
        rig.apply(client::command::Begin{{.portalIteration = 2072, .cellIteration = 982}});
        rig.receive(net::DatInterrogation{});
        const std::vector<net::DatIterations> dats = rig.sent<net::DatInterrogationResponse>().at(0).dats;
        QCOMPARE(dats.size(), 2U);
        QVERIFY(dats[1].dat == net::cellDat && dats[1].runs == std::vector({-982, 1}));
    }

    void anOfferToPatchTheFilesIsExplainedAndEndsTheLogin() {
        ClientRig rig;
        rig.receive(net::DatPatchOffer{.totalBytes = 4096, .revisions = {{net::portalDat, 2073}}});
        rig.receive(twoCharacters());
        QVERIFY(rig.state.login.phase == client::Login::Phase::Closed);
        QVERIFY(qstr(rig.state.login.problem).contains("patch"));
        QVERIFY(rig.all<client::effect::Send>().empty());
    }

    void anObjectCreatedInAnUnloadedCellAppearsOnceMovedNear() {
        ClientRig rig;
        rig.logIn(m_green);
        createOther(rig, demoPlace("Library"));
        rig.tick(60);
        rig.receive(net::UpdatePosition{.object = otherId, .position = northOfGreen(3), .sequences = {.position = 1}});
        rig.tick(30 * 30);
        QVERIFY(isDrawn(rig, otherId));
        PS_COMPARE(drawnPosition(*rig.state.object(otherId), 1), northOfGreen(3));
    }

    void anObjectIsForgottenAfter25SecondsOutOfRangeAndNoSooner() {
        ClientRig rig;
        rig.logIn(m_green);
        createOther(rig, demoPlace("Library"));
        rig.tick(25 * 30 - 1);
        QVERIFY(rig.state.object(otherId) != nullptr);
        rig.tick(60);
        QVERIFY(rig.state.object(otherId) == nullptr);
    }

    void aCorrectionIsDrawnAsAGlideAndAStaleOneIsDropped() {
        ClientRig rig;
        rig.logIn(m_green);
        createOther(rig, northOfGreen(2));
        rig.receive(net::UpdatePosition{.object = otherId, .position = northOfGreen(3), .sequences = {.position = 5}});
        rig.receive(net::UpdatePosition{.object = otherId, .position = northOfGreen(9), .sequences = {.position = 4}});
        float drawn = northOfGreen(2).frame.origin.y;
        for (int tick = 0; tick < 60; ++tick) {
            rig.tick();
            const float next = drawnPosition(*rig.state.object(otherId), 1).frame.origin.y;
            QVERIFY(next >= drawn && next < drawn + 0.2F);
            drawn = next;
        }
        PS_VERIFY_NEAR(drawn, northOfGreen(3).frame.origin.y, 0.01F);
    }

    void anObjectFollowsMoveToAndTurnToOrders() {
        ClientRig rig;
        rig.logIn(m_green);
        createOther(rig, northOfGreen(8));
        const Position goal = northOfGreen(3);
        rig.receive(net::UpdateMotion{.object = otherId,
                                      .movement = {.type = net::MovementType::MoveToPosition,
                                                   .destinationCell = goal.cell,
                                                   .destination = goal.frame.origin}});
        rig.tick(120);
        PS_VERIFY_NEAR(rig.state.object(otherId)->position().frame.origin.y, goal.frame.origin.y, 0.8F);
        rig.receive(net::UpdateMotion{
            .object = otherId, .movement = {.type = net::MovementType::TurnToHeading, .parameters = {.heading = 90}}});
        rig.tick(30);
        PS_VERIFY_NEAR(rig.state.object(otherId)->position().frame.heading(), 90.0F, 1.0F);
    }

    void anImpossiblePositionIsIgnoredAndNamed() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.beginTeleport(northOfGreen(std::numeric_limits<float>::quiet_NaN()));
        QVERIFY(!rig.state.teleport->destination);
        QVERIFY(qstr(rig.all<client::effect::Problem>().at(0).text).contains("impossible position"));
    }

    void speedComesFromSkillAndBurden_data() {
        QTest::addColumn<int>("skill");
        QTest::addColumn<int>("load");
        QTest::addColumn<float>("speed");
        QTest::newRow("skill 200") << 200 << 0 << 9.5F;
        QTest::newRow("half as much again as can be carried") << 200 << 22500 << 6.75F;
        QTest::newRow("no skill") << 0 << 0 << 4.0F;
    }

    void speedComesFromSkillAndBurden() {
        QFETCH(const int, skill);
        QFETCH(const int, load);
        QFETCH(const float, speed);
        net::PlayerDescription sheet{.attributes = net::Attributes{.strength = {.start = 100}}};
        sheet.skills.emplace().set(net::skill_id::run, {.start = static_cast<std::uint32_t>(skill)});
        sheet.properties.ints.set(net::property::intBurden, load);
        ClientRig rig;
        rig.receive(sheet);
        rig.logIn(m_green);
        rig.apply(client::command::Steer{{.forward = 1}});
        rig.tick(3);
        PS_VERIFY_NEAR(glm::length(rig.state.player.lastTick.moved) * 30, speed, 0.05F);
    }

    void aJumpGoesHigherTheLongerItIsCharged() {
        std::vector<float> launches;
        for (const int ticks : {1, 15, 60}) {
            ClientRig rig;
            rig.logIn(m_green);
            rig.receive(net::UpdateSkill{.id = net::skill_id::jump, .skill = {.start = 300}});
            rig.apply(client::command::JumpKey{true});
            rig.tick(ticks);
            rig.apply(client::command::JumpKey{false});
            rig.tick();
            launches.push_back(rig.sent<net::Jump>().at(0).velocity.z);
        }
        QVERIFY(launches[0] > 2 && launches[0] + 1 < launches[1] && launches[1] + 1 < launches[2]);
    }

    void charactersThatTheGameLacksAreNamed() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.apply(client::command::Say{"café, 5 € “here”?"});
        QVERIFY(rig.all<client::effect::Problem>().empty());
        rig.apply(client::command::Say{"да да 🙂"});
        QVERIFY(qstr(rig.all<client::effect::Problem>().at(0).text).contains("“да🙂”"));
    }

    void chatCommandsBecomeTheirMessages() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.receive(net::HearTell{"psst", "Ilse d'Marn", otherId});
        for (const char* const line : {"hello", "/r what, now?", "@e bows", "@acehelp"}) {
            rig.apply(client::command::Say{line});
        }
        QCOMPARE(rig.state.slice<client::Chat>().lines.back().text, "Ilse d'Marn tells you, \"psst\"");
        QCOMPARE(rig.sent<net::Tell>().at(0).targetName, "Ilse d'Marn");
        QCOMPARE(rig.sent<net::Tell>().at(0).text, "what, now?");
        QCOMPARE(rig.sent<net::Emote>().at(0).text, "bows");
        QCOMPARE(rig.sent<net::Talk>().at(1).text, "@acehelp");
    }
};

PS_TEST_SUITE(ClientRulesTest)

} // namespace ps::test

#include "ClientRulesTest.moc"
