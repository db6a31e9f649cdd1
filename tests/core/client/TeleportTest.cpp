#include "core/base/QtText.h"
#include "core/client/travel/Gate.h"
#include "tests/support/ClientRig.h"
#include "tests/support/Compare.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestSuite.h"
#include "tests/support/TestWorld.h"

#include <random>

namespace ps::test {

namespace effect = client::effect;
using client::Stage;

class TeleportTest : public QObject {
    Q_OBJECT

    const Position m_spawn = demoPlace("Waking chamber");
    const Position m_hall = demoPlace("Great hall");
    const Position m_town = demoPlace("Town green");

    static bool standsAndWalksAt(ClientRig& rig, const Position& place) {
        const bool arrived = rig.state.playing() && rig.state.position().cell == place.cell &&
                             glm::distance(rig.state.position().frame.origin, place.frame.origin) < 0.1F;
        rig.apply(client::command::Move{{.heading = place.frame.heading(), .speed = 3, .ticks = 5}});
        rig.tick(30);
        const float step = glm::distance(rig.state.position().originIn(place.landblock()), place.frame.origin);
        return arrived && rig.state.grounded() && step > 0.3F && step < 0.7F && rig.all<effect::Violation>().empty();
    }

    static bool leftTheWindowAlone(const ClientRig& rig) {
        return rig.all<effect::Evicted>().empty() && rig.all<effect::Recentred>().empty() &&
               rig.all<effect::Request>().empty();
    }

    static std::vector<Stage> stagesReached(const ClientRig& rig) {
        std::vector<Stage> stages;
        for (const effect::StageReached& reached : rig.all<effect::StageReached>()) {
            stages.push_back(reached.stage);
        }
        return stages;
    }

private slots:
    void t1SameCellAtNegativeYEvictsNothingAndTheFirstStepStaysOnTheFloor() {
        QCOMPARE(m_spawn.cell.value, 0x8C0401ADU);
        PS_VERIFY_NEAR(m_spawn.frame.origin.y, -30.4F, 0.001F);
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.beginTeleport(m_spawn);
        rig.settle();
        QVERIFY(!rig.all<effect::TeleportDecided>().at(0).crossesLandblock);
        QVERIFY(leftTheWindowAlone(rig));
        QVERIFY(rig.state.teleport->mark(Stage::Evicted).status == client::StageMark::Status::Skipped);
        QVERIFY(standsAndWalksAt(rig, m_spawn));
    }

    void t2AnotherCellOfTheSameBlockEvictsNothing() {
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.beginTeleport(m_hall);
        rig.settle();
        QVERIFY(leftTheWindowAlone(rig));
        QVERIFY(standsAndWalksAt(rig, m_hall));
    }

    void t3ACrossingEvictsRecentresLoadsGatesAndPlaces() {
        QCOMPARE(m_town.cell.value, 0xA9B40022U);
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.beginTeleport(m_town);
        rig.tick(100);
        PS_COMPARE(rig.all<effect::Evicted>().at(0).landblock, m_spawn.landblock());
        PS_COMPARE(rig.all<effect::Recentred>().at(0).landblock, m_town.landblock());
        PS_COMPARE(*rig.state.teleport->destination, m_town);
        PS_COMPARE(rig.state.position().cell, m_spawn.cell);
        QVERIFY(gateOf(rig.state).waitsFor()->kind == client::GateCheck::Kind::Builds);

        const std::vector<streaming::Job> jobs = std::exchange(rig.jobs, {});
        for (const streaming::Job& job : jobs) {
            rig.apply(client::event::BuildFinished{rig.build(job)});
        }
        QVERIFY(gateOf(rig.state).waitsFor()->kind == client::GateCheck::Kind::Uploads);
        for (const streaming::Job& job : jobs) {
            rig.apply(client::event::Uploaded{job.landblock, job.id});
        }
        rig.settle();
        QVERIFY(std::ranges::equal(stagesReached(rig), client::allStages));
        QVERIFY(standsAndWalksAt(rig, m_town));
    }

    void t4WithNoCellYetTheStreamingCentreIsTheSource() {
        QVERIFY(!client::decide({}, m_spawn.landblock(), m_spawn.cell).crossesLandblock);
        QVERIFY(client::decide({}, LandblockId(0x8C, 0x03), m_spawn.cell).crossesLandblock);

        ClientRig rig;
        rig.beginLogin(m_spawn);
        rig.effects.clear();
        rig.beginTeleport(m_hall);
        QVERIFY(!rig.all<effect::TeleportDecided>().at(0).source);
        rig.settle();
        QVERIFY(leftTheWindowAlone(rig));
        QVERIFY(standsAndWalksAt(rig, m_hall));
    }

    void s6RepeatedSealedLoginSetUpMakesOneLoad() {
        ClientRig rig;
        rig.beginLogin(m_spawn);
        QCOMPARE(rig.jobs.size(), 1U);
        rig.beginLogin(m_spawn);
        rig.settle();
        rig.tick(10);
        QCOMPARE(rig.all<effect::Request>().size(), 1U);
        QCOMPARE(rig.all<effect::Recentred>().size(), 1U);
        QCOMPARE(rig.all<effect::Committed>().at(0).cells, 1123);
    }

    void s6AnOutdoorLoginWaitsForItsFirstCentredTick() {
        ClientRig rig;
        rig.tick(3);
        rig.beginLogin(m_town);
        QVERIFY(rig.jobs.empty());
        rig.tick();
        PS_COMPARE(rig.jobs.at(0).landblock, m_town.landblock());
    }

    void overtakenByATeleportBackEndsWithTheSourceLoaded() {
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.beginTeleport(m_town);
        rig.beginTeleport(m_spawn);
        QVERIFY(!rig.state.teleport->decision->crossesLandblock && rig.state.teleport->decision->movesCentre);
        rig.settle();
        QVERIFY(rig.state.earlierTeleports->back()->outcome == client::Teleport::Outcome::Overtaken);
        QCOMPARE(rig.state.world.landblocks().size(), 1U);
        QCOMPARE(rig.sent<net::LoginComplete>().size(), 1U);
        QVERIFY(standsAndWalksAt(rig, m_spawn));
    }

    void withNoDestinationTheWaitIsNamedAndLoggingOutWorks() {
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.receive(net::PlayerTeleport{1});
        rig.tick(300);
        QVERIFY(diagnose(rig.state)->kind == client::Diagnosis::Kind::NoDestination);
        rig.apply(client::command::LogOff{});
        QCOMPARE(rig.sent<net::LogOffRequest>().size(), 1U);
        rig.receive(net::LogOffDone{});
        QVERIFY(rig.state.login.phase == client::Login::Phase::ChoosingCharacter && !rig.state.inPortalSpace());
    }

    void threeInARowSendThreeLoginCompletesEachAfterItsPlacement() {
        ClientRig rig;
        rig.logIn(m_spawn);
        for (const Position& destination : {m_hall, m_town, m_spawn}) {
            rig.beginTeleport(destination);
            rig.settle();
        }
        std::string order;
        for (const client::Effect& news : rig.effects) {
            const auto* const send = std::get_if<effect::Send>(&news);
            order += std::holds_alternative<effect::PlayerPlaced>(news) ? "P" : "";
            order += send != nullptr && send->message.is<net::LoginComplete>() ? "L" : "";
        }
        QCOMPARE(order, "PLPLPL");
    }

    void anySequenceNumberMakesOneTeleport_data() {
        QTest::addColumn<int>("last");
        QTest::addColumn<QList<int>>("announced");
        QTest::newRow("the new one") << 7 << QList{8};
        QTest::newRow("the old one") << 7 << QList{7};
        QTest::newRow("repeated") << 7 << QList{8, 8};
        QTest::newRow("wrapping") << 0xFFFF << QList{0};
        QTest::newRow("the old one, wrapping") << 0xFFFF << QList{0xFFFF};
        QTest::newRow("stale, so only the position tells") << 7 << QList{5};
    }

    void anySequenceNumberMakesOneTeleport() {
        QFETCH(const int, last);
        QFETCH(const QList<int>, announced);
        ClientRig rig;
        rig.sequences.teleport = static_cast<net::Sequence>(last);
        rig.logIn(m_spawn);
        for (const int sequence : announced) {
            rig.receive(net::PlayerTeleport{static_cast<net::Sequence>(sequence)});
        }
        ++rig.sequences.teleport;
        rig.sendPosition(m_hall);
        rig.settle();
        QCOMPARE(rig.state.teleport->number, 2);
        QCOMPARE(rig.sent<net::LoginComplete>().size(), 1U);
        QVERIFY(standsAndWalksAt(rig, m_hall));
        QCOMPARE(rig.sent<net::MoveToState>().back().sequences.teleport, rig.sequences.teleport);
    }

    void anAnnouncementRepeatedAfterItsTeleportIsIgnored() {
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.beginTeleport(m_hall);
        rig.settle();
        rig.receive(net::PlayerTeleport{rig.sequences.teleport});
        QCOMPARE(rig.state.teleport->number, 2);
        QVERIFY(standsAndWalksAt(rig, m_hall));
    }

    void aServerThatAnnouncesOldNumbersGetsEveryTeleport() {
        ClientRig rig;
        rig.logIn(m_spawn);
        for (const Position& destination : {m_hall, m_spawn, m_hall}) {
            rig.receive(net::PlayerTeleport{rig.sequences.teleport++});
            QVERIFY(rig.state.inPortalSpace());
            rig.sendPosition(destination);
            rig.settle();
            PS_COMPARE(rig.state.position().cell, destination.cell);
        }
        QCOMPARE(rig.sent<net::LoginComplete>().size(), 3U);
    }

    void aDestinationThatArrivesTwiceMakesOneLoadAndOnePlacement() {
        ClientRig rig;
        rig.logIn(m_town);
        rig.beginTeleport(m_spawn);
        rig.finishBuilds();
        rig.sendPosition(m_spawn);
        rig.settle();
        QCOMPARE(rig.all<effect::Request>().size(), 1U);
        QCOMPARE(rig.all<effect::PlayerPlaced>().size(), 1U);
    }

    void withForwardHeldNoPositionInTheSourceCellIsSent() {
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.apply(client::command::Steer{{.forward = 1}});
        rig.tick(3);
        rig.effects.clear();
        rig.beginTeleport(m_town);
        rig.tick(60);
        rig.settle();
        rig.tick(40);
        QVERIFY(rig.sent<net::MoveToState>().at(0).input.forward);
        PS_COMPARE(rig.sent<net::MoveToState>().at(0).position.landblock(), m_town.landblock());
        QVERIFY(!rig.sent<net::AutonomousPosition>().empty());
        for (const net::AutonomousPosition& report : rig.sent<net::AutonomousPosition>()) {
            PS_COMPARE(report.position.landblock(), m_town.landblock());
        }
    }

    void echoesAndStalePositionsDoNotMoveThePlayerButAForcedOneDoes() {
        ClientRig rig;
        rig.sequences = {.position = 10, .teleport = 3};
        rig.logIn(m_spawn);
        rig.sendPosition(m_hall);
        rig.receive(net::UpdatePosition{.object = ClientRig::playerId, .position = m_hall, .sequences = {0, 99, 2, 1}});
        rig.receive(net::UpdatePosition{.object = ClientRig::playerId, .position = m_hall, .sequences = {0, 9, 3, 1}});
        PS_COMPARE(rig.state.position().cell, m_spawn.cell);
        ++rig.sequences.forcePosition;
        rig.sendPosition(m_hall);
        QVERIFY(standsAndWalksAt(rig, m_hall));
    }

    void aDestinationThatNamesTheWrongCellEndsInTheRightOneAndSaysSo() {
        constexpr LandblockId block(1, 1);
        TestWorld made;
        made.add(made.corridor(block, 3));
        ClientRig rig(made.assets());
        rig.logIn({CellId(block, 0x102), {{20, 0, 0.01F}}});
        rig.beginTeleport({CellId(block, 0x100), {{10, 0, 0.01F}}});
        rig.settle();
        PS_COMPARE(rig.state.position().cell, CellId(block, 0x101));
        QVERIFY(diagnose(rig.state)->kind == client::Diagnosis::Kind::WrongCell);
        QVERIFY(qstr(rig.all<effect::Problem>().at(0).text).contains("0x01010101"));
    }

    void aMissingRecordIsNamedAndNothingHangsOrFalls_data() {
        QTest::addColumn<quint32>("cell");
        QTest::addColumn<QString>("named");
        QTest::newRow("EnvCell") << 0x01010150U << "0x01010150";
        QTest::newRow("Environment") << 0x01010102U << "0x0D007777";
        QTest::newRow("terrain") << 0x40400001U << "0x4040FFFF";
    }

    void aMissingRecordIsNamedAndNothingHangsOrFalls() {
        QFETCH(const quint32, cell);
        QFETCH(const QString, named);
        constexpr LandblockId block(1, 1);
        TestWorld made;
        demo::SiteRecords dungeon = made.corridor(block, 3).records();
        dungeon.cell(CellId(block, 0x102)).environment = DataId(0x0D007777);
        made.add(dungeon);
        const Position start{CellId(block, 0x100), {{0, 0, 0.01F}}};
        ClientRig rig(made.assets());
        rig.logIn(start);
        rig.beginTeleport({CellId(cell), {{20, 1, 0.01F}}});
        rig.settle();
        rig.tick(100);
        QCOMPARE(rig.sent<net::LoginComplete>().size(), 1U);
        QCOMPARE(rig.state.position().frame.origin.z, 0.01F);
        QVERIFY(diagnose(rig.state)->kind == client::Diagnosis::Kind::MissingRecord);
        QVERIFY2(qstr(diagnose(rig.state)->text).contains(named), diagnose(rig.state)->text.c_str());
        rig.beginTeleport(start);
        rig.settle();
        QVERIFY(standsAndWalksAt(rig, start));
    }

    void aFailedBuildStrandsThePlayerUntilItIsReloaded() {
        ClientRig rig;
        rig.beginLogin(m_spawn);
        rig.deliver({.job = std::exchange(rig.jobs, {}).at(0), .failure = "out of luck"});
        rig.tick(30);
        QVERIFY(qstr(diagnose(rig.state)->text).contains("out of luck"));
        const client::GateCheck builds = gateOf(rig.state)[client::GateCheck::Kind::Builds];
        QVERIFY(builds.settled() && !builds.met());
        QCOMPARE(qstr(builds), "Landblocks committed: 0 of 1, 1 failed");
        QCOMPARE(rig.all<effect::Violation>().size(), 1U);
        QCOMPARE(qstr(rig.all<effect::Violation>()[0].text), "the gate opened without 0x8C04FFFF: out of luck");
        rig.effects.clear();
        rig.apply(client::command::Reload{m_spawn.landblock()});
        rig.finishBuilds();
        QVERIFY(standsAndWalksAt(rig, m_spawn));
        QVERIFY(!diagnose(rig.state));
    }

    void aTeleportThatTheSessionDoesNotOutliveIsNotSaidToGoOn() {
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.beginTeleport(m_town);
        rig.apply(client::event::Disconnected{});
        QVERIFY(diagnose(rig.state)->kind == client::Diagnosis::Kind::CutShort);
        QVERIFY(qstr(diagnose(rig.state)->text).contains("loading"));
    }

    void aPartialSnapshotBreaksAnInvariantAndReplacesNothing() {
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.apply(client::command::Reload{m_spawn.landblock()});
        streaming::Build build = rig.build(rig.jobs.at(0));
        auto leftOver = std::make_shared<world::LandblockSnapshot>(*build.snapshot);
        leftOver->cells.resize(11);
        build.snapshot = leftOver;
        rig.deliver(build);
        QVERIFY(qstr(rig.all<effect::Violation>().at(0).text).contains("11 of its 1,123 cells"));
        QCOMPARE(rig.state.world.landblock(m_spawn.landblock())->cells.size(), 1123U);
    }

    void anUnloadedPlayerOrAChangedPendingCellIsReportedOnce() {
        ClientRig rig;
        rig.logIn(m_spawn);
        rig.state.world.evict(m_spawn.landblock());
        rig.tick(5);
        QCOMPARE(rig.all<effect::Violation>().size(), 1U);
        rig.beginTeleport(m_town);
        rig.state.teleport->destination->cell = CellId(0xA9B40001);
        rig.tick(5);
        QCOMPARE(rig.all<effect::Violation>().size(), 2U);
        QVERIFY(qstr(rig.all<effect::Violation>()[1].text).contains("the server sent 0xA9B40022"));
    }

    void terrainIsThereOnTheWayOutOfACave() {
        const Position grotto = demoPlace("Crystal grotto");
        const Position mouth = demoPlace("Cave mouth");
        ClientRig rig;
        rig.logIn(grotto);
        rig.tick(30);
        QVERIFY(!rig.state.world.cell(grotto.cell)->seenOutside);
        QVERIFY(rig.state.world.ground(mouth.landblock(), mouth.frame.origin));
        QVERIFY(rig.state.world.isFull(*grotto.landblock().neighbour(-1, -1)));
    }

    void walkingIntoACaveAndOutAgainNeverLosesTheTerrain() {
        const Position grotto = demoPlace("Crystal grotto");
        const Position mouth = demoPlace("Cave mouth");
        ClientRig rig;
        rig.logIn(mouth);
        std::vector<Vec3> route{mouth.frame.origin};
        for (CellId cell(grotto.landblock(), CellId::firstIndoor); cell <= grotto.cell; ++cell.value) {
            route.push_back(rig.state.world.cell(cell)->centre());
        }
        const auto walk = [&] {
            for (const Vec3& point : route) {
                const Vec3 way = point - rig.state.position().frame.origin;
                const int ticks = 1 + static_cast<int>(glm::length(Vec2(way)) * 5);
                const float speed = glm::length(Vec2(way)) * physics::ticksPerSecond / static_cast<float>(ticks);
                rig.apply(client::command::Move{{.heading = headingOf(way), .speed = speed, .ticks = ticks}});
                rig.tick(ticks);
            }
        };
        walk();
        PS_COMPARE(rig.state.position().cell, grotto.cell);
        std::ranges::reverse(route);
        walk();
        QVERIFY(rig.state.position().cell.isOutdoor() && rig.state.grounded());
        QVERIFY(leftTheWindowAlone(rig));
    }

    void shuffledDelayedAndDuplicatedCompletionsAlwaysEndOnAFloorInAWholeSnapshot() {
        const std::array places{m_spawn,
                                m_hall,
                                m_town,
                                demoPlace("Inn, cellar"),
                                demoPlace("Practice dungeon"),
                                demoPlace("Crystal grotto")};
        std::map<std::pair<LandblockId, world::Detail>, world::SnapshotPtr> built;
        for (unsigned seed = 1; seed <= 60; ++seed) {
            std::minstd_rand random(seed);
            ClientRig rig;
            const auto finishAny = [&](bool again) {
                const auto job = rig.jobs.begin() + static_cast<int>(random() % rig.jobs.size());
                world::SnapshotPtr& snapshot = built[{job->landblock, job->detail}];
                const streaming::Build build{*job, snapshot = snapshot ? snapshot : rig.build(*job).snapshot};
                if (!again) {
                    rig.jobs.erase(job);
                }
                rig.deliver(build);
            };
            Position last = places[random() % places.size()];
            rig.beginLogin(last);
            for (int turn = 0; turn < 120; ++turn) {
                const auto choice = random() % 20;
                if (choice == 0) {
                    rig.beginTeleport(last = places[random() % places.size()]);
                } else if (choice == 1) {
                    rig.apply(client::command::Reload{last.landblock()});
                } else if (choice < 6 || rig.jobs.empty()) {
                    rig.tick(static_cast<int>(choice));
                } else {
                    finishAny(choice < 10);
                }
            }
            rig.tick();
            while (!rig.jobs.empty()) {
                finishAny(false);
            }
            rig.settle();
            const world::LandblockSnapshot* const snapshot = rig.state.world.landblock(last.landblock());
            QVERIFY2(snapshot != nullptr && std::ssize(snapshot->cells) == snapshot->declaredCells &&
                         standsAndWalksAt(rig, last),
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }
};

PS_TEST_SUITE(TeleportTest)

} // namespace ps::test

#include "TeleportTest.moc"
