#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "app/commands/EyeOptions.h"
#include "app/commands/PlaceLoader.h"
#include "core/visibility/Explanation.h"
#include "core/visibility/PortalWalker.h"

#include <cmath>

namespace ps::app {
namespace {

QJsonArray stepsJson(const visibility::TracedSight& sight) {
    QJsonArray steps;
    for (const visibility::Step& step : sight.steps) {
        steps.append(QJsonObject{{"cell", jsonId(step.from)},
                                 {"portal", step.index},
                                 {"to", jsonId(step.to())},
                                 {"verdict", qstr(step.verdict)},
                                 {"area", jsonNumber(step.area)},
                                 {"drawn", step.drawn()},
                                 {"parent", step.parent == visibility::Step::none ? QJsonValue() : step.parent}});
    }
    return steps;
}

std::string cellSetText(std::string_view name, const std::vector<CellId>& cells) {
    constexpr std::size_t perLine = 8;
    std::string text = fmt::format("\n  {:10}{:>4} ", name, cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        text += fmt::format("{} {}", i != 0 && i % perLine == 0 ? "\n" + std::string(17, ' ') : "", cells[i]);
    }
    return text;
}

std::string stepText(const visibility::Step& step) {
    return fmt::format("\n  {:{}}{} {} {} → {}: {}{}", "", 2 * std::min<int>(step.depth, 40), step.from,
                       step.isDoorway() ? "doorway" : "portal", step.index,
                       step.to() ? toString(step.to()) : "outdoors", step.verdict,
                       step.area > 0 ? ", " + counted(std::lround(std::ceil(step.area)), "pixel") : "");
}

std::string treeText(const visibility::TracedSight& sight) {
    std::string text;
    std::vector<std::span<const visibility::Step>> pending{std::span(sight.steps).first(sight.rootSteps)};
    while (!pending.empty()) {
        if (pending.back().empty()) {
            pending.pop_back();
            continue;
        }
        const visibility::Step& step = pending.back().front();
        pending.back() = pending.back().subspan(1);
        text += stepText(step);
        pending.push_back(sight.children(step));
    }
    return text;
}

std::string sightText(const visibility::TracedSight& sight, bool withTree) {
    std::string text = toString(sight.eye.position) + cellSetText("listed", sight.listed) +
                       cellSetText("reachable", sight.reachable) + cellSetText("drawn", sight.drawn);
    if (!sight.unlisted.empty()) {
        text += cellSetText("unlisted", sight.unlisted) + "  (in view: players see a hole)";
    }
    text +=
        fmt::format("\n  outside   {:>4}\n  portals   {:>4}  tried", sight.outside ? "yes" : "no", sight.steps.size());
    text += sight.limit != visibility::Limit::None ? "; that is the limit, so far cells may be missing" : "";
    return text + (withTree ? treeText(sight) : "; --tree shows them");
}

void reportSight(const Invocation& invocation, const visibility::TracedSight& sight, std::optional<CellId> asked) {
    Row row{{"location", qstr(sight.eye.position)},
            {"listed", jsonIds(sight.listed)},
            {"reachable", jsonIds(sight.reachable)},
            {"drawn", jsonIds(sight.drawn)},
            {"unlisted", jsonIds(sight.unlisted)},
            {"outside", sight.outside},
            {"limit_reached", sight.limit != visibility::Limit::None},
            {"portals", stepsJson(sight)}};
    Report report(invocation.json());
    if (!asked) {
        report.row(row, sightText(sight, invocation.has("--tree")));
        return;
    }
    const visibility::Explanation why = visibility::explain(sight, *asked);
    QJsonArray path;
    std::string text = why.sentence;
    for (const std::uint32_t index : why.path) {
        path.append(static_cast<int>(index));
        text += stepText(sight.steps[index]);
    }
    row.emplace_back(
        "why", QJsonObject{
                   {"cell", jsonId(why.cell)}, {"drawn", why.drawn}, {"sentence", qstr(why.sentence)}, {"path", path}});
    report.row(row, text);
}

ExitStatus showVisible(const Invocation& invocation) {
    const std::vector<Location> locations = invocation.locations();
    const QSize size = screenSize(invocation, {640, 480});
    visibility::Eye eye{.width = size.width(), .height = size.height()};
    const auto why = invocation.value("--why");
    const auto asked = why ? std::optional(parseCellId(why->toStdString())) : std::nullopt;
    PlaceLoader places(openData(invocation));
    visibility::PortalWalker walker;
    for (const Location& location : locations) {
        constexpr int blocksWithinDoorwayRange = 3;
        const world::World& world = places.load(location.position.landblock(), blocksWithinDoorwayRange);
        eye.position = eyeAt(world, location);
        reportSight(invocation, walker.trace(world, eye, {.useStoredList = !invocation.has("--ignore-list")}), asked);
    }
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> visibilityCommands() {
    return {{.name = "visible",
             .arguments = "LOCATION",
             .summary = "Walk the portals from an eye there; - reads one location a line",
             .options = {{"--why", "CELL", "Say why that cell is or is not drawn"},
                         {"--tree", "", "Show every portal with its verdict"},
                         {"--ignore-list", "", "Draw all that is reachable, whatever the stored visible list says"},
                         {"--size", "WxH", "The screen, in pixels; 640x480 by default"}},
             .example = "visible 0x8C0401AD [12.3 -30.4 1.6] heading 180 --why 0x8C040330",
             .run = showVisible}};
}

} // namespace ps::app
