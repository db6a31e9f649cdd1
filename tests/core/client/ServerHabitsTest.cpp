#include "core/client/objects/Naming.h"
#include "core/net/messages/Items.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

/// What an ACE server expects of a client, and the local server is too lenient or too small to show.
class ServerHabitsTest : public QObject {
    Q_OBJECT

    static constexpr ObjectId firstId{0x80000001};
    static constexpr ObjectId secondId{0x80000002};
    static constexpr std::uint16_t arrows = 1;
    static constexpr std::uint16_t quarrels = 2;
    const Position m_green = demoPlace("Town green");

    static net::CreateObject carried(ObjectId id, std::uint32_t validSlots) {
        net::CreateObject item{.object = id};
        item.game.container = ClientRig::playerId;
        item.game.validSlots = validSlots;
        if (validSlots == net::equip_slot::missileWeapon) {
            item.game.ammoType = arrows;
        }
        return item;
    }

    static void giveWielded(ClientRig& rig, std::uint32_t slot) {
        rig.receive(carried(firstId, slot));
        rig.receive(net::ItemWielded{firstId, slot});
    }

    static net::CreateObject monster(const Position& position) {
        net::CreateObject made = demoCharacter(secondId, "Monster", position);
        made.game.flags = net::object_flag::stuck | net::object_flag::attackable;
        made.physics.state = net::physics_state::playerInWorld;
        return made;
    }

private slots:
    void aKeyLetGoInPortalSpaceIsReportedOnArrival() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.apply(client::command::Steer{{.forward = 1}});
        rig.tick(3);
        rig.beginTeleport(m_green);
        rig.apply(client::command::Steer{});
        rig.settle();
        rig.tick();
        QCOMPARE(rig.sent<net::MoveToState>().size(), 2U);
        QVERIFY(!rig.sent<net::MoveToState>().back().input.forward);
    }

    void noReportOfTheKeysCancelsAUseThatFollowsAMove() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.receive(monster(demoPlace("Inn, cellar")));
        rig.apply(client::command::Move{{.speed = 3, .ticks = 5}});
        rig.tick(5);
        rig.apply(client::command::Use{{secondId}});
        QVERIFY(!rig.sent<net::MoveToState>().back().input.forward);
        QVERIFY(rig.all<client::effect::Send>().back().message.is<net::Use>());
        rig.effects.clear();
        rig.tick(10);
        QVERIFY(rig.sent<net::MoveToState>().empty());
    }

    void wieldingPutsAwayWhatCannotBeHeldWithIt_data() {
        namespace slot = net::equip_slot;
        constexpr std::uint32_t leftRing = 0x40000;
        constexpr std::uint32_t rightRing = 0x80000;
        QTest::addColumn<quint32>("held");
        QTest::addColumn<quint32>("valid");
        QTest::addColumn<quint32>("chosen");
        QTest::addColumn<bool>("putAway");
        const auto row = [](const char* name, quint32 held, quint32 wanted, bool putAway) {
            QTest::newRow(name) << held << wanted << wanted << putAway;
        };
        row("a sword for a sword", slot::meleeWeapon, slot::meleeWeapon, true);
        row("a wand for a sword", slot::meleeWeapon, slot::held, true);
        row("a bow for a shield", slot::shield, slot::missileWeapon, true);
        row("a shield for a greatsword", slot::twoHanded, slot::shield, true);
        row("a shield beside a sword", slot::meleeWeapon, slot::shield, false);
        QTest::newRow("a second ring") << leftRing << (leftRing | rightRing) << rightRing << false;
    }

    void wieldingPutsAwayWhatCannotBeHeldWithIt() {
        QFETCH(const quint32, held);
        QFETCH(const quint32, valid);
        QFETCH(const quint32, chosen);
        QFETCH(const bool, putAway);
        ClientRig rig;
        rig.logIn(m_green);
        giveWielded(rig, held);
        rig.receive(carried(secondId, valid));
        rig.apply(client::command::Wield{{secondId}});
        QCOMPARE(rig.sent<net::PutItemInContainer>().size(), putAway ? 1U : 0U);
        if (putAway) {
            QVERIFY(rig.sent<net::WieldItem>().empty());
            rig.receive(net::ItemContained{.item = firstId, .container = ClientRig::playerId});
        }
        QCOMPARE(rig.sent<net::WieldItem>().size(), 1U);
        QCOMPARE(rig.sent<net::WieldItem>().at(0).slot, chosen);
    }

    void aSwapEndsWhenTheServerRefusesItsFirstHalf() {
        ClientRig rig;
        rig.logIn(m_green);
        giveWielded(rig, net::equip_slot::meleeWeapon);
        rig.receive(carried(secondId, net::equip_slot::meleeWeapon));
        rig.apply(client::command::Wield{{secondId}});
        rig.receive(net::ItemMoveFailed{firstId, net::ErrorCode::TooBusy});
        rig.receive(net::ItemContained{.item = firstId, .container = ClientRig::playerId});
        QVERIFY(rig.sent<net::WieldItem>().empty());
    }

    void aBowPutsAwayOnlyAmmunitionThatItCannotShoot() {
        for (const std::uint16_t kind : {arrows, quarrels}) {
            ClientRig rig;
            rig.logIn(m_green);
            net::CreateObject ammunition = carried(firstId, net::equip_slot::ammunition);
            ammunition.game.ammoType = kind;
            rig.receive(ammunition);
            rig.receive(net::ItemWielded{firstId, net::equip_slot::ammunition});
            rig.receive(carried(secondId, net::equip_slot::missileWeapon));
            rig.apply(client::command::Wield{{secondId}});
            QCOMPARE(rig.sent<net::PutItemInContainer>().size(), kind == arrows ? 0U : 1U);
        }
    }

    void aNameMeansOnesOwnItemBeforeAnothers() {
        ClientRig rig;
        rig.logIn(m_green);
        net::CreateObject theirs{.object = firstId, .game = {.name = "Sword"}};
        theirs.game.wielder = ObjectId(0x50000002);
        net::CreateObject ours = carried(secondId, net::equip_slot::meleeWeapon);
        ours.game.name = "Sword";
        rig.receive(theirs);
        rig.receive(ours);
        QVERIFY(client::objectNamed(rig.state, "sword").id() == secondId);
    }

    void whereThePlayerStopsIsReportedAsAPosition() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.apply(client::command::Steer{{.forward = 1}});
        rig.tick(5);
        rig.apply(client::command::Steer{});
        rig.tick(20);
        QVERIFY(!rig.sent<net::AutonomousPosition>().empty());
        QVERIFY(rig.sent<net::AutonomousPosition>().back().position == rig.state.position());
    }

    void lettingGoOfAKeyDoesNotCancelTheServersWalk() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.apply(client::command::Steer{{.sidestep = 1}});
        rig.tick(2);
        rig.effects.clear();
        rig.receive(net::UpdateMotion{.object = ClientRig::playerId,
                                      .movement = {.type = net::MovementType::MoveToPosition,
                                                   .destinationCell = m_green.cell,
                                                   .destination = m_green.frame.origin + Vec3(0, 8, 0)}});
        rig.tick(4);
        rig.apply(client::command::Steer{});
        rig.tick(60);
        QVERIFY(rig.sent<net::MoveToState>().empty());
        QVERIFY(rig.state.position().frame.origin.y > m_green.frame.origin.y + 1);
    }

    void aPlayerWhoReturnsJustAfterBeingForgottenIsSeenWithTheirWeapon() {
        for (const int seconds : {29, 60}) {
            ClientRig rig;
            rig.logIn(m_green);
            rig.receive(monster(demoPlace("Library")));
            rig.receive(net::CreateObject{.object = firstId, .physics = {.parent = net::Attachment{secondId, 1}}});
            rig.tick(seconds * 30);
            QCOMPARE(rig.state.objects.size(), 1U);
            rig.receive(net::UpdatePosition{.object = secondId, .position = m_green, .sequences = {.position = 9}});
            rig.tick(60);
            QCOMPARE(rig.state.objects.size(), seconds == 29 ? 3U : 1U);
            QVERIFY(rig.state.forgottenObjects.empty());
        }
    }

    void combatModeSuitsTheWeaponAndAnEmptyBowOrWandCannotAttack() {
        for (const auto& [slot, mode] : {std::pair(net::equip_slot::twoHanded, net::CombatMode::Melee),
                                         std::pair(net::equip_slot::missileWeapon, net::CombatMode::Missile),
                                         std::pair(net::equip_slot::held, net::CombatMode::Magic)}) {
            ClientRig rig;
            rig.logIn(m_green);
            giveWielded(rig, slot);
            rig.receive(monster(m_green));
            rig.apply(client::command::ToggleCombat{});
            rig.apply(client::command::Attack{{secondId}});
            QCOMPARE(rig.sent<net::ChangeCombatMode>().size(), 1U);
            QVERIFY(rig.sent<net::ChangeCombatMode>().at(0).mode == mode);
            QCOMPARE(rig.sent<net::MeleeAttack>().size(), mode == net::CombatMode::Melee ? 1U : 0U);
            QCOMPARE(rig.all<client::effect::Heard>().empty(), mode == net::CombatMode::Melee);
        }
    }

    void aMissileDoesNotStandInThePlayersWay() {
        for (const std::uint32_t missile : {0U, net::physics_state::missile}) {
            Position ahead = m_green;
            ahead.frame.origin.y += 1.5F;
            net::CreateObject thing = monster(ahead);
            thing.physics.state |= missile;
            ClientRig rig;
            rig.logIn(m_green);
            rig.receive(thing);
            rig.apply(client::command::Move{{.speed = 3, .ticks = 15}});
            rig.tick(15);
            QCOMPARE(std::abs(rig.state.position().frame.origin.y - ahead.frame.origin.y) < 0.1F, missile != 0);
        }
    }

    /// The server says nothing more of it, not even that it has died.
    void whatIsDeepInACaveIsForgottenOutdoors() {
        const Position outside = demoPlace("Cave mouth");
        QVERIFY(outside.cell.isOutdoor());
        ClientRig rig;
        rig.logIn(outside);
        rig.receive(monster(demoPlace("Crystal grotto")));
        rig.tick(27 * 30);
        QVERIFY(rig.state.object(secondId) == nullptr);
    }
};

PS_TEST_SUITE(ServerHabitsTest)

} // namespace ps::test

#include "ServerHabitsTest.moc"
