#pragma once

#include "core/base/Envelope.h"
#include "core/streaming/Job.h"

#include <QObject>

#include <functional>

namespace ps::streaming {

/// Builds landblocks on worker threads, those nearest the centre first. Use it from the thread that made it.
class Streamer : public QObject {
    Q_OBJECT

public:
    /// Runs on a worker. It gives null once `cancelled` is true, and may throw.
    using Builder = std::function<world::SnapshotPtr(const Job& job, const std::function<bool()>& cancelled)>;

    explicit Streamer(Builder builder, int workers = usualWorkers());

    /// Abandons the builds under way.
    ~Streamer() override;

    static int usualWorkers();

    void request(const Job& job);

    /// A job that has already finished is still delivered.
    void cancel(JobId job);
    void setCentre(LandblockId centre);

signals:
    /// On the owner's thread, with the very snapshot that the worker made.
    void finished(const ps::streaming::Build& build);

    /// On a worker's thread; only for the queued connection that leads to finished().
    void handedOver(const ps::Envelope<ps::streaming::Build>& build, QPrivateSignal);

private:
    struct Workers;

    void work(int worker);

    std::unique_ptr<Workers> m_workers;
};

} // namespace ps::streaming
