#include "core/streaming/Streamer.h"
#include "core/streaming/Window.h"
#include "tests/support/Compare.h"
#include "tests/support/TestSuite.h"

#include <QEventLoop>

#include <latch>
#include <thread>

namespace ps::test {

using namespace streaming;

class StreamingTest : public QObject {
    Q_OBJECT

    static constexpr LandblockId middle{100, 100};

    static CellId landIn(int east) { return CellId::land(*middle.neighbour(east, 0), 0, 0); }

    static world::SnapshotPtr bareSnapshot(const Job& job, bool sealed = false) {
        return std::make_shared<world::LandblockSnapshot>(
            world::LandblockSnapshot{.id = job.landblock, .detail = job.detail, .sealed = sealed});
    }

    static void commitAll(Window& window, const WindowChanges& changes) {
        for (const Job& job : changes.requested) {
            window.accept({job, bareSnapshot(job)});
        }
    }

    static std::vector<Build> awaitBuilds(const Streamer& streamer, std::size_t count) {
        std::vector<Build> builds;
        QEventLoop loop;
        connect(&streamer, &Streamer::finished, &loop, [&](const Build& build) {
            builds.push_back(build);
            if (builds.size() == count) {
                loop.quit();
            }
        });
        loop.exec();
        return builds;
    }

private slots:
    void outdoorsTheNearWindowIsWholeAndTheFarOneTerrainNearestFirst() {
        Window window;
        window.recentre(landIn(0));
        const std::vector<Job> jobs = window.fill().requested;
        QCOMPARE(jobs.size(), 11U * 11U);
        QVERIFY(std::ranges::is_sorted(jobs, {}, [](const Job& job) { return middle.distanceTo(job.landblock); }));
        for (const Job& job : jobs) {
            QCOMPARE(job.detail == world::Detail::Full, middle.distanceTo(job.landblock) <= 2);
        }
    }

    void pacingOverABorderLoadsAndEvictsNothing() {
        Window window;
        for (const int east : {0, 1}) {
            commitAll(window, window.follow(landIn(east)));
        }
        for (const int east : {0, 1, 0, 1}) {
            const WindowChanges changes = window.follow(landIn(east));
            QVERIFY(changes.requested.empty() && changes.evicted.empty());
        }
    }

    void blocksBeyondTheMarginAreDemotedThenEvicted() {
        Window window;
        for (int east = 0; east <= 8; ++east) {
            commitAll(window, window.follow(landIn(east)));
            const Slot* const start = window.slot(middle);
            QCOMPARE(start != nullptr, east <= 7);
            QCOMPARE(start != nullptr && start->holds(world::Detail::Full), east <= 4);
        }
    }

    void anIndoorDestinationLoadsAloneAndWidensUnlessSealed() {
        for (const bool sealed : {true, false}) {
            Window window;
            window.recentre(CellId(middle, 0x100));
            const std::vector<Job> jobs = window.fill().requested;
            QCOMPARE(jobs.size(), 1U);
            QCOMPARE(window.accept({jobs[0], bareSnapshot(jobs[0], sealed)}).requested.size(), sealed ? 0U : 120U);
        }
    }

    void recentringCancelsPendingJobsAndMakesThemStale() {
        Window window;
        const std::vector<Job> jobs = window.follow(landIn(0)).requested;
        QCOMPARE(window.recentre(landIn(1)).cancelled.size(), jobs.size());
        window.fill();
        QVERIFY(window.judge(jobs[0]) == Window::Verdict::StaleGeneration);
    }

    void theWindowStopsAtTheEdgeOfTheWorld() {
        QCOMPARE(Window().follow(CellId::land({0, 254}, 0, 0)).requested.size(), 6U * 6U);
    }

    void s5TheStreamerHandsOverTheVeryInstanceThatTheWorkerBuilt() {
        const Job job{1, 1, middle};
        const world::SnapshotPtr built = bareSnapshot(job);
        std::thread::id builder;
        Streamer streamer([&](const Job&, const auto&) {
            builder = std::this_thread::get_id();
            return world::SnapshotPtr(built);
        });
        streamer.request(job);
        const std::vector<Build> builds = awaitBuilds(streamer, 1);
        QVERIFY(builds[0].snapshot == built && builds[0].job == job);
        QVERIFY(builder != std::this_thread::get_id());
    }

    void workersTakeTheNearestJobAndDropCancelledOnes() {
        std::latch begun(1);
        std::latch allRequested(1);
        Streamer streamer(
            [&](const Job& job, const std::function<bool()>& cancelled) {
                if (job.id == 1) {
                    begun.count_down();
                    allRequested.wait();
                }
                return cancelled() ? nullptr : bareSnapshot(job);
            },
            1);
        streamer.setCentre(middle);
        streamer.request({1, 1, middle});
        begun.wait();
        for (const auto& [id, east] : {std::pair(2U, 5), std::pair(3U, 3), std::pair(4U, 1)}) {
            streamer.request({id, 1, landIn(east).landblock()});
        }
        streamer.cancel(1);
        streamer.cancel(3);
        allRequested.count_down();
        const std::vector<Build> builds = awaitBuilds(streamer, 2);
        QCOMPARE(builds[0].job.id, 4U);
        QCOMPARE(builds[1].job.id, 2U);
    }

    void aBuilderThatThrowsGivesAFailedBuild() {
        Streamer streamer([](const Job&, const auto&) -> world::SnapshotPtr { throw Error("no memory"); });
        streamer.request({1, 1, middle});
        QCOMPARE(awaitBuilds(streamer, 1)[0].failure, "no memory");
    }
};

PS_TEST_SUITE(StreamingTest)

} // namespace ps::test

#include "StreamingTest.moc"
