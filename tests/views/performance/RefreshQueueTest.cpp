#include "views/workbench/RefreshQueue.h"

#include "tests/support/TestSuite.h"

#include <QWidget>

namespace ps::test {

class RefreshQueueTest : public QObject {
    Q_OBJECT

    struct Waiters {
        void add(int which) {
            queue.add(owners[which], [this, which] { served += QString::number(which); });
        }

        workbench::RefreshQueue queue;
        std::array<QObject, 4> owners;
        QString served;
    };

    static constexpr std::chrono::milliseconds quickFrame{16};

private slots:
    void withoutFramesAllAreServedOnceFromTheEventLoop() {
        Waiters waiters;
        for (const int which : {2, 0, 2, 1}) {
            waiters.add(which);
        }
        QCOMPARE(waiters.served, "");
        QTRY_COMPARE(waiters.served, "201");
    }

    void quickFramesServeOneEachAndNobodyJumpsTheQueue() {
        Waiters waiters;
        for (const int which : {0, 1, 2}) {
            waiters.add(which);
        }
        waiters.queue.frameBegins(quickFrame);
        QCOMPARE(waiters.served, "0");
        waiters.add(0);
        waiters.queue.frameBegins(quickFrame);
        waiters.queue.frameBegins(quickFrame);
        QCOMPARE(waiters.served, "012");
        waiters.queue.framesEnd();
        QTRY_COMPARE(waiters.served, "0120");
    }

    void aQuickFrameThatIsBurdenedLeavesItsTurnButNotForEver() {
        Waiters waiters;
        for (const int which : {0, 1, 2, 3}) {
            waiters.add(which);
        }
        for (int frame = 0; frame < 3; ++frame) {
            waiters.queue.frameBegins(quickFrame, true);
        }
        QCOMPARE(waiters.served, "");
        waiters.queue.frameBegins(quickFrame, true);
        QCOMPARE(waiters.served, "0");
    }

    void oneLateFrameGetsNoMoreTurnsButASlowPaceDoes() {
        Waiters waiters;
        for (const int which : {0, 1, 2, 3}) {
            waiters.add(which);
        }
        waiters.queue.frameBegins(quickFrame);
        waiters.queue.frameBegins(std::chrono::milliseconds(33));
        QCOMPARE(waiters.served, "01");
        waiters.queue.frameBegins(std::chrono::milliseconds(33), true);
        QCOMPARE(waiters.served, "0123");
    }

    void paintingThatIsPutOffTakesTheNextTurn() {
        Waiters waiters;
        QWidget list;
        QObject panel;
        waiters.queue.add(panel, [&] { waiters.queue.paintInNextTurn(list); });
        waiters.add(0);
        waiters.queue.frameBegins(quickFrame);
        QVERIFY(!list.updatesEnabled());
        waiters.queue.frameBegins(quickFrame);
        QVERIFY(list.updatesEnabled());
        QCOMPARE(waiters.served, "");
    }

    void paintingIsNotLostWhenFramesEndNorPutOffWithoutThem() {
        Waiters waiters;
        QWidget list;
        waiters.queue.paintInNextTurn(list);
        QVERIFY(list.updatesEnabled());
        QObject panel;
        waiters.queue.add(panel, [&] { waiters.queue.paintInNextTurn(list); });
        waiters.queue.frameBegins(quickFrame);
        QVERIFY(!list.updatesEnabled());
        waiters.queue.framesEnd();
        QTRY_VERIFY(list.updatesEnabled());
    }

    void aSlowFrameServesSeveralAndTheRestDoNotWaitForever() {
        Waiters waiters;
        for (const int which : {0, 1, 2, 3}) {
            waiters.add(which);
        }
        waiters.queue.frameBegins(std::chrono::milliseconds(50));
        QCOMPARE(waiters.served, "012");
        QTRY_COMPARE(waiters.served, "0123");
    }

    void aFrameThatIsLeftOutServesNobodyButTheyDoNotWaitForever() {
        Waiters waiters;
        waiters.add(0);
        waiters.queue.postpone();
        QCOMPARE(waiters.served, "");
        QTRY_COMPARE(waiters.served, "0");
    }

    void aDestroyedOwnerIsPassedOver() {
        Waiters waiters;
        {
            QObject brief;
            waiters.queue.add(brief, [&waiters] { waiters.served += "gone"; });
        }
        waiters.add(1);
        QTRY_COMPARE(waiters.served, "1");
    }
};

PS_TEST_SUITE(RefreshQueueTest)

} // namespace ps::test

#include "RefreshQueueTest.moc"
