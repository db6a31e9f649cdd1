#pragma once

#include "core/base/Envelope.h"
#include "core/visibility/audit/Audit.h"

#include <QObject>

#include <atomic>
#include <thread>

namespace ps::visibility {

/// What the background sends to its AuditRunner.
struct AuditUpdate {
    int run = 0;
    AuditProgress progress;
    std::shared_ptr<const AuditResult> result;
    std::optional<std::string> failure;
};

/// Runs audits in the background. Use it on one thread, which is where its signals are emitted.
class AuditRunner : public QObject {
    Q_OBJECT

public:
    explicit AuditRunner(QObject* parent = nullptr);

    /// Cancels, and waits the moment that the workers need to notice.
    ~AuditRunner() override;

    /// No landblocks means all. An audit that is under way is abandoned without a further signal.
    void start(std::shared_ptr<const world::Assets> assets, std::vector<LandblockId> landblocks = {});

    /// finished() still follows, with what was found so far.
    void cancel();

    bool running() const { return m_running; }

signals:
    /// At most a few hundred times an audit.
    void progressed(const ps::visibility::AuditProgress& progress);
    void finished(const std::shared_ptr<const ps::visibility::AuditResult>& result);
    void failed(const QString& message);

    /// From the background to deliver().
    void posted(const ps::Envelope<ps::visibility::AuditUpdate>& envelope, QPrivateSignal);

private:
    void work(int run, const world::Assets& assets, std::vector<LandblockId> landblocks);
    void post(AuditUpdate update);
    void deliver(const Envelope<AuditUpdate>& envelope);
    void stop();

    std::thread m_thread;
    std::atomic<bool> m_cancelled = false;
    int m_run = 0;
    bool m_running = false;
};

} // namespace ps::visibility
