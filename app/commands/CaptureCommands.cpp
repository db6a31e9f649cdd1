#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "core/control/EventJson.h"
#include "core/net/Passwords.h"
#include "core/net/capture/CaptureFile.h"
#include "core/net/capture/Summaries.h"
#include "core/session/CaptureSource.h"

#include <deque>
#include <map>

namespace ps::app {
namespace {

net::Capture openCapture(const Invocation& invocation) {
    net::Capture capture = net::readCapture(invocation.arguments().front());
    for (const std::string& warning : capture.warnings) {
        printNotice(warning);
    }
    return capture;
}

/// The columns that say where in the capture a message is.
Row placeInCapture(const net::Capture& capture, const net::CapturedMessage& message) {
    Row row{{"frame", qint64{message.frame}},
            {"time", control::secondsJson(message.time - capture.messages.front().time)}};
    if (capture.sessions.size() > 1) {
        row.emplace_back("session", qint64{message.session});
    }
    return row;
}

Row capturedMessageRow(const net::Capture& capture, const net::CapturedMessage& captured) {
    const net::Opcode opcode = captured.opcode();
    Row row = placeInCapture(capture, captured);
    row.insert(row.end(), {{"direction", qstr(captured.direction)},
                           {"sequence", qint64{captured.sequence}},
                           {"opcode", qformat("0x{:04X}", opcode.outer)},
                           {"sub_opcode", opcode.inner ? QJsonValue(qformat("0x{:04X}", *opcode.inner)) : QJsonValue()},
                           {"name", qstr(net::nameOf(opcode))},
                           {"length", static_cast<qint64>(captured.bytes.size())},
                           {"crc32", qstr(hex32(crc32Of(captured.bytes)))}});
    return row;
}

ExitStatus listCapturedMessages(const Invocation& invocation) {
    const net::Capture capture = openCapture(invocation);
    const QString wanted = invocation.value("--name").value_or(QString());
    Report report(invocation.json());
    for (const net::CapturedMessage& captured : capture.messages) {
        if (!wanted.isEmpty() && !qstr(net::nameOf(captured.opcode())).contains(wanted, Qt::CaseInsensitive)) {
            continue;
        }
        Row row = capturedMessageRow(capture, captured);
        if (invocation.json()) {
            const net::Message message = net::withoutPassword(captured.decode());
            row.emplace_back("id", qformat("0x{:08X}{:08X}", captured.stamp, captured.sequence));
            row.emplace_back("server", qstr(capture.connections[captured.connection].server));
            row.emplace_back("queue", static_cast<int>(captured.queue));
            row.emplace_back("fields", toJson(message.describe()));
            if (!message.problem().empty()) {
                row.emplace_back("problem", qstr(message.problem()));
            }
        }
        report.row(row);
        if (!invocation.json() && invocation.has("--fields")) {
            const net::Message message = net::withoutPassword(captured.decode());
            report.note(toOutline(message.describe()) +
                        (message.problem().empty() ? "" : "Not decoded: " + message.problem() + "\n"));
        }
    }
    return ExitStatus::Done;
}

/// Each client's are counted apart, as `capture check` counts them.
void numberByClient(std::vector<net::CapturedTeleport>& teleports, const net::Capture& capture) {
    std::map<std::uint32_t, std::deque<int>> numbers; // by session
    for (const net::Capture& one : session::clientsOf(capture)) {
        for (const net::CapturedTeleport& teleport : net::teleportsIn(one)) {
            numbers[one.messages[teleport.message].session].push_back(teleport.number);
        }
    }
    for (net::CapturedTeleport& teleport : teleports) {
        std::deque<int>& left = numbers[capture.messages[teleport.message].session];
        teleport.number = left.at(0);
        left.pop_front();
    }
}

ExitStatus listCapturedTeleports(const Invocation& invocation) {
    const net::Capture capture = openCapture(invocation);
    std::vector<net::CapturedTeleport> teleports = net::teleportsIn(capture);
    if (capture.sessions.size() > 1) {
        numberByClient(teleports, capture);
    }
    Report report(invocation.json());
    for (const net::CapturedTeleport& teleport : teleports) {
        const std::optional<Position>& to = teleport.destination;
        const std::optional<bool> crosses = teleport.crossesLandblock();
        Row row = placeInCapture(capture, capture.messages[teleport.message]);
        row.emplace(row.begin(), "teleport", teleport.number);
        row.insert(row.end(),
                   {{"source_cell", jsonId(teleport.source)},
                    {"destination_cell", jsonId(to ? to->cell : CellId())},
                    {"destination_xyz", to ? jsonVector(to->frame.origin) : QJsonValue()},
                    {"crosses_landblock", crosses ? QJsonValue(*crosses) : QJsonValue()},
                    {"outcome", invocation.json() ? qstr(teleport.outcome) : qstr(teleport.outcome).replace('_', ' ')},
                    {"seconds", teleport.duration ? control::secondsJson(*teleport.duration) : QJsonValue()}});
        report.row(row);
    }
    report.note(fmt::format(
        "{} in {}{}", counted(std::ssize(teleports), "teleport"), counted(std::ssize(capture.messages), "message"),
        teleports.empty() ? "" : ". Logins and unannounced teleports have numbers too, but no rows."));
    return ExitStatus::Done;
}

ExitStatus listCapturedObjects(const Invocation& invocation) {
    const net::Capture capture = openCapture(invocation);
    const std::vector<net::CapturedObject> objects = net::objectsIn(capture);
    Report report(invocation.json());
    for (const auto& [index, creation] : objects) {
        const std::optional<Position>& at = creation.physics.position;
        Row row = placeInCapture(capture, capture.messages[index]);
        row.insert(row.end(), {{"guid", jsonId(creation.object)},
                               {"name", qstr(creation.game.name)},
                               {"wcid", qint64{creation.game.classId}},
                               {"setup", jsonId(creation.physics.setup.value_or(DataId()))},
                               {"cell", jsonId(at ? at->cell : CellId())},
                               {"xyz", at ? jsonVector(at->frame.origin) : QJsonValue()}});
        report.row(row);
    }
    report.note(counted(std::ssize(objects), "object") + " in " + counted(std::ssize(capture.messages), "message"));
    return ExitStatus::Done;
}

ExitStatus listArchivedCaptures(const Invocation& invocation) {
    const QString archive = invocation.arguments().front();
    const std::vector<net::ArchivedCapture> captures = net::CaptureFile::list(archive);
    if (captures.empty()) {
        throw Error("{} is not a zip archive with captures in it", archive);
    }
    Report report(invocation.json());
    for (const net::ArchivedCapture& capture : captures) {
        report.row({{"bytes", static_cast<qint64>(capture.size)}, {"path", QString(archive + '/' + capture.name)}});
    }
    report.note(counted(std::ssize(captures), "capture") + ". Give a path from this list in place of a file.");
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> captureCommands() {
    return {{.name = "capture messages",
             .arguments = "FILE",
             .summary = "List the messages of a pcap or pcapng file, plain or packed; - reads standard input",
             .options = {{"--name", "TEXT", "Only messages whose name contains this"},
                         {"--fields", "", "Show each message's fields, as --json always does"}},
             .example = "capture messages login.pcap --name Position --fields",
             .run = listCapturedMessages},
            {.name = "capture teleports",
             .arguments = "FILE",
             .summary = "List the teleports in a capture, and how each ended",
             .example = "capture teleports login.pcap",
             .run = listCapturedTeleports},
            {.name = "capture objects",
             .arguments = "FILE",
             .summary = "List the objects that the server created in a capture",
             .example = "capture objects login.pcap --json",
             .run = listCapturedObjects},
            {.name = "capture list",
             .arguments = "ARCHIVE",
             .summary = "List the captures in a zip archive, by the paths that open them",
             .example = "capture list january.zip",
             .run = listArchivedCaptures}};
}

} // namespace ps::app
