#include "views/panels/reload/Reloader.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/content/Content.h"
#include "core/dat/GameData.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QDateTime>
#include <QFileInfo>

namespace ps::panels {

using workbench::Tone;
using workbench::Workbench;

namespace {

QStringList datFilesOf(const dat::GameData& data) {
    QStringList paths;
    for (const dat::FileKind kind : dat::allFileKinds) {
        if (data.has(kind)) {
            paths.append(data.path(kind));
        }
    }
    return paths;
}

} // namespace

Reloader::Reloader(Workbench& bench, QObject* parent) : QObject(parent), m_bench(bench) {
    bench.actions().add({.id = "file.reload",
                         .text = "Reload Data",
                         .menu = "File",
                         .group = 10,
                         .keys = {"Ctrl+Shift+R"},
                         .help = "Read the DAT files again, and come back to this place on the local server."},
                        [this] { reload(); });
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds(600));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, &Reloader::offerIfChanged);
    connect(&bench, &Workbench::dataChanged, this, [this] {
        watchFiles();
        if (!std::exchange(m_offered, {}).isEmpty()) { // other content on the same stale files takes the offer away
            m_quiet.start();
        }
    });
    connect(&bench, &Workbench::sessionEnding, this, [this] { m_awaitingArrival.reset(); });
    connect(&bench, &Workbench::stateChanged, this, [this] {
        if (m_awaitingArrival && m_bench.state()->playing()) {
            restoreViewpoint();
            m_awaitingArrival.reset();
        }
    });
}

/// The folder too, since saving by renaming a new file over the old one ends the watch on that.
void Reloader::watchFiles() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty()) {
        m_watcher.removePaths(watched);
    }
    const dat::GameData& data = m_bench.data().assets->data();
    m_watcher.addPaths(datFilesOf(data) << data.folder());
}

void Reloader::offerIfChanged() {
    watchFiles();
    const dat::GameData& data = m_bench.data().assets->data();
    QString stamp;
    for (const QString& path : datFilesOf(data)) {
        const QFileInfo file(path);
        stamp += qformat("{} {} {}\n", path, file.size(), file.lastModified().toMSecsSinceEpoch());
    }
    if (!data.changedOnDisk() || std::exchange(m_offered, stamp) == stamp) {
        return;
    }
    QString text = "The DAT files have changed on disk.";
    if (const session::Session* session = m_bench.session(); session && !session->source().isOwnServer()) {
        text += qformat(" Reloading leaves {}.", session->source().name());
    }
    m_bench.announce({text, Tone::Warning, "Reload", [this] { m_bench.attempt([this] { reload(); }); }});
}

void Reloader::reload() {
    workbench::OpenData data = m_bench.data();
    if (!data.assets) {
        throw Error("There is nothing to reload: no game data is open.");
    }
    data.assets = std::make_shared<const world::Assets>(std::make_shared<const dat::GameData>(data.path()));
    if (reopen(data)) {
        m_bench.log().add("Reloaded the DAT files.", Tone::Good);
    }
}

bool Reloader::reopen(const workbench::OpenData& data) {
    const workbench::ViewState& view = m_bench.view();
    const workbench::Target selected = m_bench.selection().current();
    Viewpoint viewpoint{.frozenEye = view.frozenEye()};
    if (view.cameraMode() == workbench::CameraMode::Free && view.lastFrame().camera.eye.cell) {
        viewpoint.freeCamera = view.lastFrame().camera.eye;
    }
    const Position feet = m_bench.state() ? m_bench.state()->position() : Position();
    try {
        if (!m_bench.open(data, feet.cell ? std::optional(Location{Location::Kind::Exact, feet}) : std::nullopt)) {
            return false;
        }
    } catch (const Error& error) {
        const bool opened = m_bench.open(data);
        if (opened) {
            m_bench.announce({qformat("Reloaded, but not in the same place: {}", error.what()), Tone::Warning});
        }
        return opened;
    }
    const auto* object = std::get_if<ObjectId>(&selected);
    if (!object || (data.content && data.content->instance(*object))) {
        m_bench.selection().select(selected);
    }
    m_awaitingArrival = viewpoint;
    restoreViewpoint();
    return true;
}

/// Done again on arrival, which fetches a free camera whose landblock has not loaded yet.
void Reloader::restoreViewpoint() {
    if (m_awaitingArrival && m_awaitingArrival->freeCamera) {
        m_bench.view().lookFrom(*m_awaitingArrival->freeCamera);
    }
    if (m_awaitingArrival) {
        m_bench.view().setFrozenEye(m_awaitingArrival->frozenEye);
    }
}

Reloader& addReloader(Extensions& extensions) {
    return *new Reloader(extensions.bench, &extensions.viewport);
}

} // namespace ps::panels
