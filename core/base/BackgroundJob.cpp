#include "core/base/BackgroundJob.h"

#include <utility>

namespace ps {

BackgroundJob::BackgroundJob() {
    connect(
        this, &BackgroundJob::posted, this, [](const Envelope<Call>& call) { (*call.open())(); }, Qt::QueuedConnection);
}

BackgroundJob::~BackgroundJob() {
    abandon();
    if (m_thread.joinable()) {
        m_thread.join();
    }
}

void BackgroundJob::cancel() {
    m_cancelled = true;
    if (m_next) {
        m_next->cancelled = true;
    }
}

void BackgroundJob::abandon() {
    m_cancelled = true;
    m_current.reset();
    m_next.reset();
}

void BackgroundJob::enqueue(Task task) {
    abandon();
    m_next = std::move(task);
    if (!m_thread.joinable()) {
        launchNext();
    }
}

void BackgroundJob::launchNext() {
    m_current = std::exchange(m_next, std::nullopt);
    if (!m_current) {
        return;
    }
    m_cancelled = m_current->cancelled;
    m_thread = std::thread([this, work = std::move(m_current->work)]() mutable {
        std::optional<QString> failure;
        try {
            work(JobContext(*this));
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        work = nullptr; // freeing what it holds may take long, and finish() must not wait
        post([this, failure] { finish(failure); });
    });
}

void BackgroundJob::post(Call call) {
    emit posted(Envelope<Call>(std::move(call)), QPrivateSignal());
}

void BackgroundJob::finish(const std::optional<QString>& failure) {
    m_thread.join();
    const std::optional<Task> ended = std::move(m_current);
    launchNext();
    if (ended && failure) {
        ended->failed(*failure);
    } else if (ended) {
        ended->done();
    }
}

void JobContext::reportProgress(BackgroundJob::Call show) const {
    m_job.post([&job = m_job, call = std::move(show)] {
        if (job.m_current) {
            call();
        }
    });
}

} // namespace ps
