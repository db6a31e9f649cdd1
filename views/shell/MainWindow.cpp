#include "views/shell/MainWindow.h"

#include "core/base/Contract.h"
#include "core/base/QtText.h"
#include "core/session/Session.h"
#include "views/panels/Extensions.h"
#include "views/shell/Banner.h"
#include "views/shell/ConsoleHost.h"
#include "views/shell/Docks.h"
#include "views/shell/GoToBox.h"
#include "views/shell/HelpActions.h"
#include "views/shell/LeaveDialog.h"
#include "views/shell/Menus.h"
#include "views/shell/Opener.h"
#include "views/shell/StatusBar.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Panel.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace ps::shell {

using workbench::Workbench;

namespace {

/// They are taken off the bar and not hidden, which would take them from the menus and their keys too.
void keepOutOfPlayLayout(QToolBar& bar, const QList<QAction*>& tools, QAction* next, Workbench& bench) {
    QObject::connect(bench.actions().find("layout.play"), &QAction::toggled, &bar, [&bar, tools, next](bool playing) {
        for (QAction* const tool : tools) {
            if (playing) {
                bar.removeAction(tool);
            } else {
                bar.insertAction(next, tool);
            }
        }
    });
}

} // namespace

MainWindow::MainWindow(Workbench& bench) : m_bench(bench) {
    workbench::applyTheme(savedTheme(bench));
    addThemeActions(bench);
    setWindowIcon(workbench::applicationIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    m_viewport = new viewport::Viewport(bench);
    m_banner = new Banner;
    m_opener = std::make_unique<Opener>(bench, *this);
    auto* goTo = new GoToBox(bench, *m_viewport);
    addHelpActions(bench, *this);
    addWindowActions();
    hostConsoles(bench, *this);

    panels::Extensions extensions{bench, *m_viewport};
    panels::addFeatures(extensions);
    m_opener->setDroppedKinds(extensions.droppedKinds);
    m_docks = std::make_unique<Docks>(*this, bench, extensions.panels);
    makeCentre(extensions);
    makeToolBar(extensions, goTo);
    setStatusBar(new StatusBar(bench, extensions.statusWidgets));
    fillMenuBar(*menuBar(), bench.actions());
    for (const auto& entry : bench.actions().entries()) {
        if (entry.spec.scope == workbench::KeyScope::Window) {
            addAction(entry.action); // so that its key works while the menu bar is hidden
        }
    }

    connectWorkbench();
    showTitle();
    restoreWindow();
    m_viewport->setFocus();
}

MainWindow::~MainWindow() {
    m_bench.setLeaveQuestion({});
    m_bench.endSession();
}

void MainWindow::addWindowActions() {
    workbench::ActionRegistry& actions = m_bench.actions();
    actions.add({.id = "file.quit", .text = "Quit", .menu = "File", .group = 100, .keys = {"Ctrl+Q"}},
                [this] { close(); });
    actions.addToggle({.id = "window.viewport-only",
                       .text = "Viewport Only",
                       .menu = "Window",
                       .group = 20,
                       .icon = workbench::icons::fullScreen,
                       .keys = {"F11"},
                       .help = "Hide the panels and bars. The same key brings them back."},
                      false, [this](bool only) { showViewportOnly(only); });
    actions.add({.id = "window.focus-viewport",
                 .text = "Focus the Viewport",
                 .menu = "Window",
                 .group = 20,
                 .keys = {"Ctrl+0"}},
                [this] {
                    activateWindow();
                    m_viewport->setFocus();
                });
}

void MainWindow::makeCentre(const panels::Extensions& extensions) {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_banner);
    column->addWidget(m_viewport, 1);
    for (QWidget* bar : extensions.viewportBars) {
        column->addWidget(bar);
    }
    setCentralWidget(centre);
}

void MainWindow::makeToolBar(const panels::Extensions& extensions, QWidget* goTo) {
    m_toolBar = addToolBar("Tools");
    m_toolBar->setObjectName("tools");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({18, 18});

    std::vector<panels::ToolGroup> groups = extensions.tools;
    groups.push_back({0, {"layout.play", "layout.teleport", "layout.visibility", "layout.network", "layout.assets"}});
    groups.push_back({100, {"go.add-bookmark", "help.palette", "window.viewport-only"}});
    std::ranges::stable_sort(groups, {}, &panels::ToolGroup::order);
    constexpr int lastPlayersGroup = 10;
    qsizetype playersTools = 0;
    for (const panels::ToolGroup& group : groups) {
        if (&group == &groups.back()) {
            const QList<QAction*> inspectorsTools = m_toolBar->actions().mid(playersTools);
            auto* gap = new QWidget;
            gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
            keepOutOfPlayLayout(*m_toolBar, inspectorsTools, m_toolBar->addWidget(gap), m_bench);
            m_toolBar->addWidget(goTo);
        } else if (&group != &groups.front()) {
            m_toolBar->addSeparator();
        }
        for (const QString& id : group.actions) {
            QAction* action = m_bench.actions().find(id);
            contract(action != nullptr, "no action has the id " + id.toStdString());
            m_toolBar->addAction(action);
        }
        if (group.widget) {
            m_toolBar->addWidget(group.widget);
        }
        playersTools = group.order <= lastPlayersGroup ? m_toolBar->actions().size() : playersTools;
    }
}

void MainWindow::connectWorkbench() {
    m_bench.setLeaveQuestion(
        [this](const QString& cause) { return askToLeaveServer(*this, *m_bench.session(), cause); });
    connect(&m_bench, &Workbench::announced, m_banner, &Banner::announce);
    connect(&m_bench, &Workbench::sessionEnding, m_banner, &Banner::dropProblems);
    connect(&m_bench, &Workbench::sessionChanged, this, &MainWindow::showTitle);
    connect(&m_bench, &Workbench::dataChanged, this, [this] {
        if (!m_bench.data().demo) {
            m_banner->clear();
        }
    });
    connect(&m_bench, &Workbench::commandFailed, this, [this](const QString& reason) {
        if (!m_docks->panel("console")->hasFocus()) { // or it is read there
            m_banner->announce({reason, workbench::Tone::Bad});
        }
    });
}

void MainWindow::restoreWindow() {
    if (!restoreGeometry(QByteArray::fromBase64(m_bench.settings().value("window").toString().toLatin1()))) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 36))); // less the frame
    }
    m_docks->restore();
}

void MainWindow::showViewportOnly(bool only) {
    m_docks->setSuspended(only);
    for (QWidget* bar : std::initializer_list<QWidget*>{menuBar(), m_toolBar, statusBar()}) {
        bar->setVisible(!only);
    }
    m_viewport->setFocus();
}

void MainWindow::showTitle() {
    QStringList parts;
    if (const session::Session* session = m_bench.session()) {
        const session::Source& source = session->source();
        if (!source.isOwnServer()) {
            parts.append(qstr(source.name()));
        }
        parts.append(m_bench.data().demo ? "Demo world" : QFileInfo(m_bench.data().path()).fileName());
        if (m_bench.data().content) {
            parts.last() += " with server content";
        }
    }
    setWindowTitle((parts << "Portalscope").join(" – "));
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    m_docks->save();
    m_bench.settings().setValue("window", QString(saveGeometry().toBase64()));
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        activateWindow();
        m_viewport->setFocus();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->setDropAction(Qt::CopyAction); // after a move, the source would delete it
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that it came from is not held up.
    QMetaObject::invokeMethod(
        this, [this, urls = event->mimeData()->urls()] { m_opener->openDropped(urls); }, Qt::QueuedConnection);
}

} // namespace ps::shell
