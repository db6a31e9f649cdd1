#include "views/shell/Opener.h"

#include "core/base/AwaitEvents.h"
#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/container/DataFolder.h"
#include "core/dat/container/InstalledGame.h"
#include "core/demo/DemoPlaces.h"
#include "core/demo/DemoWorld.h"
#include "core/net/capture/CaptureFile.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/shell/CaptureChooser.h"
#include "views/shell/Menus.h"
#include "views/workbench/Workbench.h"

#include <QDeadlineTimer>
#include <QFileDialog>
#include <QTimer>

#include <algorithm>

namespace ps::shell {
namespace {

using workbench::RecentKind;
using workbench::Tone;

workbench::OpenData dataIn(const QString& path) {
    workbench::OpenData data{std::make_shared<const world::Assets>(std::make_shared<const dat::GameData>(path))};
    data.namedFile = dat::findDataFolder(path).namedFile;
    if (demo::isDemoWorld(data.assets->data())) {
        for (const auto& place : demo::demoPlaces()) {
            data.landmarks.push_back({qstr(place.name), {Location::Kind::Exact, place.position}});
        }
    }
    return data;
}

} // namespace

Opener::Opener(workbench::Workbench& bench, QWidget& window) : m_bench(bench), m_window(window) {
    addActions();
    connect(&bench, &workbench::Workbench::dataChanged, this, [this] { m_firstContent.reset(); });
}

workbench::OpenData Opener::dataWithContent(const QString& path) const {
    workbench::OpenData data = dataIn(path);
    data.content = m_firstContent ? m_firstContent : m_bench.data().content;
    return data;
}

void Opener::addActions() {
    workbench::ActionRegistry& actions = m_bench.actions();
    const auto open = [this](const QString& path) { openAny(path); };
    actions.add({.id = "file.folder",
                 .text = "Open Data Folder…",
                 .menu = "File",
                 .group = 10,
                 .icon = workbench::icons::folder,
                 .keys = {"Ctrl+Shift+O"},
                 .help = "The folder that holds client_portal.dat and client_cell_1.dat."},
                [this] { chooseFolder(); });
    addRecentMenu(m_bench, {.id = "file.recent-folders", .text = "Recent Data Folders", .menu = "File", .group = 10},
                  RecentKind::Folder, open);
    actions.add({.id = "file.demo", .text = "Demo World", .menu = "File", .group = 10}, [this] { openDemo(); });

    actions.add(
        {.id = "file.open", .text = "Open Capture or Recording…", .menu = "File", .group = 20, .keys = {"Ctrl+O"}},
        [this] { chooseFile(); });
    addRecentMenu(m_bench, {.id = "file.recent-files", .text = "Recent Files", .menu = "File", .group = 20},
                  RecentKind::File, open);
    actions.add({.id = "file.local",
                 .text = "Restart on the Local Server",
                 .menu = "Server",
                 .group = 40,
                 .help = "Leave a replay or a server, and play in this data alone."},
                [this] { m_bench.startLocalServer(); });
}

/// The one that was open last, or else where the game is installed. Empty if there is neither.
QString Opener::likeliestFolder() const {
    const QStringList recent = m_bench.recents().list(RecentKind::Folder);
    return recent.isEmpty() ? dat::installedGameFolders().value(0) : recent.first();
}

void Opener::chooseFolder() {
    const QString path =
        QFileDialog::getExistingDirectory(&m_window, "Folder with client_portal.dat", likeliestFolder());
    if (!path.isEmpty()) {
        openAny(path);
    }
}

void Opener::chooseFile() {
    const QString path = QFileDialog::getOpenFileName(
        &m_window, "Open Capture or Recording", pathOnDisk(m_bench.recents().list(RecentKind::File).value(0)),
        "Captures and recordings (*.pcap *.pcapng *.cap *.gz *.zip *.psrec);;All files (*)");
    if (!path.isEmpty()) {
        openAny(path);
    }
}

void Opener::openAny(const QString& path) {
    m_bench.attempt([&] {
        const QFileInfo file(path);
        if (pathOnDisk(path).isEmpty()) {
            throw Error("{} does not exist. It may have been moved, or be on a drive that is not connected.", path);
        }
        if (file.isDir() || file.suffix().compare("dat", Qt::CaseInsensitive) == 0 || isDatFile(path)) {
            openFolder(path);
        } else if (m_demoRequest) {
            m_demoRequest->then = [this, path] { openReplay(path); };
        } else {
            openReplay(path);
        }
    });
}

void Opener::openDropped(const QList<QUrl>& urls) {
    const QString first = urls.value(0).toLocalFile();
    const auto kind = std::ranges::find_if(m_droppedKinds, [&first](const auto& each) { return each.accepts(first); });
    if (kind == m_droppedKinds.end()) {
        openAny(first);
        return;
    }
    QStringList paths;
    for (const QUrl& url : urls) {
        paths.append(url.toLocalFile());
    }
    m_bench.attempt([&] { kind->open(paths); });
}

void Opener::openReplay(const QString& path) {
    // Listing a pipe would use it up.
    const auto captures = QFileInfo(path).isFile() ? net::CaptureFile::list(path) : std::vector<net::ArchivedCapture>();
    if (captures.size() < 2) {
        m_bench.openReplay(path);
        return;
    }
    auto* chooser = new CaptureChooser(m_window, path, captures);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    connect(chooser, &CaptureChooser::chosen, this, &Opener::openAny, Qt::QueuedConnection);
    // From the event loop, so that at the program's start it has a window to stand over.
    QTimer::singleShot(0, chooser, &QDialog::open);
}

void Opener::openFolder(const QString& path, const std::optional<Location>& start) {
    if (m_bench.open(dataWithContent(path), start)) {
        m_bench.recents().add(RecentKind::Folder, m_bench.data().path());
        dropDemoRequest();
    }
}

void Opener::logInAhead() {
    if (!m_bench.session() || !m_bench.session()->source().runsInRealTime()) {
        return;
    }
    m_bench.session()->setUploadsReported(true); // as the viewport will say
    const QDeadlineTimer patience(100);          // ms
    while (m_bench.session() && m_bench.session()->awaitedUploads().empty() && !patience.hasExpired()) {
        awaitEvents();
    }
}

void Opener::openDemo(const std::optional<Location>& start, std::function<void()> then) {
    m_demoRequest = DemoRequest{start, std::move(then)};
    if (m_generator.running()) {
        return;
    }
    const auto generate = [this](const JobContext& job) {
        return demo::demoWorldFolder([this, &job](float fraction, std::string_view /*stage*/) {
            if (job.cancelled()) {
                throw Error("the program is ending");
            }
            job.reportProgress([this, fraction] { showDemoProgress(fraction); });
        });
    };
    m_generator.start(
        generate, [this](const QString& folder) { finishDemo(folder); },
        [this](const QString& cause) { failDemo(cause); });
}

void Opener::showDemoProgress(float fraction) {
    if (m_demoRequest) {
        m_bench.setActivity("demo", {{"Generating the demo world", fraction, [this] { dropDemoRequest(); }}});
    }
}

/// The generator is left to finish, so that the cache is there next time.
void Opener::dropDemoRequest() {
    m_demoRequest.reset();
    m_bench.setActivity("demo", {});
}

void Opener::failDemo(const QString& cause) {
    if (m_demoRequest) {
        dropDemoRequest();
        m_bench.announce({"Cannot make the demo world: " + cause, Tone::Bad});
    }
}

void Opener::finishDemo(const QString& folder) {
    const std::optional<DemoRequest> request = m_demoRequest;
    dropDemoRequest();
    if (!request) {
        return;
    }
    m_bench.attempt([&] {
        workbench::OpenData data = dataWithContent(folder);
        data.demo = true;
        bool declined = false;
        if (!m_bench.attempt([&] { declined = !m_bench.open(data, request->start); }) && !m_bench.session()) {
            m_bench.open(data);
        }
        if (request->then && !declined) {
            request->then();
        }
    });
}

void Opener::offerGameData() {
    if (m_bench.settings().value("gameDataOffer") == "declined") {
        return;
    }
    const auto decline = [this] { m_bench.settings().setValue("gameDataOffer", "declined"); };
    const QString folder = likeliestFolder();
    if (folder.isEmpty()) {
        m_bench.announce({"This is the demo world. Have the game's DAT files?", Tone::Info, "Locate Game Data…",
                          [this] { chooseFolder(); }, decline});
    } else {
        m_bench.announce({qformat("This is the demo world. Your data is in {}.", QDir::toNativeSeparators(folder)),
                          Tone::Info, "Open It", [this, folder] { openAny(folder); }, decline});
    }
}

QString pathOnDisk(const QString& path) {
    if (QFileInfo::exists(path)) {
        return path;
    }
    QString part = QDir::fromNativeSeparators(path);
    while (!part.isEmpty() && !QFileInfo(part).isFile()) {
        part.truncate(std::max<qsizetype>(part.lastIndexOf('/'), 0));
    }
    return part;
}

} // namespace ps::shell
