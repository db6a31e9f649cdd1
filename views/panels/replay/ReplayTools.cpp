#include "views/panels/replay/ReplayTools.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/travel/Gate.h"
#include "core/client/travel/TeleportHistory.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/panels/check/CheckPanel.h"
#include "views/panels/replay/ReplayBar.h"
#include "views/panels/replay/ScriptExport.h"
#include "views/panels/teleport/TeleportTrail.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QAction>
#include <QDateTime>
#include <QFileInfo>

namespace ps::panels {
namespace {

using workbench::Workbench;

void pointOutOtherData(Workbench& bench) {
    const client::ClientState& end = bench.session()->present();
    const std::vector<const client::Teleport*> all = client::teleportsIn(end);
    const auto outside = std::ranges::count_if(all, &client::Teleport::outsideData);
    if (outside == 0 && end.login.dataDifference.empty()) {
        return;
    }
    QStringList sentences{"The open game data does not match this capture."};
    if (outside != 0) {
        sentences << qformat("The teleports to {} that it lacks can still be stepped through.",
                             counted(outside, "place"));
    }
    sentences << qstr(end.login.dataDifference);
    bench.announce({sentences.join(' ').trimmed(), workbench::Tone::Warning});
}

void pointOutFirstError(Workbench& bench, CheckPanel& check) {
    const std::vector<client::Finding> errors = errorsFound(bench);
    if (errors.empty()) {
        return;
    }
    const QString more = errors.size() > 1 ? qformat(" The Check panel has {} more.", errors.size() - 1) : QString();
    bench.announce(
        {qformat("The check finds an error of the {}. {}{}", errors.front().side, errors.front().message, more),
         workbench::Tone::Warning, "Go to It", [&check] { check.visitFirstError(); }});
}

/// False if there is none.
bool pointOutStuckTeleport(Workbench& bench) {
    const session::Session& session = *bench.session();
    const client::ClientState& end = session.present();
    std::vector<const client::Teleport*> wrong = client::teleportsIn(end);
    std::erase_if(wrong, [&end](const client::Teleport* teleport) { return !client::wentWrong(*teleport, end); });
    if (wrong.empty()) {
        return false;
    }
    // One that never finishes is why the file was made, more likely than one that ended in the wrong cell.
    const auto unfinished = std::find_if(wrong.rbegin(), wrong.rend(), [](const client::Teleport* teleport) {
        return teleport->outcome != client::Teleport::Outcome::Completed;
    });
    const client::Teleport& teleport = unfinished == wrong.rend() ? *wrong.back() : **unfinished;
    const std::optional<client::Diagnosis> diagnosis =
        &teleport == &*end.teleport ? client::diagnose(end) : std::nullopt;
    QString text =
        qformat("Teleport {} {}. {}", teleport.number, unfinished == wrong.rend() ? "goes wrong" : "never finishes",
                diagnosis ? diagnosis->text : teleport.problem);
    if (wrong.size() > 1) {
        text = text.trimmed() + qformat(" The list has {} more like it.", wrong.size() - 1);
    }
    if (const auto errors = std::ssize(errorsFound(bench)); errors > 0) {
        text = text.trimmed() + qformat(" The Check panel has {}.", counted(errors, "error"));
    }
    bench.announce(
        {text.trimmed(), workbench::Tone::Warning, "Go to It", [&bench, event = lastEventOf(teleport, session)] {
             bench.session()->seek(event);
             bench.showPanel("teleport");
         }});
    return true;
}

void greetReplay(Workbench& bench, CheckPanel& check) {
    session::Session* session = bench.session();
    if (!session || !session->source().hasEnd()) {
        return;
    }
    if (const QAction* network = bench.actions().find("layout.network"); !network || !network->isChecked()) {
        bench.showLayout(workbench::Layout::Teleport);
        bench.showPanel("teleport");
        bench.showPanel("timeline");
    }
    QObject::connect(session, &session::Session::changed, &bench, [&bench, &check, session, told = false]() mutable {
        if (session->fullyRead() && !std::exchange(told, true)) {
            pointOutOtherData(bench);
            if (session->present().observing()) {
                bench.showPanel("check");
            }
            if (!pointOutStuckTeleport(bench)) {
                pointOutFirstError(bench, check);
            }
        }
    });
}

void askWhereToRecord(Workbench& bench, QWidget& parent, session::Privacy privacy) {
    const QString name = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss'.psrec'");
    const QString path = askWhereToSave(bench, parent, {"Save Recording", "Recordings", name});
    if (path.isEmpty()) {
        return;
    }
    saveSessionRecording(bench, path, privacy);
    const QFileInfo file(path);
    bench.announce({qformat("Saved {} ({}). It holds no password{}.", file.fileName(), byteSize(file.size()),
                            privacy == session::Privacy::KeepAll ? ", but the account name and chat are in it"
                                                                 : ", account name or chat"),
                    workbench::Tone::Good});
}

void addSaveRecording(Extensions& extensions, const workbench::ActionSpec& spec, session::Privacy privacy) {
    Workbench& bench = extensions.bench;
    QAction* action = bench.actions().add(
        spec, [&bench, &parent = extensions.viewport, privacy] { askWhereToRecord(bench, parent, privacy); });
    action->setEnabled(false);
    QObject::connect(&bench, &Workbench::sessionChanged, action,
                     [&bench, action] { action->setEnabled(bench.session() != nullptr); });
}

session::SavedView::Camera savedCameraOf(workbench::CameraMode mode) {
    using Camera = session::SavedView::Camera;
    if (mode == workbench::CameraMode::Free) {
        return Camera::Free;
    }
    return mode == workbench::CameraMode::FirstPerson ? Camera::FirstPerson : Camera::ThirdPerson;
}

} // namespace

void saveSessionRecording(Workbench& bench, const QString& path, session::Privacy privacy) {
    const session::Session* session = bench.session();
    if (!session) {
        throw Error("There is no session to record.");
    }
    const session::SavedView view{savedCameraOf(bench.view().cameraMode()), bench.view().lastFrame().camera.eye,
                                  session->state().event};
    session::saveRecording(path, session->journal(), session->assets()->data().identity(), view, privacy);
    bench.recents().add(workbench::RecentKind::File, QFileInfo(path).absoluteFilePath());
}

void addReplayTools(Extensions& extensions, CheckPanel& check) {
    Workbench& bench = extensions.bench;
    addSaveRecording(extensions,
                     {.id = "file.record",
                      .text = "Save Recording…",
                      .menu = "File",
                      .group = 60,
                      .keys = {"Ctrl+S"},
                      .help = "All that led up to now, with the camera. It replays to the same state elsewhere."},
                     session::Privacy::KeepAll);
    addSaveRecording(extensions,
                     {.id = "file.record-private",
                      .text = "Save Recording Without Account and Chat…",
                      .menu = "File/Export",
                      .group = 61,
                      .keys = {"Ctrl+Shift+S"},
                      .help = "A recording fit to attach to a public report."},
                     session::Privacy::StripAccountAndChat);
    addScriptExport(extensions);
    auto* bar = new ReplayBar(bench);
    extensions.viewportBars.push_back(bar);
    QObject::connect(&bench, &Workbench::sessionChanged, bar, [&bench, &check] { greetReplay(bench, check); });
}

} // namespace ps::panels
