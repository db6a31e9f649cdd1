#pragma once

#include "core/audit/reports/Reports.h"

namespace ps::app {

class Invocation;

bool wantsAuditPictures(const Invocation& invocation);

/// For --html. None without a display or OpenGL.
audit::FindingPictures auditPictures(const world::Assets& assets, const audit::AuditResult& result);

} // namespace ps::app
