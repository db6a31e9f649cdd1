#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace ps {

/// Runs one short job at a time, for work that comes too often to start a thread for each. Its owner uses it from one
/// thread, and leaves alone what the job touches from start() until finish().
class StandbyThread {
public:
    StandbyThread();

    /// Lets a job run to its end.
    ~StandbyThread();

    /// Finishes any earlier job first. `ended` is called on the other thread, once finish() would no longer wait.
    void start(std::function<void()> job, std::function<void()> ended);

    /// Waits for the job, if there is one, and throws what it threw.
    void finish();

private:
    void serve();

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::function<void()> m_job; ///< Set from start() until it has run.
    std::function<void()> m_ended;
    std::exception_ptr m_failure;
    bool m_closing = false;
    std::thread m_thread; ///< Last, since it uses the rest.
};

} // namespace ps
