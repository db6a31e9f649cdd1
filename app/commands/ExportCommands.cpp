#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Files.h"
#include "core/control/export/ChromeTrace.h"
#include "core/control/export/Subject.h"
#include "core/control/export/TeleportReport.h"
#include "core/session/Replay.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"

#include <QFileInfo>

namespace ps::app {
namespace {

/// The file that the command names, read to its end with all of its history.
std::unique_ptr<session::Session> replayToEnd(const Invocation& invocation) {
    const auto assets = std::make_shared<const world::Assets>(openData(invocation));
    auto replay = std::make_unique<session::Session>(
        assets, session::openReplay(invocation.arguments().front(), assets->data()).source);
    replay->pause(); // only the reading ahead is wanted
    replay->runUntil([&] { return replay->fullyRead(); }, std::chrono::years(100));
    return replay;
}

void printCaveats(const control::Subject& subject) {
    for (const std::string& caveat : subject.caveats()) {
        printNotice("warning: " + plainText(caveat));
    }
}

ExitStatus exportTrace(const Invocation& invocation) {
    const QString path = invocation.required("-o");
    const std::unique_ptr<session::Session> replay = replayToEnd(invocation);
    const control::Subject subject(*replay, invocation.has("--data"));
    printCaveats(subject);
    writeFile(path, chromeTrace(subject));
    Report(invocation.json())
        .row({{"file", path}, {"teleports", static_cast<qint64>(subject.teleports().size())}},
             fmt::format("Wrote {} with {}, logins included. Open it in Perfetto or chrome://tracing.", path,
                         counted(std::ssize(subject.teleports()), "teleport")));
    return ExitStatus::Done;
}

ExitStatus exportTeleportReport(const Invocation& invocation) {
    const QString path = invocation.required("-o");
    const int number = invocation.integer("--teleport", 1, 1, std::numeric_limits<int>::max());
    control::ReportExtras extras{.note = invocation.value("--note").value_or(QString()).toStdString(),
                                 .caption = "It was written on the command line, without --picture."};
    if (const std::optional<QString> picture = invocation.value("--picture")) {
        extras.picture = readFile(*picture);
        extras.caption = fmt::format("{}, added by the report's author.", QFileInfo(*picture).fileName());
        control::checkPicture(extras.picture, *picture);
    }
    const std::unique_ptr<session::Session> replay = replayToEnd(invocation);
    const control::Subject subject(*replay, invocation.has("--data"));
    printCaveats(subject);
    const control::TeleportStory& story =
        invocation.has("--teleport") ? subject.teleport(number) : subject.mostTelling();
    writeFile(path, teleportReport(subject, story, extras));
    Report(invocation.json())
        .row({{"file", path}, {"teleport", story.teleport.number}, {"picture", !extras.picture.empty()}},
             fmt::format("Wrote {}. {}: {}.{}", path, story.name(), story.outcome,
                         extras.picture.empty() ? " It has no picture; --picture adds one." : ""));
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> exportCommands() {
    return {{.name = "capture trace",
             .arguments = "FILE",
             .summary = "Save a capture or recording as a Chrome trace, for Perfetto",
             .options = {{"-o", "FILE", "Where to write the JSON"}},
             .example = "capture trace login.pcap -o login.json",
             .run = exportTrace},
            {.name = "capture report",
             .arguments = "FILE",
             .summary = "Save one teleport of a capture or recording as a page of HTML",
             .options = {{"-o", "FILE", "Where to write the page"},
                         {"--teleport", "N", "Its number; by default the last that went wrong, else the last"},
                         {"--note", "TEXT", "Your own words, for the top of the page"},
                         {"--picture", "FILE", "A PNG or JPEG to put in it, such as one from shot"}},
             .example = "capture report stuck.pcap --teleport 2 --note \"Stuck after /ls\" -o stuck.html",
             .run = exportTeleportReport}};
}

} // namespace ps::app
