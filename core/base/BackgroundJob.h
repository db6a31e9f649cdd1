#pragma once

#include "core/base/Envelope.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <optional>
#include <thread>
#include <type_traits>

namespace ps {

class JobContext;

/// One piece of work at a time, on a thread of its own. Its owner uses it from one thread, whose event loop gets the
/// progress and the result. Only the destructor waits.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using Call = std::function<void()>;
    using Failed = std::function<void(const QString& message)>;

    BackgroundJob();

    /// Abandons the work, and waits for it to notice.
    ~BackgroundJob() override;

    /// `work(const JobContext&)` runs in the background, so it must capture by value. Then either `done` gets what it
    /// returned, or `failed` the message of what it threw. Earlier work is abandoned, and has stopped before this
    /// begins.
    template <class Work, class Done>
    void start(Work work, Done done, Failed failed) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, const JobContext&>>>();
        enqueue({[result, run = std::move(work)](const JobContext& job) { result->emplace(run(job)); },
                 [result, take = std::move(done)] { take(std::move(**result)); }, std::move(failed)});
    }

    /// Asks the work to end early. What it then returns is still delivered.
    void cancel();

    /// Cancels, and nothing more is heard of that work.
    void abandon();

    /// Whether `done` or `failed` is still to be called.
    bool running() const { return m_current || m_next; }

signals:
    /// From the background.
    void posted(const ps::Envelope<std::function<void()>>& call, QPrivateSignal);

private:
    friend class JobContext;

    struct Task {
        std::function<void(const JobContext&)> work;
        Call done;
        Failed failed;
        bool cancelled = false; ///< Before it began.
    };

    void enqueue(Task task);
    void launchNext();
    void post(Call call);
    void finish(const std::optional<QString>& failure);

    std::thread m_thread;
    std::atomic<bool> m_cancelled = false;
    std::optional<Task> m_current; ///< The thread's, unless that was abandoned.
    std::optional<Task> m_next;    ///< Waits for an abandoned thread to end.
};

/// What work in the background has of its job. Any thread may use it until the work returns.
class JobContext {
public:
    explicit JobContext(BackgroundJob& job) : m_job(job) {}

    bool cancelled() const { return m_job.m_cancelled; }

    /// Calls `show` on the owner's thread, in order and before the result, unless the work is abandoned by then.
    void reportProgress(BackgroundJob::Call show) const;

private:
    BackgroundJob& m_job;
};

} // namespace ps
