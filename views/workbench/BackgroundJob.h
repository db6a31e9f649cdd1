#pragma once

#include <QObject>

#include <atomic>
#include <functional>
#include <thread>

namespace ps::workbench {

/// One piece of work at a time, on a thread of its own. For the GUI thread.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using Cancelled = std::atomic<bool>;

    BackgroundJob();
    ~BackgroundJob() override;

    /// `work(cancelled)` runs in the background, so it must capture by value. `done` then gets its result here.
    /// Work that is under way is abandoned, and this work follows once that has stopped.
    template <class Work, class Done>
    void start(Work work, Done done) {
        enqueue([work = std::move(work), done = std::move(done)](const Cancelled& cancelled) -> Delivery {
            return [done, result = work(cancelled)]() mutable { done(std::move(result)); };
        });
    }

    /// Does not wait.
    void abandon();

    bool busy() const { return m_thread.joinable(); }

signals:
    /// The work threw.
    void failed(const QString& message);

    /// From the background.
    void ended(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Cancelled&)>;

    void enqueue(Task task);
    void launch();
    void deliver();

    std::thread m_thread;
    Cancelled m_cancelled = false;
    Task m_next;
    Delivery m_delivery; ///< The background's until it is joined.
};

} // namespace ps::workbench
