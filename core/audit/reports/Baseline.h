#pragma once

#include "core/audit/Audit.h"
#include "core/base/Bytes.h"

namespace ps::audit {

// A baseline lists findings that are known and accepted. It is text, one finding a line, made to be kept in version
// control. Messages are not compared, so rewording them breaks no baseline.
//
// What reads one throws an Error that gives the line if the text is not a baseline, or is one of a later version.

std::string baselineText(const Findings& findings);

/// Whether the text says that it is a baseline, of any version.
bool claimsToBeBaseline(ByteView text);

/// `baseline` without the entries that this audit shows to be fixed, and with its new findings. All other lines stay
/// as they are: comments, and the entries of what was not audited.
std::string updatedBaseline(ByteView baseline, const AuditResult& result);

/// Takes the baseline's findings out of the result and counts them as known, and notes its entries that are fixed.
void applyBaseline(AuditResult& result, ByteView baseline);

} // namespace ps::audit
