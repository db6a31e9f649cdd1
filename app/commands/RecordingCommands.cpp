#include "app/OpenData.h"
#include "app/cli/Invocation.h"
#include "app/cli/Report.h"
#include "app/commands/Commands.h"
#include "core/base/Files.h"
#include "core/control/RegressionScript.h"
#include "core/demo/DemoPopulation.h"
#include "core/server/LocalSource.h"
#include "core/session/Replay.h"
#include "core/world/Assets.h"

namespace ps::app {
namespace {

ExitStatus writeRegressionScript(const Invocation& invocation) {
    const auto assets = std::make_shared<const world::Assets>(openData(invocation));
    const control::RegressionScript script =
        control::regressionScript(assets, session::openReplay(invocation.arguments().front(), assets->data()).source,
                                  [&assets] { return server::simulatedSource(demo::hostedWorld(assets)); });
    QJsonArray notes;
    for (const std::string& note : script.notes) {
        notes.append(qstr(note));
        printNotice(fmt::format("note: {}", note));
    }
    const std::optional<QString> path = invocation.value("-o");
    if (path) {
        writeFile(*path, script.text);
    }
    Report(invocation.json())
        .row({{"commands", script.commands},
              {"expectations", script.expectations},
              {"disabled", script.disabled},
              {"notes", notes},
              {"script", qstr(script.text)}},
             path ? fmt::format("Wrote {} to {}.", script.summary(), *path)
                  : qstr(script.text).trimmed().toStdString());
    return ExitStatus::Done;
}

} // namespace

std::vector<Command> recordingCommands() {
    return {{.name = "recording script",
             .arguments = "FILE",
             .summary = "Turn a recording into a script that does the same and expects what happened",
             .options = {{"-o", "FILE", "In place of standard output"}},
             .example = "recording script trip.psrec -o trip.txt",
             .run = writeRegressionScript}};
}

} // namespace ps::app
