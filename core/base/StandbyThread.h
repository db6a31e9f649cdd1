#pragma once

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace ps {

/// Runs one short job at a time, for work that comes too often to start a thread for each. Its owner uses it from one
/// thread, and leaves alone what the job touches from start() until finish().
class StandbyThread : public QObject {
    Q_OBJECT

public:
    StandbyThread();

    /// Lets a job run to its end.
    ~StandbyThread() override;

    /// Finishes any earlier job first.
    void start(std::function<void()> job);

    /// Waits for the job, if there is one, and throws what it threw.
    void finish();

signals:
    /// From the other thread, once finish() would no longer wait.
    void ended();

private:
    void serve();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::function<void()> m_job; ///< Set from start() until it has run.
    std::exception_ptr m_failure;
    bool m_closing = false;
    std::thread m_thread; ///< Last, since it uses the rest.
};

} // namespace ps
