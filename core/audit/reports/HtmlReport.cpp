#include "core/audit/reports/Reports.h"
#include "core/base/Html.h"
#include "core/base/QtText.h"
#include "core/visibility/FloorPlan.h"
#include "core/world/LandblockBuilder.h"

#include <algorithm>
#include <map>

namespace ps::audit {
namespace {

using visibility::FloorPlan;
using visibility::PlanCell;
using visibility::PlanLevel;
using visibility::PlanLine;

/// Beyond this the page would grow too large for a browser; later landblocks keep their tables.
constexpr std::size_t mostMapBytes = std::size_t{20} << 20;

constexpr std::string_view mapStyle = R"(
figure{display:inline-block;margin:1em 1em 0 0;padding:.6em;width:33em;max-width:95%;background:var(--card);border-radius:6px}
svg{display:block;width:100%;max-height:26em}svg path{vector-effect:non-scaling-stroke;stroke-linecap:round}
.floor{fill:var(--floor)}.floor:hover{fill:var(--dim)}.floor.error{fill:#d55e0088}.floor.warning{fill:#e6c80088}.floor.related{fill:#56b4e988}
.walls{stroke:var(--ink);stroke-width:1.2}.openings{stroke:var(--dim);stroke-width:.6;stroke-dasharray:2 3}.sight{stroke:#2f81c4;stroke-width:2}
circle.error{fill:#f08a4b}rect.warning{fill:#f0e442}circle.eye{fill:#2f81c4}text{fill:#000;font-weight:700;text-anchor:middle}
)";

std::string kindsTable(const Findings& findings) {
    std::map<std::pair<FindingKind, Severity>, int> counts;
    for (const Finding& finding : findings) {
        ++counts[{finding.kind, finding.severity()}];
    }
    std::string html = "<table><tr><th>Count<th>Kind<th>Severity<th>What it means";
    for (const auto& [group, count] : counts) {
        const auto [kind, severity] = group;
        html += fmt::format("\n<tr><td>{0}<td>{1}<td><b class=\"{2}\">{2}</b><td>{3}", withThousands(count), kind,
                            severity, consequenceOf(kind));
    }
    return html + "</table>\n";
}

std::string findingsTable(std::span<const Finding> findings) {
    std::string html = "<table>";
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const Finding& finding = findings[i];
        html += fmt::format("\n<tr id=\"{0}-{1}\"><td><b class=\"{2}\" title=\"{2}\">{1}</b><td>{3}<td>{4}"
                            "<br><span class=\"dim\">See it from</span> <code>{5}</code>",
                            finding.landblock, i + 1, finding.severity(), finding.kind, htmlText(finding.message),
                            eyeText(finding.eye));
    }
    return html + "</table>\n";
}

/// North is up, and SVG's Y runs down.
std::string svgPoint(const Vec2& point) {
    return fmt::format("{:.1f} {:.1f}", point.x, -point.y);
}

std::string svgLine(const PlanLine& line) {
    return fmt::format("M{}L{}", svgPoint(line.from), svgPoint(line.to));
}

std::string svgCells(const PlanLevel& level, std::span<const Finding> findings) {
    std::map<CellId, std::string> tints;
    for (const Finding& finding : findings) {
        tints.emplace(finding.cell, toString(finding.severity()));
    }
    for (const Finding& finding : findings) {
        std::ranges::for_each(finding.related, [&](CellId cell) { tints.emplace(cell, "related"); });
    }
    std::string svg;
    std::string walls;
    std::string openings;
    for (const PlanCell& cell : level.cells) {
        svg += fmt::format(R"(<path class="floor {}" d=")", tints[cell.id]);
        for (const std::vector<Vec2>& floor : cell.floors) {
            for (const Vec2& corner : floor) {
                svg += (&corner == floor.data() ? 'M' : 'L') + svgPoint(corner);
            }
        }
        svg += fmt::format(R"("><title>{}</title></path>)", cell.id);
        std::ranges::for_each(cell.walls, [&](const PlanLine& line) { walls += svgLine(line); });
        std::ranges::for_each(cell.openings, [&](const PlanLine& line) { openings += svgLine(line); });
    }
    return svg + fmt::format(R"(<path class="openings" d="{}"/><path class="walls" d="{}"/>)", openings, walls);
}

std::string svgMarker(const Finding& finding, std::size_t number, float radius) {
    const Vec2 eye(finding.eye.frame.origin);
    const Vec2 at(finding.focus.x, -finding.focus.y);
    const std::string shape =
        finding.severity() == Severity::Error
            ? fmt::format(R"(<circle class="error" cx="{:.2f}" cy="{:.2f}" r="{:.2f}"/>)", at.x, at.y, radius)
            : fmt::format(R"(<rect class="warning" x="{0:.2f}" y="{1:.2f}" width="{2:.2f}" height="{2:.2f}"/>)",
                          at.x - radius, at.y - radius, 2 * radius);
    return fmt::format(R"(<path class="sight" d="{}"/><circle class="eye" cx="{:.2f}" cy="{:.2f}" r="{:.2f}"/>)"
                       R"(<a href="#{}-{}">{}<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}">{}</text></a>)",
                       svgLine({eye, Vec2(finding.focus)}), eye.x, -eye.y, radius / 3, finding.landblock, number, shape,
                       at.x, at.y + radius * 0.45F, radius * 1.25F, number);
}

/// Empty if no finding is on that level.
std::string levelFigure(const PlanLevel& level, std::span<const Finding> findings) {
    const float extent = std::max({level.bounds.size().x, level.bounds.size().y, 20.0F});
    const float radius = extent / 36;
    Box shown = level.bounds;
    std::string markers;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        if (level.cell(findings[i].cell) != nullptr) {
            markers += svgMarker(findings[i], i + 1, radius);
            shown.extend(findings[i].focus);
        }
    }
    if (markers.empty()) {
        return {};
    }
    shown = shown.grownBy(2 * radius);
    return fmt::format(R"(<figure><svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {:.1f} {:.1f}">{}{}</svg>)"
                       "<figcaption>Floor at {:.1f} m; {:.0f} by {:.0f} m, north up</figcaption></figure>\n",
                       svgPoint({shown.min.x, shown.max.y}), shown.size().x, shown.size().y, svgCells(level, findings),
                       markers, level.height, level.bounds.size().x, level.bounds.size().y);
}

std::string landblockMaps(const world::Assets& assets, std::span<const Finding> findings) {
    const FloorPlan plan = visibility::floorPlanOf(*world::readStoredContent(assets, findings.front().landblock));
    std::string html;
    for (const PlanLevel& level : plan.levels) {
        html += levelFigure(level, findings);
    }
    return html;
}

} // namespace

std::string htmlReport(const world::Assets& assets, const AuditResult& result) {
    std::string contents;
    std::string sections;
    std::size_t mapBytes = 0;
    for (const LandblockId id : result.landblocks) {
        const auto findings = findingsIn(result.findings, id);
        if (findings.empty()) {
            continue;
        }
        const std::string maps = mapBytes < mostMapBytes
                                     ? landblockMaps(assets, findings)
                                     : "<p class=\"dim\">Audit fewer landblocks to get this one's maps.</p>\n";
        mapBytes += maps.size();
        contents += fmt::format("<a href=\"#{0}\">{0}</a> ", id);
        sections += fmt::format("<h2 id=\"{0}\">{0} <small>{1}</small></h2>\n{2}{3}", id,
                                counted(std::ssize(findings), "finding"), findingsTable(findings), maps);
    }
    std::string html = fmt::format("<p>{}.</p>\n", result.summary());
    if (!result.findings.empty()) {
        html += kindsTable(result.findings) +
                "<p class=\"dim\">On the maps, the cell at fault is orange or yellow, cells that it touches are blue, "
                "and a blue line runs from the place to look from. Paste that place into the go-to box, or pass it "
                "with --at.</p>\n<nav>" +
                contents + "</nav>\n" + sections;
    }
    return htmlPage("Portalscope audit", mapStyle, html);
}

} // namespace ps::audit
