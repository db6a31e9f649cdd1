#include "views/panels/changes/NewFindings.h"

#include "core/audit/compare/EarlierAudit.h"
#include "core/world/Assets.h"
#include "views/panels/findings/Audits.h"
#include "views/workbench/Workbench.h"

#include <QScopedValueRollback>

namespace ps::panels {

NewFindings::NewFindings(workbench::Workbench& bench, Audits& audits, QObject* parent)
    : QObject(parent), m_bench(bench), m_audits(audits) {
    connect(&audits, &Audits::resultChanged, this, &NewFindings::followAudits);
}

void NewFindings::since(std::shared_ptr<const world::Assets> old) {
    m_old = std::move(old);
    m_dataKey = m_bench.data().key();
    if (m_audits.result() && !m_audits.running()) {
        auditOld();
        m_bench.showPanel("findings");
    } else if (!m_audits.running()) {
        m_audits.start();
    }
}

void NewFindings::followAudits() {
    if (!m_old || m_applying) {
        return;
    }
    const auto& whole = m_audits.wholeResult();
    const bool otherBaseline = whole && whole == m_matched; // nothing else changes the result of the same audit
    if (otherBaseline || m_bench.data().key() != m_dataKey) {
        stop();
    } else if (whole) {
        auditOld();
    } else {
        m_job.abandon();
        m_bench.setActivity("oldAudit", {});
    }
}

void NewFindings::auditOld() {
    m_matched = m_audits.wholeResult();
    m_job.start(
        [old = m_old, now = m_bench.data().ownAssets(), scope = m_audits.audited(),
         later = m_matched](const JobContext& job) {
            return audit::auditEarlier(*old, *now, scope, *later, {.cancelled = [&job] { return job.cancelled(); }});
        },
        [this](audit::EarlierAudit earlier) {
            m_bench.setActivity("oldAudit", {});
            const QScopedValueRollback applying(m_applying, true);
            m_audits.setBaseline({{std::move(earlier.baseline), "the old data", std::move(earlier.gone)}});
        },
        [this](const QString& message) {
            stop();
            m_bench.announce({"The audit of the old data failed: " + message, workbench::Tone::Bad});
        });
    m_bench.setActivity("oldAudit", {{"Auditing the old data", -1, [this] { stop(); }}});
}

void NewFindings::stop() {
    m_job.abandon();
    m_old.reset();
    m_matched.reset();
    m_bench.setActivity("oldAudit", {});
}

} // namespace ps::panels
