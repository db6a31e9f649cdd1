#pragma once

#include "core/audit/Audit.h"

namespace ps::app {

class Report;

/// The findings, what was fixed, the scope and the summary. With --json, a row for each finding, and what was fixed on
/// standard error.
void reportAudit(Report& report, const audit::AuditResult& result);

} // namespace ps::app
