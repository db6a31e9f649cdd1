#include "core/control/EventJson.h"

#include "core/base/Overloaded.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/session/Pauses.h"

namespace ps::control {
namespace {

namespace effect = client::effect;

QJsonObject landblockEvent(const char* name, LandblockId landblock) {
    return {{"event", name}, {"landblock", qstr(landblock)}};
}

QJsonValue cellJson(CellId cell) {
    return cell ? QJsonValue(qstr(cell)) : QJsonValue();
}

} // namespace

QJsonObject eventJson(const client::Effect& news) {
    return std::visit(
        Overloaded{
            [](const effect::TeleportDecided& trip) -> QJsonObject {
                return {{"event", "teleport-decided"},
                        {"source_cell", cellJson(trip.source)},
                        {"destination_cell", cellJson(trip.destination)},
                        {"crosses_landblock", trip.crossesLandblock}};
            },
            [](const effect::Recentred& move) { return landblockEvent("recentered", move.landblock); },
            [](const effect::Request& request) { return landblockEvent("landblock-requested", request.job.landblock); },
            [](const effect::Evicted& eviction) { return landblockEvent("landblock-evicted", eviction.landblock); },
            [](const effect::Committed& commit) -> QJsonObject {
                return {{"event", "landblock-committed"},
                        {"landblock", qstr(commit.job.landblock)},
                        {"cells", commit.cells}};
            },
            [](const effect::Discarded& drop) -> QJsonObject {
                return {
                    {"event", "build-discarded"}, {"landblock", qstr(drop.job.landblock)}, {"text", qstr(drop.reason)}};
            },
            [](const effect::StageReached& step) -> QJsonObject {
                return {{"event", "stage"}, {"teleport", step.teleport}, {"stage", qstr(step.stage)}};
            },
            [](const effect::PlayerPlaced& placed) -> QJsonObject {
                return {{"event", "player-placed"}, {"cell", qstr(placed.cell)}};
            },
            [](const effect::Heard& heard) -> QJsonObject {
                return {{"event", "chat"}, {"text", qstr(heard.line.text)}};
            },
            [](const effect::Problem& problem) -> QJsonObject {
                return {{"event", "problem"}, {"text", qstr(problem.text)}};
            },
            [](const effect::Violation& broken) -> QJsonObject {
                return {{"event", "violation"}, {"text", qstr(broken.text)}};
            },
            [](const effect::RequestChanged& request) -> QJsonObject {
                return {{"event", "request"},
                        {"request", static_cast<qint64>(request.id)},
                        {"command", qstr(request.command.kind().tag)},
                        {"status", qstr(request.status)},
                        {"text", qstr(request.text)}};
            },
            [](const effect::Found&) { return QJsonObject(); }, // only `capture check` knows which are sound
            [](const effect::Send&) { return QJsonObject(); },
            [](const effect::Cancel&) { return QJsonObject(); },
        },
        news);
}

QJsonObject findingJson(const client::Finding& finding) {
    QJsonObject row{{"kind", qstr(finding.kind)},
                    {"severity", qstr(finding.severity)},
                    {"side", qstr(finding.side)},
                    {"frame", finding.at.frame != 0 ? QJsonValue(qint64{finding.at.frame}) : QJsonValue()},
                    {"time", secondsJson(finding.at.time)},
                    {"message", qstr(finding.message)}};
    if (finding.teleport != 0) {
        row.insert("teleport", finding.teleport);
    }
    return row;
}

QJsonObject withMoment(QJsonObject row, const client::ClientState& state) {
    row.insert("number", static_cast<qint64>(state.event));
    row.insert("time", secondsJson(state.time));
    return row;
}

double secondsJson(client::Time time) {
    return static_cast<double>(std::chrono::round<std::chrono::milliseconds>(time).count()) / 1000;
}

QJsonObject positionJson(const Position& position, bool grounded) {
    const Vec3& at = position.frame.origin;
    return {{"event", "position"},  {"cell", cellJson(position.cell)},
            {"x", asWritten(at.x)}, {"y", asWritten(at.y)},
            {"z", asWritten(at.z)}, {"heading", asWritten(position.frame.heading())},
            {"grounded", grounded}};
}

QJsonObject withElapsed(QJsonObject row, const client::ClientState& after, const session::Pauses& pauses) {
    if (row.value("event") == "stage" && after.teleport && !after.observing()) {
        const client::Time begun = after.teleport->mark(client::Stage::Announced).time;
        row.insert("elapsed", secondsJson(pauses.runningBetween(begun, after.time)));
    }
    return row;
}

} // namespace ps::control
