#pragma once

#include "core/audit/reports/FindingText.h"

namespace ps::world {
class Assets;
}

namespace ps::audit {

/// The rules that the maps need.
std::string_view htmlMapStyle();

/// The classes by which a page's filters hide a finding.
std::string filterClasses(const Finding& finding);

/// A figure for each level that has one of these findings, all of one landblock. A group's marker has its number,
/// from 1, and links to the element "LANDBLOCK-NUMBER".
std::string htmlMaps(const world::Assets& assets, std::span<const FindingSpan> groups);

} // namespace ps::audit
