#include "core/base/StandbyThread.h"

#include "core/base/Error.h"
#include "tests/support/TestSuite.h"

#include <atomic>
#include <future>

namespace ps::test {

class StandbyThreadTest : public QObject {
    Q_OBJECT

private slots:
    void jobsRunInTurnOnOneOtherThreadAndEachTellsItsEnd() {
        std::vector<std::thread::id> threads;
        std::atomic<int> ends = 0;
        {
            StandbyThread standby;
            connect(&standby, &StandbyThread::ended, [&ends] { ++ends; });
            standby.finish(); // with no job
            for (int job = 0; job < 200; ++job) {
                standby.start([&threads] { threads.push_back(std::this_thread::get_id()); });
            }
        }
        QCOMPARE(ends.load(), 200);
        QCOMPARE(std::ranges::count(threads, threads.front()), 200);
        QVERIFY(threads.front() != std::this_thread::get_id());
    }

    void startingDoesNotWaitAndFinishingDoes() {
        StandbyThread standby;
        std::promise<int> given;
        std::future<int> gift = given.get_future();
        int taken = 0;
        standby.start([&] { taken = gift.get(); });
        given.set_value(7);
        standby.finish();
        QCOMPARE(taken, 7);
    }

    void whatAJobThrowsIsThrownOnceToItsOwner() {
        StandbyThread standby;
        standby.start([] { throw Error("no room"); });
        PS_VERIFY_ERROR(standby.finish(), "no room");
        bool ran = false;
        standby.start([&ran] { ran = true; });
        standby.finish();
        QVERIFY(ran);
    }
};

PS_TEST_SUITE(StandbyThreadTest)

} // namespace ps::test

#include "StandbyThreadTest.moc"
