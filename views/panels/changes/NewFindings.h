#pragma once

#include "core/base/BackgroundJob.h"

#include <memory>

namespace ps::audit {
struct AuditResult;
}

namespace ps::world {
class Assets;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class Audits;

/// Leaves the faults that older data has too out of the window's audits. After each audit it audits the older data
/// in the same way, until the user takes another baseline or none.
class NewFindings : public QObject {
public:
    NewFindings(workbench::Workbench& bench, Audits& audits, QObject* parent);

    /// Starts an audit if there is none.
    void since(std::shared_ptr<const world::Assets> old);

private:
    void followAudits();
    void auditOld();
    void stop();

    workbench::Workbench& m_bench;
    Audits& m_audits;
    QString m_dataKey;
    std::shared_ptr<const world::Assets> m_old;
    std::shared_ptr<const audit::AuditResult> m_matched; ///< The audit that the older data's goes with.
    bool m_applying = false;
    BackgroundJob m_job;
};

} // namespace ps::panels
