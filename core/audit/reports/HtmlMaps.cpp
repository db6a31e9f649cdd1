#include "core/audit/reports/HtmlMaps.h"

#include "core/base/Format.h"
#include "core/visibility/FloorPlan.h"
#include "core/world/LandblockBuilder.h"

#include <algorithm>
#include <map>

namespace ps::audit {
namespace {

using visibility::PlanCell;
using visibility::PlanLevel;
using visibility::PlanLine;

/// North is up, and SVG's Y runs down.
std::string svgPoint(const Vec2& point) {
    return fmt::format("{:.1f} {:.1f}", point.x, -point.y);
}

std::string svgLine(const PlanLine& line) {
    return fmt::format("M{}L{}", svgPoint(line.from), svgPoint(line.to));
}

std::string svgCells(const PlanLevel& level, std::span<const FindingSpan> groups) {
    std::map<CellId, std::string> tints;
    for (const FindingSpan group : groups) {
        tints.emplace(group.front().cell, toString(group.front().severity()));
    }
    for (const FindingSpan group : groups) {
        for (const Finding& finding : group) {
            std::ranges::for_each(finding.related, [&](CellId cell) { tints.emplace(cell, "related"); });
        }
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

/// Each cell's number, on its widest piece of floor and as large as fits there.
std::string svgCellIds(const PlanLevel& level, float extent) {
    std::string svg = R"(<g class="ids">)";
    for (const PlanCell& cell : level.cells) {
        Box widest = cell.bounds;
        float width = 0;
        for (const std::vector<Vec2>& floor : cell.floors) {
            Box piece;
            std::ranges::for_each(floor, [&piece](const Vec2& corner) { piece.extend(Vec3(corner, 0)); });
            if (piece.size().x > width) {
                widest = piece;
                width = piece.size().x;
            }
        }
        const float size = std::min(widest.size().x / 2.8F, extent / 40);
        svg += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{:.2f}">{:04X}</text>)", widest.centre().x,
                           size / 3 - widest.centre().y, size, cell.id.number());
    }
    return svg + "</g>";
}

std::string svgMarker(const Finding& finding, std::size_t number, float radius) {
    const Vec2 eye(finding.eye.frame.origin);
    const Vec2 at(finding.focus.x, -finding.focus.y);
    const std::string shape =
        finding.severity() == Severity::Error
            ? fmt::format(R"(<circle class="error" cx="{:.2f}" cy="{:.2f}" r="{:.2f}"/>)", at.x, at.y, radius)
            : fmt::format(R"(<rect class="warning" x="{0:.2f}" y="{1:.2f}" width="{2:.2f}" height="{2:.2f}"/>)",
                          at.x - radius, at.y - radius, 2 * radius);
    return fmt::format(
        R"(<g class="{}"><path class="sight" d="{}"/><circle class="eye" cx="{:.2f}" cy="{:.2f}" r="{:.2f}"/>)"
        R"(<a href="#{}-{}">{}<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}">{}</text></a></g>)",
        filterClasses(finding), svgLine({eye, Vec2(finding.focus)}), eye.x, -eye.y, radius / 3, finding.landblock,
        number, shape, at.x, at.y + radius * 0.45F, radius * 1.25F, number);
}

/// Empty if no finding is on that level.
std::string levelFigure(const PlanLevel& level, std::span<const FindingSpan> groups) {
    const float extent = std::max({level.bounds.size().x, level.bounds.size().y, 20.0F});
    const float radius = extent / 36;
    Box shown = level.bounds;
    std::string markers;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        if (const Finding& finding = groups[i].front(); level.cell(finding.cell) != nullptr) {
            markers += svgMarker(finding, i + 1, radius);
            shown.extend(finding.focus);
        }
    }
    if (markers.empty()) {
        return {};
    }
    shown = shown.grownBy(2 * radius);
    return fmt::format(R"(<figure><svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {:.1f} {:.1f}">{}{}</svg>)"
                       "<figcaption>Floor at {:.1f} m; {:.0f} by {:.0f} m, north up</figcaption></figure>\n",
                       svgPoint({shown.min.x, shown.max.y}), shown.size().x, shown.size().y,
                       svgCells(level, groups) + svgCellIds(level, extent), markers, level.height,
                       level.bounds.size().x, level.bounds.size().y);
}

} // namespace

std::string_view htmlMapStyle() {
    return R"(
figure{display:inline-block;margin:1em 1em 0 0;padding:.6em;width:33em;max-width:95%;background:var(--card);border-radius:6px}
svg{display:block;width:100%;max-height:30em}svg path{vector-effect:non-scaling-stroke;stroke-linecap:round}
.floor{fill:var(--floor)}.floor:hover{fill:var(--dim)}.floor.error{fill:#d55e0088}.floor.warning{fill:#e6c80088}.floor.related{fill:#56b4e988}
.walls{stroke:var(--ink);stroke-width:1.2}.openings{stroke:var(--dim);stroke-width:.6;stroke-dasharray:2 3}.sight{stroke:#2f81c4;stroke-width:2}
circle.error{fill:#f08a4b}rect.warning{fill:#f0e442}circle.eye{fill:#2f81c4}text{fill:#000;font-weight:700;text-anchor:middle}
.ids text{fill:var(--ink);font-weight:400;pointer-events:none})";
}

std::string filterClasses(const Finding& finding) {
    return fmt::format("k-{} s-{}", finding.kind, finding.severity());
}

std::string htmlMaps(const world::Assets& assets, std::span<const FindingSpan> groups) {
    const auto plan = visibility::floorPlanOf(*world::readStoredContent(assets, groups.front().front().landblock));
    std::string html;
    for (const PlanLevel& level : plan.levels) {
        html += levelFigure(level, groups);
    }
    return html;
}

} // namespace ps::audit
