#include "views/workbench/BackgroundJob.h"

namespace ps::workbench {

BackgroundJob::BackgroundJob() {
    connect(this, &BackgroundJob::ended, this, &BackgroundJob::deliver, Qt::QueuedConnection);
}

BackgroundJob::~BackgroundJob() {
    abandon();
    if (m_thread.joinable()) {
        m_thread.join();
    }
}

void BackgroundJob::abandon() {
    m_cancelled = true;
    m_next = {};
}

void BackgroundJob::enqueue(Task task) {
    abandon();
    m_next = std::move(task);
    launch();
}

void BackgroundJob::launch() {
    if (busy() || !m_next) {
        return;
    }
    m_cancelled = false;
    m_thread = std::thread([this, task = std::exchange(m_next, {})] {
        try {
            m_delivery = task(m_cancelled);
        } catch (const std::exception& error) {
            m_delivery = [this, message = QString(error.what())] { emit failed(message); };
        }
        emit ended(QPrivateSignal());
    });
}

void BackgroundJob::deliver() {
    m_thread.join();
    const Delivery delivery = std::exchange(m_delivery, {});
    if (!m_cancelled) {
        delivery();
    }
    launch();
}

} // namespace ps::workbench
