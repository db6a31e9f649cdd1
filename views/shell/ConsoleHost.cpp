#include "views/shell/ConsoleHost.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/control/Console.h"
#include "core/control/Host.h"
#include "views/panels/replay/ReplayTools.h"
#include "views/shell/MainWindow.h"
#include "views/shell/Opener.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QPointer>

namespace ps::shell {
namespace {

control::Console& openForConsole(workbench::Workbench& bench, Opener& opener, const QString& path) {
    const QFileInfo file(pathOnDisk(path));
    if (!file.isFile() && !file.isDir()) { // a FIFO would hold the window until someone writes to it
        throw Error("cannot open {}: {}", path, file.exists() ? "it is not an ordinary file" : "there is no such file");
    }
    if (QApplication::activeModalWidget() != nullptr) { // whose owner counts on the session that it began with
        throw Error("cannot open {} while the window shows a dialog", path);
    }
    const QPointer<control::Console> before(bench.console());
    if (file.isDir() || file.suffix().compare("dat", Qt::CaseInsensitive) == 0 || isDatFile(path)) {
        opener.openFolder(path);
    } else {
        bench.openReplay(path);
    }
    if (before) {
        throw Error("{} was not opened, as you chose to stay on the server", path);
    }
    return *bench.console();
}

void savePictureForConsole(viewport::Viewport& viewport, const QString& path) {
    QBuffer png;
    if (!viewport.takePicture().save(&png, "PNG")) {
        throw Error("the viewport has no picture to save");
    }
    writeFile(path, png.data().toStdString());
}

control::Host windowHost(workbench::Workbench& bench, MainWindow& window) {
    return {
        .open = [&](const QString& path) -> control::Console& { return openForConsole(bench, window.opener(), path); },
        .savePicture = [&](const QString& path) { savePictureForConsole(window.viewport(), path); },
        .saveRecording = [&](const QString& path,
                             session::Privacy privacy) { panels::saveSessionRecording(bench, path, privacy); },
        .inputs = [&] { return QStringList{bench.replayPath()}; },
        .quit = [&] { QMetaObject::invokeMethod(&window, &QWidget::close, Qt::QueuedConnection); }};
}

} // namespace

void hostConsoles(workbench::Workbench& bench, MainWindow& window) {
    QObject::connect(&bench, &workbench::Workbench::sessionChanged, &window, [&bench, &window] {
        if (control::Console* const console = bench.console()) {
            console->setHost(windowHost(bench, window));
        }
    });
}

} // namespace ps::shell
