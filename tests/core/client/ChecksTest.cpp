#include "core/base/QtText.h"
#include "core/client/check/Findings.h"
#include "core/net/messages/Items.h"
#include "tests/support/ClientRig.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"

namespace ps::test {

/// Whose fault it is, when another client is watched.
class ChecksTest : public QObject {
    Q_OBJECT

    struct Watch : ClientRig {
        explicit Watch(client::Role role = client::Role::Observer) {
            apply(client::command::Begin{{.role = role}});
            beginLogin(room);
            finishBuilds();
            acknowledge();
        }

        void setHidden(bool hidden) {
            using namespace net::physics_state;
            receive(net::SetState{playerId, hidden ? playerInPortalSpace : playerInWorld, 0, ++sequences.state});
        }

        void teleport(const Position& destination) {
            beginTeleport(destination);
            setHidden(true);
            finishBuilds();
        }

        void acknowledge() {
            receive(net::LoginComplete{});
            setHidden(false);
        }

        void report(Position position, const Vec3& offset, int teleportsBehind = 0) {
            position.frame.origin += offset;
            receive(net::AutonomousPosition{
                position, {.teleport = static_cast<net::Sequence>(sequences.teleport - teleportsBehind)}});
        }

        void lose(net::Direction direction) { apply(client::event::Hole{direction}); }

        /// Ends the capture after that long, and gives each finding's side and kind.
        QString verdict(int seconds = 0) {
            tick(seconds * 30);
            apply(client::event::CaptureEnded{});
            QStringList found;
            for (const client::Finding& finding : state.slice<client::Findings>().all) {
                found << qformat("{} {}", finding.side, finding.kind);
            }
            return found.join(", ");
        }

        const Position room = demoPlace("Waking chamber");
    };

private slots:
    void aHealthyVisitWithAnOvertakenTeleportAndASlowTunnelHasNoFinding() {
        Watch watch;
        watch.report(watch.room, {0.5F, 0, 0});
        watch.teleport(demoPlace("Library"));
        watch.tick(20 * 30);
        watch.teleport(watch.room);
        watch.tick(7 * 30);
        watch.acknowledge();
        watch.report(watch.room, {0, 0.5F, 1});
        QCOMPARE(watch.verdict(20), "");
        QCOMPARE(watch.state.slice<client::PositionTally>().judged, 2);
    }

    void theServerIsBlamedForNoDestinationUnlessOneMayHaveBeenLost() {
        for (const bool lost : {false, true}) {
            Watch watch;
            watch.apply(client::event::Message{net::Message::from(net::PlayerTeleport{1}), 77});
            if (lost) {
                watch.lose(net::Direction::ToClient);
            }
            QCOMPARE(watch.verdict(5), lost ? "network message-missing" : "server no-destination");
            QCOMPARE(watch.state.slice<client::Findings>().all.at(0).at.frame, lost ? 0U : 77U);
            QCOMPARE(watch.state.slice<client::Findings>().all.at(0).teleport, 2);
        }
    }

    void aCaptureThatEndsEarlyBlamesNobody() {
        Watch announced;
        announced.receive(net::PlayerTeleport{1});
        QCOMPARE(announced.verdict(1), "");
        Watch arrived;
        arrived.teleport(arrived.room);
        QCOMPARE(arrived.verdict(8), "");
    }

    void theClientIsBlamedForNoAcknowledgementOnlyIfAllThatItSentIsThere() {
        Watch whole;
        whole.teleport(whole.room);
        QCOMPARE(whole.verdict(11), "client not-acknowledged");
        Watch holed;
        holed.teleport(holed.room);
        holed.lose(net::Direction::ToServer);
        QCOMPARE(holed.verdict(11), "network message-missing");
        Watch oneWay(client::Role::OneWayObserver);
        oneWay.teleport(oneWay.room);
        QCOMPARE(oneWay.verdict(11), "");
    }

    void anAcknowledgementMayPrecedeATeleportWhoseAnnouncementWasLost() {
        Watch watch;
        watch.lose(net::Direction::ToClient);
        watch.receive(net::LoginComplete{});
        ++watch.sequences.teleport;
        watch.sendPosition(demoPlace("Library"));
        watch.finishBuilds();
        QCOMPARE(watch.verdict(11), "network message-missing");
    }

    void aPlayerWhoStaysHiddenIsTheServersFault() {
        Watch watch;
        watch.teleport(watch.room);
        watch.receive(net::LoginComplete{});
        QCOMPARE(watch.verdict(11), "server never-unhidden");
    }

    void aPauseOfOurOwnIsNotTheServersDelay() {
        Watch watch;
        watch.teleport(watch.room);
        watch.receive(net::LoginComplete{});
        watch.state.ticks += std::int64_t{120} * 30; // the rig's clock, with no tick applied
        watch.receive(net::PingResponse{});
        watch.setHidden(false);
        QCOMPARE(watch.verdict(11), "");
    }

    void aFallIsOneFindingIndoorsAndOut() {
        for (const char* const name : {"Waking chamber", "Town green"}) {
            Watch watch;
            watch.teleport(demoPlace(name));
            watch.acknowledge();
            for (const float depth : {0.0F, 1.0F, 40.0F, 80.0F}) {
                watch.report(demoPlace(name), {0, 0, -depth});
            }
            QCOMPARE(watch.verdict(), "client position-outside-cell");
            QVERIFY(qstr(watch.state.slice<client::Findings>().all.at(0).message).contains("40 m"));
        }
    }

    void aPlaceThatTheDataLacksIsCountedAsNotJudged() {
        const Position elsewhere{CellId(0x73030273), {Vec3(10, -20, 0)}};
        Watch watch;
        watch.teleport(elsewhere);
        watch.acknowledge();
        watch.report(elsewhere, {0, 0, -40});
        QCOMPARE(watch.verdict(), "");
        QCOMPARE(watch.state.slice<client::PositionTally>().reported, 1);
        QCOMPARE(watch.state.slice<client::PositionTally>().judged, 0);
    }

    void anOldNumberIsAFaultOnlyIfItLasts() {
        for (const int reports : {2, 6}) {
            Watch watch;
            watch.teleport(watch.room);
            watch.acknowledge();
            for (int sent = 0; sent < reports; ++sent) {
                watch.report(watch.room, {}, 1);
            }
            QCOMPARE(watch.verdict(), reports == 2 ? "" : "client stale-sequence");
        }
    }

    void aUseThatIsNeverAnsweredIsNoted() {
        Watch watch;
        watch.receive(net::Use{});
        watch.receive(net::UseDone{});
        watch.tick(31 * 30);
        watch.receive(net::Use{});
        QCOMPARE(watch.verdict(31), "server no-answer");
    }
};

PS_TEST_SUITE(ChecksTest)

} // namespace ps::test

#include "ChecksTest.moc"
