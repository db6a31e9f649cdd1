#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Error.h"
#include "core/client/play/character/CharacterTables.h"
#include "core/control/CharacterJson.h"
#include "core/control/EventJson.h"
#include "core/session/CaptureSource.h"
#include "core/session/CapturedPlayer.h"
#include "core/session/Comparison.h"
#include "core/session/ReadThrough.h"
#include "core/session/Replay.h"
#include "core/world/Assets.h"

namespace ps::app {
namespace {

using client::Finding;

/// Every client of the capture, each on the capture's own clock.
session::ReadThrough checkClients(const std::shared_ptr<const world::Assets>& assets, net::Capture capture) {
    session::ReadThrough all{.warnings = capture.warnings};
    const net::Time origin = capture.messages.empty() ? net::Time() : capture.messages.front().time;
    for (net::Capture& one : session::clientsOf(std::move(capture))) {
        const net::Time offset = one.messages.front().time - origin;
        session::ReadThrough read = session::readThrough(assets, session::captureSource({}, std::move(one)));
        for (Finding& finding : read.findings) {
            finding.at.time += offset;
            all.findings.push_back(std::move(finding));
        }
        std::ranges::move(read.itinerary.trips, std::back_inserter(all.itinerary.trips));
        all.itinerary.hasClientSide = all.itinerary.hasClientSide && read.itinerary.hasClientSide;
        all.positions = {all.positions.reported + read.positions.reported,
                         all.positions.judged + read.positions.judged};
    }
    return all;
}

std::string whatWasNotChecked(const session::ReadThrough& read, bool withData) {
    const auto [reported, judged] = read.positions;
    if (!read.itinerary.hasClientSide) {
        return " Not checked: the client, whose side is missing.";
    }
    if (!withData) {
        return " Not checked: positions, which need --data.";
    }
    return judged == reported
               ? fmt::format(" Checked {} against the data.", counted(judged, "position"))
               : fmt::format(" Not checked: {} of {}, in places that the data lacks or that were not loaded.",
                             withThousands(reported - judged), counted(reported, "position"));
}

ExitStatus checkCapture(const Invocation& invocation) {
    net::Capture capture = net::readCapture(invocation.arguments().front());
    const bool withData = invocation.has("--data");
    session::ReadThrough read =
        checkClients(std::make_shared<const world::Assets>(openData(invocation)), std::move(capture));
    std::ranges::for_each(read.warnings, printNotice);
    std::erase_if(read.findings, [withData](const Finding& finding) { return finding.restsOnData() && !withData; });
    Report report(invocation.json());
    for (const Finding& finding : read.findings) {
        report.object(control::findingJson(finding),
                      fmt::format("{}: {}, {} (frame {}, {:.3f} s{})\n  {}", finding.severity, finding.side,
                                  finding.kind, finding.at.frame, control::secondsJson(finding.at.time),
                                  finding.teleport != 0 ? fmt::format(", teleport {}", finding.teleport) : "",
                                  plainText(finding.message)));
    }
    const auto errors = std::ranges::count(read.findings, Finding::Severity::Error, &Finding::severity);
    const std::string summary =
        fmt::format("{} and {} in {}, logins included.{}", counted(errors, "error"),
                    counted(std::ssize(read.findings) - errors, "warning"),
                    counted(std::ssize(read.itinerary.trips), "teleport"), whatWasNotChecked(read, withData));
    if (invocation.json()) {
        printNotice(summary);
    }
    report.note(summary);
    return errors == 0 ? ExitStatus::Done : ExitStatus::FaultsFound;
}

std::string placeInRun(char run, const session::Trip* trip, const std::optional<client::Moment>& at) {
    if (trip == nullptr || !at) {
        return fmt::format("not in {}", run);
    }
    return fmt::format("{} teleport {}, {} {}", run, trip->number, at->frame != 0 ? "frame" : "event",
                       at->frame != 0 ? at->frame : at->event);
}

QJsonObject differenceJson(const session::TripPair& pair, const session::Difference& difference) {
    QJsonObject row{{"kind", qstr(difference.kind)}, {"message", qstr(difference.message)}};
    for (std::size_t run = 0; run < 2; ++run) {
        const QString suffix = run == 0 ? "_a" : "_b";
        const std::optional<client::Moment>& at = difference.at[run];
        row.insert("frame" + suffix, at && at->frame != 0 ? QJsonValue(qint64{at->frame}) : QJsonValue());
        row.insert("time" + suffix, at ? QJsonValue(control::secondsJson(at->time)) : QJsonValue());
        row.insert("teleport" + suffix,
                   pair.trips[run] != nullptr ? QJsonValue(pair.trips[run]->number) : QJsonValue());
    }
    return row;
}

ExitStatus diffCaptures(const Invocation& invocation) {
    const auto assets = std::make_shared<const world::Assets>(openData(invocation));
    const auto read = [&](const QString& path) {
        session::ReadThrough run = session::readThrough(assets, session::openReplay(path, assets->data()).source);
        for (const std::string& warning : run.warnings) {
            printNotice(plainText(fmt::format("{}: {}", run.name, warning)));
        }
        if (run.itinerary.trips.empty()) {
            throw Error("{} shows no player in the world, so there is nothing to compare", path);
        }
        return run.itinerary;
    };
    const session::Itinerary first = read(invocation.arguments().at(0));
    const session::Itinerary second = read(invocation.arguments().at(1));
    const std::vector<session::TripPair> pairs = compare(first, second);
    Report report(invocation.json());
    long long differences = 0;
    for (const session::TripPair& pair : pairs) {
        for (const session::Difference& difference : pair.differences) {
            ++differences;
            report.object(differenceJson(pair, difference),
                          fmt::format("{} ({}; {})\n  {}", difference.kind,
                                      placeInRun('A', pair.trips[0], difference.at[0]),
                                      placeInRun('B', pair.trips[1], difference.at[1]), difference.message));
        }
    }
    report.note(fmt::format("{} in {}, logins included. Compared: announcements{}.", counted(differences, "difference"),
                            counted(std::ssize(pairs), "teleport"),
                            first.hasClientSide && second.hasClientSide
                                ? ", destinations, acknowledgements, teleport numbers and paths"
                                : " and destinations only, since a client's side is missing"));
    return differences == 0 ? ExitStatus::Done : ExitStatus::FaultsFound;
}

ExitStatus showCapturedCharacter(const Invocation& invocation) {
    const QString path = invocation.arguments().front();
    std::optional<std::uint32_t> frame;
    if (invocation.has("--frame")) {
        frame = static_cast<std::uint32_t>(invocation.integer("--frame", 1, 1, std::numeric_limits<int>::max()));
    }
    net::Capture capture = net::readCapture(path);
    if (frame && *frame > capture.frames) {
        throw Error("{} has no frame {}; its last is {}", path, *frame, capture.frames);
    }
    const auto assets = std::make_shared<const world::Assets>(openData(invocation));
    std::optional<session::CapturedPlayer> player = session::capturedPlayer(assets, std::move(capture), frame);
    if (!player) {
        throw Error("{} shows no character entering the world{}, which is when a server describes it", path,
                    frame ? fmt::format(" by frame {}", *frame) : "");
    }
    std::ranges::for_each(player->warnings, printNotice);
    auto& character = player->state.edit<client::Character>();
    if (!invocation.has("--data")) {
        character.tables.reset(); // the demo world's formulas are not that server's
    }
    std::ranges::for_each(character.rules().problems, printNotice);
    if (!character.rules().hasSkillTable) {
        printNotice("Without a SkillTable, vitals, Run and Jump follow the retail formulas, and other skills are "
                    "unknown. Give the server's DAT files with --data.");
    }
    QJsonObject row = control::characterJson(player->state, *assets);
    row.insert("frame", qint64{frame.value_or(player->frame)});
    Report(invocation.json()).object(row, control::characterText(player->state));
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> checkCommands() {
    return {{.name = "capture check",
             .arguments = "FILE",
             .summary = "Find what the client, the server or the network did wrong; positions too, with --data",
             .example = "capture check fell.pcap --data ~/ac",
             .run = checkCapture},
            {.name = "capture diff",
             .arguments = "A B",
             .summary = "Compare two captures or recordings, teleport by teleport",
             .example = "capture diff good.pcap bad.pcap",
             .run = diffCaptures},
            {.name = "capture character",
             .arguments = "FILE",
             .summary = "Show the player of a capture, as its client knew it just before logging off",
             .options = {{"--frame", "N", "As it was once that frame was handled"}},
             .example = "capture character hunt.pcap --frame 340 --data ~/ac",
             .run = showCapturedCharacter}};
}

} // namespace ps::app
