#include "views/panels/replay/ScriptExport.h"

#include "core/base/BackgroundJob.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/control/RegressionScript.h"
#include "core/demo/DemoPopulation.h"
#include "core/server/LocalSource.h"
#include "core/session/RecordingSource.h"
#include "core/session/Replay.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QAction>
#include <QEventLoop>
#include <QFileInfo>
#include <QTemporaryDir>

namespace ps::panels {
namespace {

constexpr const char* scriptActivity = "regression-script";

bool holdsCommands(const session::Session* session) {
    return session != nullptr && (session->source().takesCommands() || session->source().holdsEveryEvent());
}

/// The replay's own file if there is one, which may not all be read yet, and else the session so far.
std::function<std::unique_ptr<session::Source>()> recordingOf(const workbench::Workbench& bench) {
    const auto assets = bench.data().assets;
    if (bench.session()->source().hasEnd()) {
        return [assets, path = bench.replayPath()] { return session::openReplay(path, assets->data()).source; };
    }
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw Error("Cannot make a temporary folder: {}", folder.errorString());
    }
    const QString path = folder.filePath("session.psrec");
    session::saveRecording(path, bench.session()->journal(), assets->data().identity());
    return [assets, bytes = readFile(path)] {
        return session::recordingSource("a session in the window", session::decodeRecording(bytes),
                                        assets->data().identity());
    };
}

void saveScript(workbench::Workbench& bench, const QString& path, const control::RegressionScript& script) {
    writeFile(path, script.text);
    const bool whole = script.notes.empty();
    bench.announce(
        {qformat("Saved {} with {}. It passes `portalscope script` on this data.{}", QFileInfo(path).fileName(),
                 script.summary(), whole ? "" : " Its header says what could not be carried over."),
         whole ? workbench::Tone::Good : workbench::Tone::Warning});
}

void exportScript(workbench::Workbench& bench, QWidget& parent, BackgroundJob& job) {
    const auto recording = recordingOf(bench);
    const auto assets = bench.data().assets;
    const QString name = QFileInfo(bench.replayPath()).completeBaseName();
    const QString path = askWhereToSave(
        bench, parent, {"Save as Regression Script", "Scripts", (name.isEmpty() ? "regression" : name) + ".txt"});
    if (path.isEmpty()) {
        return;
    }
    const auto cancel = [&bench, &job] {
        job.abandon();
        bench.setActivity(scriptActivity, {});
    };
    bench.setActivity(scriptActivity, {{"Trying the script", -1, cancel}});
    job.start(
        [assets, recording, content = bench.data().content](const JobContext& context) {
            const QEventLoop loop; // gives this thread the dispatcher that a session needs
            return control::regressionScript(
                assets, recording(),
                [&] { return server::simulatedSource(demo::hostedWorld(assets, {}, content.get())); },
                [&context] { return context.cancelled(); });
        },
        [&bench, path](const control::RegressionScript& script) {
            bench.setActivity(scriptActivity, {});
            bench.attempt([&] { saveScript(bench, path, script); });
        },
        [&bench](const QString& cause) {
            bench.setActivity(scriptActivity, {});
            bench.announce({"Cannot make a script: " + cause, workbench::Tone::Bad});
        });
}

} // namespace

void addScriptExport(Extensions& extensions) {
    workbench::Workbench& bench = extensions.bench;
    auto* job = new BackgroundJob;
    job->setParent(&extensions.viewport);
    QAction* action =
        bench.actions().add({.id = "file.script",
                             .text = "Export Regression Script…",
                             .menu = "File/Export",
                             .group = 62,
                             .help = "A script that does again what you did, and fails if it goes otherwise."},
                            [&bench, &parent = extensions.viewport, job] { exportScript(bench, parent, *job); });
    action->setEnabled(false);
    QObject::connect(&bench, &workbench::Workbench::sessionChanged, action,
                     [&bench, action] { action->setEnabled(holdsCommands(bench.session())); });
}

} // namespace ps::panels
