#include "core/session/Comparison.h"

#include "core/base/QtText.h"
#include "core/session/ReadThrough.h"
#include "core/session/Replay.h"
#include "tests/support/DemoData.h"
#include "tests/support/Scripted.h"
#include "tests/support/TestSuite.h"

#include <QTemporaryDir>

namespace ps::test {

class ComparisonTest : public QObject {
    Q_OBJECT

    /// Three teleports, after each of which the client runs 12 m north, reporting every `stride` metres.
    static session::Itinerary threeTrips(int stride = 2) {
        session::Itinerary run;
        for (std::uint32_t number = 1; number <= 3; ++number) {
            const Position destination{CellId(0x8C040100 + number), {Vec3(20 * number, -30, 0)}};
            const auto at = [number](int step) { return client::Moment{.frame = 100 * number + step}; };
            session::Trip trip{.number = static_cast<int>(number),
                               .began = at(0),
                               .destination = destination,
                               .destinationAt = at(1),
                               .acknowledged = at(2)};
            for (int metres = 0; metres <= 12; metres += stride) {
                trip.path.push_back(
                    {at(10 + metres), {destination.cell, {destination.frame.origin + Vec3(0, metres, 0)}}});
            }
            run.trips.push_back(std::move(trip));
        }
        return run;
    }

    /// Each difference's kind and its frames in the two runs.
    static QString differences(const session::Itinerary& first, const session::Itinerary& second) {
        QStringList found;
        for (const session::TripPair& pair : compare(first, second)) {
            for (const session::Difference& each : pair.differences) {
                found << qformat("{} {} {}", each.kind, each.at[0].value_or(client::Moment()).frame,
                                 each.at[1].value_or(client::Moment()).frame);
            }
        }
        return found.join(", ");
    }

private slots:
    void reportingLessOftenIsNoDifference() { QCOMPARE(differences(threeTrips(1), threeTrips(6)), ""); }

    void aFallShowsInTheRunThatFell() {
        session::Itinerary fallen = threeTrips();
        for (std::size_t index = 3; index < fallen.trips[1].path.size(); ++index) {
            fallen.trips[1].path[index].position.frame.origin.z -= 40;
        }
        QVERIFY(differences(threeTrips(), fallen).startsWith("path 2") &&
                differences(threeTrips(), fallen).endsWith(" 216"));
        QVERIFY(differences(fallen, threeTrips()).startsWith("path 216 2"));
    }

    void aMissingTeleportDoesNotShiftTheRest() {
        session::Itinerary shorter = threeTrips();
        shorter.trips.erase(shorter.trips.begin() + 1);
        QCOMPARE(differences(threeTrips(), shorter), "missing-teleport 200 0");
        QCOMPARE(differences(shorter, threeTrips()), "missing-teleport 0 200");
    }

    void eachKindOfPartingIsNamedInOrder() {
        session::Itinerary other = threeTrips();
        other.trips[0].destination->frame.origin.x += 8;
        other.trips[1].path.back().teleportsBehind = 1;
        other.trips[2].acknowledged.reset();
        QCOMPARE(differences(threeTrips(), other),
                 "destination 101 101, teleport-number 202 222, acknowledgement 302 301");
        other.hasClientSide = false;
        QCOMPARE(differences(threeTrips(), other), "destination 101 101");
    }

    void twoRecordingsPartWhereTheirScriptsDo() {
        const QTemporaryDir folder;
        const auto played = [&](const QString& script) {
            Scripted play;
            const QString failure = play.run(script);
            const QString path = folder.filePath("run.psrec");
            saveRecording(path, play.session.journal(), demoData()->identity());
            return failure.isEmpty()
                       ? readThrough(demoAssets(), session::openReplay(path, *demoData()).source).itinerary
                       : session::Itinerary();
        };
        const session::Itinerary first = played("die; wait; move 90 2 30; wait 20");
        QCOMPARE(first.trips.size(), 2U);
        QCOMPARE(differences(first, played("wait 50; die; wait; wait 9; move 90 2 30; wait 20")), "");
        QCOMPARE(differences(first, played("die; wait; move 270 2 30; wait 20")), "path 0 0");
    }
};

PS_TEST_SUITE(ComparisonTest)

} // namespace ps::test

#include "ComparisonTest.moc"
