#include "core/base/BackgroundJob.h"

#include "core/base/AwaitEvents.h"
#include "tests/support/TestSuite.h"

#include <future>

namespace ps::test {
namespace {

/// A job whose work returns text, and all that its owner hears.
struct ListenedJob {
    template <class Work>
    void start(Work work) {
        job.start(
            std::move(work), [this](const QString& result) { hear(result); },
            [this](const QString& message) { hear("failed: " + message); });
    }

    void hear(const QString& text) { heard << (std::this_thread::get_id() == owner ? text : "on the wrong thread"); }

    QString heardInTheEnd() const {
        while (job.running()) {
            awaitEvents();
        }
        return heard.join(", ");
    }

    std::thread::id owner = std::this_thread::get_id();
    QStringList heard;
    BackgroundJob job;
};

QString workUntilCancelled(const JobContext& job) {
    while (!job.cancelled()) {
        std::this_thread::yield();
    }
    return "cut short";
}

} // namespace

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void progressAndThenTheResultComeOnTheOwnersThread() {
        ListenedJob listened;
        listened.start([&listened](const JobContext& job) {
            job.reportProgress([&listened] { listened.hear("one"); });
            job.reportProgress([&listened] { listened.hear("two"); });
            return QString(std::this_thread::get_id() == listened.owner ? "in the foreground" : "done");
        });
        QVERIFY(listened.job.running());
        QCOMPARE(listened.heardInTheEnd(), "one, two, done");
    }

    void anErrorIsAResultAndTheJobGoesOn() {
        ListenedJob listened;
        listened.start([](const JobContext&) -> QString { throw Error("no such {}", "café"); });
        QCOMPARE(listened.heardInTheEnd(), "failed: no such café");
        listened.start([](const JobContext& job) { return QString(job.cancelled() ? "cancelled" : "done"); });
        QCOMPARE(listened.heardInTheEnd(), "failed: no such café, done");
    }

    void cancelledWorkStillDeliversEvenIfItHadNotBegun() {
        ListenedJob listened;
        listened.start(workUntilCancelled);
        listened.job.cancel();
        QCOMPARE(listened.heardInTheEnd(), "cut short");
        listened.start(workUntilCancelled);
        listened.start(workUntilCancelled);
        listened.job.cancel();
        QCOMPARE(listened.heardInTheEnd(), "cut short, cut short");
    }

    void replacingWorkDoesNotWaitForItAndSilencesIt() {
        std::promise<void> release;
        ListenedJob listened;
        listened.start([&listened, released = release.get_future().share()](const JobContext& job) {
            job.reportProgress([&listened] { listened.hear("stale progress"); });
            released.wait();
            return QString("first");
        });
        listened.start([](const JobContext&) { return QString("second"); });
        listened.start([](const JobContext& job) { return QString(job.cancelled() ? "cancelled" : "third"); });
        QCoreApplication::processEvents();
        release.set_value();
        QCOMPARE(listened.heardInTheEnd(), "third");
    }

    void aResultMayStartMoreWork() {
        ListenedJob listened;
        listened.job.start([](const JobContext&) { return std::make_unique<int>(7); },
                           [&listened](std::unique_ptr<int> first) {
                               listened.start(
                                   [number = *first](const JobContext&) { return QString::number(number + 1); });
                           },
                           [&listened](const QString& message) { listened.hear(message); });
        QCOMPARE(listened.heardInTheEnd(), "8");
    }

    void destructionEndsTheWorkAndDeliversNothing() {
        const auto data = std::make_shared<int>();
        bool heard = false;
        auto job = std::make_unique<BackgroundJob>();
        job->start([held = data](const JobContext& context) { return workUntilCancelled(context); },
                   [&heard](const QString&) { heard = true; }, [&heard](const QString&) { heard = true; });
        job.reset();
        QCoreApplication::processEvents();
        QVERIFY(!heard);
        QCOMPARE(data.use_count(), 1);
    }
};

PS_TEST_SUITE(BackgroundJobTest)

} // namespace ps::test

#include "BackgroundJobTest.moc"
