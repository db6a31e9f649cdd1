#pragma once

#include "core/base/Bytes.h"
#include "core/visibility/audit/Audit.h"

namespace ps::visibility {

// A baseline lists findings that are known and accepted. It is text, one finding a line, made to be kept in version
// control. Messages are not compared, so rewording them breaks no baseline.

std::string baselineText(const Findings& findings);

/// Takes the baseline's findings out of the result and counts them as known. Throws an Error that gives the line if
/// the text is not a baseline, or is one of a later version.
void applyBaseline(AuditResult& result, ByteView baseline);

} // namespace ps::visibility
