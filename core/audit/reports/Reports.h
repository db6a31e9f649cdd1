#pragma once

#include "core/audit/Audit.h"
#include "core/audit/reports/FindingText.h"
#include "core/base/Bytes.h"

#include <map>

namespace ps::audit {

/// A test case for each landblock without findings, and one for each finding. Errors fail, warnings pass with a note,
/// and known findings are skipped.
std::string junitReport(const AuditResult& result);

/// JPEG files, by the index of the finding that each shows.
using FindingPictures = std::map<std::size_t, Bytes>;

/// The indices of the findings that a report has room to show pictures of: some of every kind, errors first.
std::vector<std::size_t> findingsToPicture(const AuditResult& result);

/// One page that needs no other file, with filters, and a map of each level that has findings.
std::string htmlReport(const world::Assets& assets, const AuditResult& result, const FindingPictures& pictures = {});

} // namespace ps::audit
