#include "core/base/StandbyThread.h"

#include <utility>

namespace ps {

StandbyThread::StandbyThread() : m_thread([this] { serve(); }) {}

StandbyThread::~StandbyThread() {
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void StandbyThread::start(std::function<void()> job) {
    finish();
    {
        const std::scoped_lock lock(m_mutex);
        m_job = std::move(job);
    }
    m_changed.notify_all();
}

void StandbyThread::finish() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return !m_job; });
    if (m_failure) {
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    }
}

void StandbyThread::serve() {
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_job || m_closing; });
        if (!m_job) {
            return;
        }
        lock.unlock();
        std::exception_ptr failure;
        try {
            m_job();
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        m_failure = std::move(failure);
        m_job = nullptr;
        lock.unlock();
        m_changed.notify_all();
        emit ended();
        lock.lock();
    }
}

} // namespace ps
