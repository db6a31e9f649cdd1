#include "core/net/messages/Items.h"
#include "core/sandbox/server/Thing.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

/// What an ACE server expects of a client, and the local server is too lenient or too small to show.
class ServerHabitsTest : public QObject {
    Q_OBJECT

    using Verb = client::command::Act::Verb;

    static constexpr ObjectId firstId{0x80000001};
    static constexpr ObjectId secondId{0x80000002};
    const Position m_green = demoPlace("Town green");

    static net::CreateObject carried(ObjectId id, std::uint32_t validSlots) {
        net::CreateObject item{.object = id};
        item.game.container = ClientRig::playerId;
        item.game.validSlots = validSlots;
        if (validSlots == net::equip_slot::missileWeapon) {
            item.game.ammoType = 1;
        }
        return item;
    }

    static void giveWielded(ClientRig& rig, std::uint32_t slot) {
        rig.receive(carried(firstId, slot));
        rig.receive(net::ItemWielded{firstId, slot});
    }

    static net::CreateObject monster(const Position& position) {
        net::CreateObject made = sandbox::makeCharacter(secondId, "Monster", position).told;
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
        rig.apply(client::command::Act{Verb::Use, secondId});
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
        rig.apply(client::command::Act{Verb::Wield, secondId});
        QCOMPARE(rig.sent<net::PutItemInContainer>().size(), putAway ? 1U : 0U);
        QCOMPARE(rig.sent<net::WieldItem>().at(0).slot, chosen);
    }

    void combatModeSuitsTheWeaponAndOnlyMeleeAttacks() {
        for (const auto& [slot, mode] : {std::pair(net::equip_slot::twoHanded, net::CombatMode::Melee),
                                         std::pair(net::equip_slot::missileWeapon, net::CombatMode::Missile),
                                         std::pair(net::equip_slot::held, net::CombatMode::Magic)}) {
            ClientRig rig;
            rig.logIn(m_green);
            giveWielded(rig, slot);
            rig.receive(monster(m_green));
            rig.apply(client::command::ToggleCombat{});
            rig.apply(client::command::Act{Verb::Attack, secondId});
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
