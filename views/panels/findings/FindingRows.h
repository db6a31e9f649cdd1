#pragma once

#include "core/audit/Audit.h"
#include "views/workbench/widgets/Models.h"

namespace ps::panels {

enum class FindingGrouping { ByKind, ByLandblock };

struct FindingFilter {
    QString text; ///< Each of its words must be in the kind, the ids or the message.
    std::optional<audit::Severity> severity;

    bool admits(const audit::Finding& finding) const;
};

/// Groups, the worst first. The key of a row within a group is its finding's index in the result.
std::vector<workbench::Row> findingGroups(const std::shared_ptr<const audit::AuditResult>& result,
                                          FindingGrouping grouping, const FindingFilter& filter);

workbench::Tone toneOfSeverity(audit::Severity severity);

} // namespace ps::panels
