#include "core/visibility/audit/AuditRunner.h"

#include "core/base/QtText.h"

namespace ps::visibility {

AuditRunner::AuditRunner(QObject* parent) : QObject(parent) {
    connect(this, &AuditRunner::posted, this, &AuditRunner::deliver, Qt::QueuedConnection);
}

AuditRunner::~AuditRunner() {
    stop();
}

void AuditRunner::start(std::shared_ptr<const world::Assets> assets, std::vector<LandblockId> landblocks) {
    stop();
    m_cancelled = false;
    m_running = true;
    m_thread = std::thread([this, run = ++m_run, assets = std::move(assets), blocks = std::move(landblocks)]() mutable {
        work(run, *assets, std::move(blocks));
    });
}

void AuditRunner::cancel() {
    m_cancelled = true;
}

void AuditRunner::stop() {
    cancel();
    if (m_thread.joinable()) {
        m_thread.join();
    }
}

void AuditRunner::work(int run, const world::Assets& assets, std::vector<LandblockId> landblocks) {
    const auto progress = [&](const AuditProgress& now) {
        constexpr int reports = 200;
        if (now.landblocksDone % (now.landblocks / reports + 1) == 0 || now.landblocksDone == now.landblocks) {
            post({run, now});
        }
    };
    try {
        if (landblocks.empty()) {
            landblocks = auditableLandblocks(assets);
        }
        const AuditOptions options{.progress = progress, .cancelled = [this] { return m_cancelled.load(); }};
        post({.run = run, .result = std::make_shared<const AuditResult>(audit(assets, landblocks, options))});
    } catch (const std::exception& error) {
        post({.run = run, .failure = error.what()});
    }
}

void AuditRunner::post(AuditUpdate update) {
    emit posted(Envelope(std::move(update)), QPrivateSignal());
}

void AuditRunner::deliver(const Envelope<AuditUpdate>& envelope) {
    const AuditUpdate& update = *envelope.open();
    if (update.run != m_run) {
        return;
    }
    m_running = !update.result && !update.failure;
    if (update.result) {
        emit finished(update.result);
    } else if (update.failure) {
        emit failed(qstr(*update.failure));
    } else {
        emit progressed(update.progress);
    }
}

} // namespace ps::visibility
