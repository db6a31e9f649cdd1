#include "core/audit/reports/FindingText.h"

#include "core/base/Format.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

namespace ps::audit {

bool ofOneList(const Finding& one, const Finding& other) {
    const bool listed = one.kind == FindingKind::VisibleListMissing || one.kind == FindingKind::DoorwayListMissing;
    return listed && std::tuple(one.kind, one.cell, one.portal, one.item, one.minor) ==
                         std::tuple(other.kind, other.cell, other.portal, other.item, other.minor);
}

std::string eyeText(const Position& eye) {
    const Vec3& at = eye.frame.origin;
    const auto rounded = [](float value, double parts) { return std::round(value * parts) / parts + 0.0; };
    return fmt::format("{} [{} {} {}] heading {} pitch {}", eye.cell, rounded(at.x, 1000), rounded(at.y, 1000),
                       rounded(at.z, 1000), std::fmod(rounded(eye.frame.heading(), 10), 360),
                       rounded(eye.frame.pitch(), 10));
}

std::string sourceText(const Finding& finding) {
    const std::string path = plainText(finding.source.path());
    return finding.source.line == 0 ? path : fmt::format("{}:{}", path, finding.source.line);
}

FindingSpan placelessFindings(const Findings& findings) {
    return {findings.begin(), std::ranges::partition_point(findings, std::not_fn(&Finding::hasPlace))};
}

FindingSpan findingsIn(const Findings& findings, LandblockId landblock) {
    const FindingSpan placed = FindingSpan(findings).subspan(placelessFindings(findings).size());
    const auto found = std::ranges::equal_range(placed, landblock, {}, &Finding::landblock);
    return {found.begin(), found.end()};
}

std::vector<FindingSpan> groupedByList(FindingSpan findings) {
    std::vector<FindingSpan> groups;
    for (const Finding& finding : findings) {
        if (!groups.empty() && ofOneList(groups.back().front(), finding)) {
            groups.back() = {groups.back().data(), groups.back().size() + 1};
        } else {
            groups.emplace_back(&finding, 1);
        }
    }
    return groups;
}

std::vector<CellId> unlistedCells(FindingSpan group) {
    std::set<CellId> cells;
    for (const Finding& finding : group) {
        cells.insert(finding.related.begin(), finding.related.end());
    }
    return {cells.begin(), cells.end()};
}

std::string groupMessage(FindingSpan group) {
    const Finding& first = group.front();
    if (group.size() == 1) {
        return first.message;
    }
    const std::vector<CellId> cells = unlistedCells(group);
    const std::string list =
        first.portal ? fmt::format("The list of doorway {} of the building in {}", *first.portal, first.cell)
                     : fmt::format("The visible list of {}", first.cell);
    std::string message = fmt::format("{} leaves {}. It lacks {}:", list, counted(std::ssize(group), "hole"),
                                      counted(std::ssize(cells), "cell"));
    for (const CellId cell : cells) {
        message += fmt::format(" {:04X}", cell.number());
    }
    return message + '.';
}

} // namespace ps::audit
