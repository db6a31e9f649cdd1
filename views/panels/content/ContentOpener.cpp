#include "views/panels/content/ContentOpener.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/content/ContentLoader.h"
#include "core/dat/container/DataFolder.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/panels/content/InstanceLayer.h"
#include "views/panels/content/InstanceMap.h"
#include "views/panels/findings/FindingsPanel.h"
#include "views/panels/map/MapPanel.h"
#include "views/panels/reload/Reloader.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QDirIterator>
#include <QFileDialog>
#include <QGuiApplication>

namespace ps::panels {
namespace {

using SharedContent = std::shared_ptr<const content::Content>;

QStringList contentRootsOf(const content::Content& content) {
    QStringList paths;
    for (const std::string& root : content.roots) {
        paths.append(qstr(root));
    }
    return paths;
}

QString contentSummary(const content::Content& content) {
    return qformat("Server content: {} and {}, from {}.",
                   counted(static_cast<long long>(content.instanceCount()), "instance"),
                   counted(std::ssize(content.weenies), "weenie"), counted(std::ssize(content.files), "file"));
}

/// Whether it is an SQL or JSON file, or a folder that has some and is not game data.
bool looksLikeContent(const QString& path) {
    const QStringList patterns{"*.sql", "*.json"};
    if (const QFileInfo file(path); !file.isDir()) {
        return QDir::match(patterns, file.fileName());
    }
    try {
        dat::findDataFolder(path);
        return false;
    } catch (const Error&) {
        constexpr int mostLookedAt = 5000; // it may be a whole disk
        QDirIterator entries(path, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
        bool found = false;
        for (int count = 0; !found && count < mostLookedAt && entries.hasNext(); ++count) {
            found = QDir::match(patterns, entries.nextFileInfo().fileName());
        }
        return found && QDir(path).entryList({"*.dat"}).isEmpty();
    }
}

} // namespace

ContentOpener::ContentOpener(workbench::Workbench& bench, Reloader& reloader, QWidget& parent)
    : QObject(&parent), m_bench(bench), m_reloader(reloader), m_parent(parent) {
    addActions();
    m_nextCheck.setSingleShot(true);
    connect(&m_nextCheck, &QTimer::timeout, this, &ContentOpener::checkFiles);
    connect(&bench, &workbench::Workbench::sessionChanged, this, &ContentOpener::followSession);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) { // back from the editor
            checkFiles();
        }
    });
}

void ContentOpener::addActions() {
    workbench::ActionRegistry& actions = m_bench.actions();
    actions.add({.id = "content.open",
                 .text = "Open Server Content…",
                 .menu = "File/Server Content",
                 .group = 10,
                 .help = "A folder of ACE's SQL or JSON files, to play-test on the local server and to audit."},
                [this] { chooseFolder(); });
    actions.add({.id = "content.open-files",
                 .text = "Open Server Content Files…",
                 .menu = "File/Server Content",
                 .group = 10,
                 .help = "Single SQL or JSON files, to play-test on the local server and to audit."},
                [this] { chooseFiles(); });
    m_close =
        actions.add({.id = "content.close", .text = "Close Server Content", .menu = "File/Server Content", .group = 10},
                    [this] { close(); });
    m_close->setEnabled(false);
}

QString ContentOpener::lastFolder() const {
    return m_bench.settings().value("contentFolder").toString();
}

void ContentOpener::chooseFolder() {
    const QString path = QFileDialog::getExistingDirectory(&m_parent, "Folder with SQL or JSON Files", lastFolder());
    if (!path.isEmpty()) {
        open({path});
    }
}

void ContentOpener::chooseFiles() {
    const QStringList paths = QFileDialog::getOpenFileNames(&m_parent, "Open Server Content Files", lastFolder(),
                                                            "Server content (*.sql *.json);;All files (*)");
    if (!paths.isEmpty()) {
        open(paths);
    }
}

void ContentOpener::open(const QStringList& paths) {
    const auto read = [this, paths](const JobContext& job) {
        const auto progress = [this, &job](int done, int files) {
            constexpr int reports = 100;
            if (done % (files / reports + 1) == 0) {
                job.reportProgress([this, done, files] {
                    showProgress(static_cast<float>(done) / static_cast<float>(std::max(files, 1)));
                });
            }
        };
        return std::make_shared<const content::Content>(
            content::loadContent(paths, {.progress = progress, .cancelled = [&job] { return job.cancelled(); }}));
    };
    m_reader.start(
        read,
        [this](SharedContent content) {
            m_bench.setActivity("content", {});
            m_bench.attempt([&] { takeUp(std::move(content)); });
        },
        [this](const QString& cause) {
            m_bench.setActivity("content", {});
            m_bench.announce({"Cannot open the server content: " + cause, workbench::Tone::Bad});
        });
    showProgress(-1);
}

void ContentOpener::showProgress(float fraction) {
    m_bench.setActivity("content", {{"Reading server content", fraction, [this] { cancel(); }}});
}

void ContentOpener::cancel() {
    m_reader.abandon();
    m_bench.setActivity("content", {});
}

void ContentOpener::close() {
    cancel();
    if (m_bench.data().content) {
        takeUp(nullptr);
    }
}

void ContentOpener::takeUp(SharedContent content) {
    workbench::OpenData data = m_bench.data();
    if (!data.assets) {
        throw Error("Server content needs game data. Choose File > Open Data Folder first.");
    }
    data.content = std::move(content);
    if (!m_reloader.reopen(data) || !data.content) {
        return;
    }
    const QFileInfo first(contentRootsOf(*data.content).value(0));
    m_bench.settings().setValue("contentFolder", first.isDir() ? first.absoluteFilePath() : first.absolutePath());
    QString text = contentSummary(*data.content);
    if (data.content->unreadable.empty()) {
        m_bench.announce({text, workbench::Tone::Good});
        return;
    }
    text += qformat(" {} could not be used.", counted(std::ssize(data.content->unreadable), "row"));
    QAction* const audit = m_bench.actions().find("audit.all");
    m_bench.announce({text, workbench::Tone::Warning, "Audit It", [audit] { audit->trigger(); }, {}, audit});
}

/// A new session takes an offer away, so it is made again.
void ContentOpener::followSession() {
    m_close->setEnabled(m_bench.data().content != nullptr);
    m_checker.abandon();
    m_offered = false;
    scheduleCheck();
}

/// Less often the more files there are, so that looking takes a small share of the time.
void ContentOpener::scheduleCheck() {
    if (const SharedContent& content = m_bench.data().content) {
        m_nextCheck.start(std::chrono::seconds(2) + std::chrono::milliseconds(std::ssize(content->files)));
    }
}

void ContentOpener::checkFiles() {
    const SharedContent content = m_bench.data().content;
    if (content && !m_offered && !m_checker.running()) {
        m_checker.start([content](const JobContext&) { return content::changedOnDisk(*content); },
                        [this](bool changed) { changed && !m_reader.running() ? offerReload() : scheduleCheck(); },
                        [this](const QString& /*cause*/) { offerReload(); });
    }
}

void ContentOpener::offerReload() {
    m_offered = true;
    QString text = "The server content has changed on disk.";
    if (const session::Session* session = m_bench.session(); session && !session->source().isOwnServer()) {
        text += qformat(" Reloading leaves {}.", session->source().name());
    }
    m_bench.announce({text, workbench::Tone::Warning, "Reload", [this] {
                          if (const SharedContent& content = m_bench.data().content) {
                              open(contentRootsOf(*content));
                          }
                      }});
}

void addServerContent(Extensions& extensions, Reloader& reloader, FindingsPanel& findings, MapPanel& map) {
    auto* opener = new ContentOpener(extensions.bench, reloader, extensions.viewport);
    extensions.droppedKinds.push_back({looksLikeContent, [opener](const QStringList& paths) { opener->open(paths); }});
    findings.addOption(extensions.bench.actions().find("content.open"));
    extensions.viewport.addLayer<InstanceLayer>(extensions.bench);
    map.addLayer(std::make_shared<InstanceMap>(extensions.bench));
}

} // namespace ps::panels
