#include "views/panels/export/Exports.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/control/export/ChromeTrace.h"
#include "core/control/export/Subject.h"
#include "core/control/export/TeleportReport.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/export/ReportDialog.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/SaveDialog.h"

#include <QAction>
#include <QBuffer>
#include <QDateTime>
#include <QFileInfo>
#include <QPointer>

namespace ps::panels {
namespace {

using workbench::Workbench;

control::Subject subjectOf(const Workbench& bench) {
    if (bench.session() == nullptr) {
        throw Error("There is no session to export.");
    }
    return control::Subject(*bench.session(), !bench.data().demo);
}

/// Small enough to attach to an issue.
Bytes pictureForReport(const QImage& picture) {
    constexpr int widest = 1280;
    const QImage fitted = picture.width() > widest ? picture.scaledToWidth(widest, Qt::SmoothTransformation) : picture;
    QBuffer file;
    if (!fitted.save(&file, "JPEG", 88)) {
        fitted.save(&file, "PNG");
    }
    return {file.data().begin(), file.data().end()};
}

std::string captionOfView(const client::ClientState& shown) {
    return fmt::format("Portalscope's viewport at {} (event {}){}.", client::durationText(shown.time), shown.event,
                       shown.observing() ? ": our re-run, not the observed client's screen" : "");
}

void askForTrace(Workbench& bench, QWidget& parent) {
    const QString name = QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss'-trace.json'");
    const QString path = askWhereToSave(bench, parent, {"Export Trace", "Chrome traces", name});
    if (!path.isEmpty()) {
        saveSessionTrace(bench, path);
        bench.announce({qformat("Saved {}. Open it in Perfetto or chrome://tracing.", QFileInfo(path).fileName()),
                        workbench::Tone::Good});
    }
}

void askForReport(Workbench& bench, viewport::Viewport& viewport) {
    const QPointer<session::Session> session = bench.session();
    if (!session || !session->state().teleport) {
        return;
    }
    const QImage picture = viewport.takePicture(); // the session may run on behind the dialog
    const std::string caption = captionOfView(session->state());
    const int number = session->state().teleport->number;
    const control::Subject subject = subjectOf(bench);
    const control::TeleportStory& story = subject.teleport(number);
    ReportDialog dialog(qformat("{}: {}", story.name(), story.outcome), picture, &viewport);
    while (dialog.exec() == QDialog::Accepted && session) { // until it is saved, so that the note is not lost
        const QString path =
            askWhereToSave(bench, viewport, {"Export Teleport Report", "HTML", qformat("teleport-{}.html", number)});
        control::ReportExtras extras{.note = dialog.note().toStdString()};
        if (dialog.wantsPicture()) {
            extras.picture = pictureForReport(picture);
            extras.caption = caption;
        }
        if (!path.isEmpty() && session && bench.attempt([&] { saveTeleportReport(bench, path, number, extras); })) {
            announceSaved(bench, path);
            return;
        }
    }
}

} // namespace

void saveSessionTrace(Workbench& bench, const QString& path) {
    writeFile(path, chromeTrace(subjectOf(bench)));
}

void saveTeleportReport(Workbench& bench, const QString& path, int teleport, const control::ReportExtras& extras) {
    const control::Subject subject = subjectOf(bench);
    writeFile(path, teleportReport(subject, subject.teleport(teleport), extras));
}

void addExports(Extensions& extensions) {
    Workbench& bench = extensions.bench;
    viewport::Viewport& viewport = extensions.viewport;
    QAction* report =
        bench.actions().add({.id = "file.report",
                             .text = "Export Teleport Report…",
                             .menu = "File/Export",
                             .group = 62,
                             .icon = {"M 5 3 L 14 3 19 8 19 21 5 21 5 3 M 9 12 L 15 12 M 9 16 L 15 16"},
                             .help = "The teleport on show as one page of HTML, with a picture and your note."},
                            [&bench, &viewport] { askForReport(bench, viewport); });
    QAction* trace = bench.actions().add({.id = "file.trace",
                                          .text = "Export Trace…",
                                          .menu = "File/Export",
                                          .group = 62,
                                          .help = "The whole session as a Chrome trace, for Perfetto."},
                                         [&bench, &viewport] { askForTrace(bench, viewport); });
    const auto follow = [&bench, report, trace] {
        trace->setEnabled(bench.session() != nullptr);
        report->setEnabled(bench.state() != nullptr && bench.state()->teleport.has_value());
    };
    follow();
    QObject::connect(&bench, &Workbench::stateChanged, report, follow);
    QObject::connect(&bench, &Workbench::sessionChanged, report, follow);
}

} // namespace ps::panels
