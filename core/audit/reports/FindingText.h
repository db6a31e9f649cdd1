#pragma once

#include "core/audit/Finding.h"

#include <span>

// How findings are arranged and worded, in every report and in the window.

namespace ps::audit {

using FindingSpan = std::span<const Finding>;

/// A location that is easy to read and that every command takes: "0x01080104 [10 -20 1.6] heading 90 pitch 0".
std::string eyeText(const Position& eye);

/// "sql/landblocks/8D04.sql:12". Empty if it is in no file.
std::string sourceText(const Finding& finding);

/// Whether both are cells that one visible list, or one doorway's list, lacks.
bool ofOneList(const Finding& one, const Finding& other);

// Each of these takes sorted findings.

FindingSpan findingsIn(const Findings& findings, LandblockId landblock);
FindingSpan placelessFindings(const Findings& findings);

/// The entries that one list lacks are one group. Every other finding is a group of its own.
std::vector<FindingSpan> groupedByList(FindingSpan findings);

/// The cells that a group's list lacks, in order.
std::vector<CellId> unlistedCells(FindingSpan group);

/// The finding's message, or for several one that names all that their list lacks.
std::string groupMessage(FindingSpan group);

} // namespace ps::audit
