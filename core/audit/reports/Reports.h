#pragma once

#include "core/audit/Audit.h"

namespace ps::audit {

/// A location that is easy to read and that every command takes: "0x01080104 [10 -20 1.6] heading 90 pitch 0".
std::string eyeText(const Position& eye);

/// A test case for each landblock without findings, and one for each finding. Errors fail; warnings pass with a note.
std::string junitReport(const AuditResult& result);

/// One page that needs no other file, with a map of each level that has findings.
std::string htmlReport(const world::Assets& assets, const AuditResult& result);

/// The sorted findings of one landblock.
std::span<const Finding> findingsIn(const Findings& findings, LandblockId landblock);

} // namespace ps::audit
