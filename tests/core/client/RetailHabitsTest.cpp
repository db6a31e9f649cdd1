#include "core/base/QtText.h"
#include "core/client/objects/HeldMessages.h"
#include "core/client/travel/Gate.h"
#include "tests/support/ClientRig.h"
#include "tests/support/Compare.h"
#include "tests/support/DemoData.h"
#include "tests/support/DemoObjects.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

/// What the retail servers and the original client do in captures, and ACE does not.
class RetailHabitsTest : public QObject {
    Q_OBJECT

    using Kind = client::Diagnosis::Kind;

    static constexpr ObjectId otherId{0x50000002};
    const Position m_green = demoPlace("Town green");
    const Position m_library = demoPlace("Library");
    const Position m_elsewhere{CellId(0x73030273), {Vec3(10, -20, 0)}};

    Position northOfGreen(float metres) const { return {m_green.cell, {m_green.frame.origin + Vec3(0, metres, 0)}}; }

    net::CreateObject other(net::Sequence instance = 0) const {
        net::CreateObject made = demoCharacter(otherId, "Other", northOfGreen(2));
        made.physics.sequences = {.instance = instance};
        return made;
    }

    net::UpdatePosition otherAt(float metres, net::PositionSequences sequences) const {
        return {.object = otherId, .position = northOfGreen(metres), .sequences = sequences};
    }

    void observe(ClientRig& rig, client::Role role = client::Role::Observer) const {
        rig.apply(client::command::Begin{{.role = role, .portalIteration = 5, .cellIteration = 7}});
        rig.beginLogin(m_green);
        rig.finishBuilds();
        rig.receive(net::LoginComplete{});
        rig.receive(net::SetState{.object = ClientRig::playerId, .state = net::physics_state::playerInWorld});
        rig.settle();
        rig.effects.clear();
    }

    /// The announcement bears the number that the player had before.
    static void teleportAsRetail(ClientRig& rig, const Position& destination) {
        rig.receive(net::PlayerTeleport{rig.sequences.teleport++});
        rig.sendPosition(destination);
        rig.finishBuilds();
    }

private slots:
    void aMessageThatPrecedesItsObjectIsHeldFor25Seconds() {
        for (const int seconds : {24, 26}) {
            ClientRig rig;
            rig.logIn(m_green);
            rig.receive(otherAt(5, {.position = 3}));
            rig.tick(seconds * 30);
            rig.receive(other());
            PS_COMPARE(rig.state.object(otherId)->position(), northOfGreen(seconds < 25 ? 5 : 2));
            QVERIFY(rig.state.slice<client::HeldMessages>().all.empty());
        }
    }

    void aWeaponMayComeAfterTheHandThatHoldsIt() {
        constexpr ObjectId sword{0x80000001};
        ClientRig rig;
        rig.logIn(m_green);
        rig.receive(net::ParentEvent{.parent = otherId, .child = sword, .location = 1, .childPositionSequence = 1});
        rig.receive(other());
        rig.receive(net::CreateObject{.object = sword});
        QVERIFY(rig.state.object(sword)->parent == net::Attachment(otherId, 1));
    }

    void aMessageReachesOnlyTheLifeOfTheObjectThatItNames() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.receive(other(4));
        rig.receive(otherAt(5, {.instance = 3, .position = 9}));
        rig.receive(otherAt(6, {.instance = 5, .position = 1}));
        PS_COMPARE(rig.state.object(otherId)->position(), northOfGreen(2));
        rig.receive(other(5));
        PS_COMPARE(rig.state.object(otherId)->position(), northOfGreen(6));
    }

    void aCreationSentAgainUndoesNothingButAnUpdateRebuilds() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.receive(other());
        rig.receive(otherAt(5, {.position = 3}));
        rig.receive(other());
        PS_COMPARE(rig.state.object(otherId)->position(), northOfGreen(5));
        rig.receive(net::UpdateObject{other()});
        PS_COMPARE(rig.state.object(otherId)->position(), northOfGreen(2));
    }

    void oneMessageCanCarryAPositionAndAMovement() {
        ClientRig rig;
        rig.logIn(m_green);
        rig.receive(other());
        rig.receive(net::PositionAndMovement{
            otherAt(5, {.position = 1}),
            {.movementSequence = 1,
             .movement = {.type = net::MovementType::TurnToHeading, .parameters = {.heading = 90}}}});
        PS_COMPARE(rig.state.object(otherId)->position(), northOfGreen(5));
        rig.tick(45);
        PS_VERIFY_NEAR(rig.state.object(otherId)->position().frame.heading(), 90.0F, 1.0F);
    }

    void anEchoAfterTheAnnouncementIsNotTheDestination() {
        ClientRig rig;
        observe(rig);
        rig.receive(net::PlayerTeleport{rig.sequences.teleport});
        rig.sendPosition(northOfGreen(1));
        QVERIFY(!rig.state.teleport->destination);
        ++rig.sequences.teleport;
        rig.sendPosition(m_library);
        QCOMPARE(rig.state.teleport->number, 2);
        QVERIFY(rig.state.teleport->destination == m_library);
    }

    void aHandOverToAnotherWorldServerIsNoSecondTeleport() {
        ClientRig rig;
        observe(rig);
        teleportAsRetail(rig, m_library);
        ++rig.sequences.teleport;
        rig.sendPosition(m_library);
        rig.receive(net::LoginComplete{});
        QCOMPARE(rig.state.teleport->number, 2);
        QVERIFY(rig.state.teleport->handedOver && rig.state.playing());
        teleportAsRetail(rig, m_green);
        QCOMPARE(rig.state.teleport->number, 3);
    }

    void aHandOverMayComeJustAfterTheAcknowledgementAndAStepAway() {
        ClientRig rig;
        observe(rig);
        teleportAsRetail(rig, m_green);
        rig.receive(net::LoginComplete{});
        ++rig.sequences.teleport;
        rig.sendPosition({CellId(m_green.cell.value + 1), northOfGreen(0.2F).frame});
        QCOMPARE(rig.state.teleport->number, 2);
    }

    void anAnnouncementIsNoRepeatOfATeleportThatHadNone() {
        ClientRig rig;
        observe(rig);
        ++rig.sequences.teleport;
        rig.sendPosition(m_library);
        rig.finishBuilds();
        rig.receive(net::LoginComplete{});
        rig.receive(net::PlayerTeleport{rig.sequences.teleport});
        QCOMPARE(rig.state.teleport->number, 3);
    }

    void sevenSecondsInTheTunnelAreNoFault() {
        ClientRig rig;
        observe(rig);
        teleportAsRetail(rig, m_library);
        rig.tick(7 * 30 + 15);
        QVERIFY(!diagnose(rig.state)->isFault());
        rig.tick(5 * 30);
        QVERIFY(diagnose(rig.state)->kind == Kind::NeverAcknowledged);
    }

    void aClientThatWasNotCapturedIsNotBlamed() {
        ClientRig rig;
        observe(rig, client::Role::OneWayObserver);
        teleportAsRetail(rig, m_library);
        rig.tick(60 * 30);
        QVERIFY(diagnose(rig.state)->kind == Kind::NotCaptured);
        rig.receive(net::SetState{ClientRig::playerId, net::physics_state::playerInWorld, 0, 1});
        QVERIFY(rig.state.playing());
        QVERIFY(qstr(rig.state.teleport->mark(client::Stage::Acknowledged).note).contains("not captured"));
    }

    void aPlaceThatTheOpenDataLacksIsSteppedThroughAndBlamedOnTheData() {
        ClientRig rig;
        observe(rig);
        teleportAsRetail(rig, m_elsewhere);
        rig.receive(net::LoginComplete{});
        QVERIFY(rig.state.playing() && rig.state.teleport->problem.empty());
        QVERIFY(diagnose(rig.state)->kind == Kind::OtherData);
        PS_COMPARE(rig.state.position(), m_elsewhere);
        QVERIFY(rig.all<client::effect::Violation>().empty());
    }

    void aMissingCellIsAFaultOnlyWhereTheClientHadTheSameData() {
        for (const int iteration : {7, 982}) {
            ClientRig rig;
            observe(rig);
            rig.receive(net::DatInterrogationResponse{.dats = {net::DatIterations::whole(net::cellDat, iteration)}});
            teleportAsRetail(rig, {CellId(m_library.landblock(), 0xF000), m_library.frame});
            rig.receive(net::LoginComplete{});
            QVERIFY(diagnose(rig.state)->kind == (iteration == 7 ? Kind::MissingRecord : Kind::OtherData));
        }
    }

    void aCapturedClientKeepsWhatIsInItsLandblocks() {
        ClientRig rig;
        observe(rig);
        teleportAsRetail(rig, demoPlace("Cave mouth"));
        rig.receive(net::LoginComplete{});
        rig.receive(demoCharacter(otherId, "Other", demoPlace("Crystal grotto")));
        rig.tick(60 * 30);
        QVERIFY(rig.state.object(otherId) != nullptr);
    }
};

PS_TEST_SUITE(RetailHabitsTest)

} // namespace ps::test

#include "RetailHabitsTest.moc"
