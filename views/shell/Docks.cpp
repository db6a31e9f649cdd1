#include "views/shell/Docks.h"

#include "views/workbench/Panel.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/look/ShortScreen.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLayout>
#include <QMainWindow>
#include <QTabBar>

#include <algorithm>

namespace ps::shell {

using workbench::Layout;
using workbench::Seat;
using workbench::Side;

namespace {

constexpr int arrangementVersion = 1;

QString layoutId(Layout layout) {
    return "layout." + layoutName(layout).toLower();
}

Qt::DockWidgetArea areaOf(Side side) {
    constexpr std::array areas{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea};
    return areas[static_cast<std::size_t>(side)];
}

/// A panel that is closed in this layout gets a seat too, as the last tab, so that it opens in a sensible place.
Seat seatIn(Layout layout, const workbench::PanelSpec& spec) {
    const auto found = std::ranges::find(spec.seats, layout, &Seat::layout);
    if (found != spec.seats.end()) {
        Seat seat = *found;
        seat.open = seat.open && layout != Layout::Play; // which begins with the picture alone
        return seat;
    }
    Seat spare = spec.seats.empty() ? Seat() : spec.seats.front();
    spare.open = false;
    spare.slot = 0;
    spare.tab = std::numeric_limits<int>::max();
    return spare;
}

/// Whether it has a layout to itself, or belongs to none.
bool standsAlone(const workbench::PanelSpec& spec) {
    return spec.seats.empty() || spec.seats.front().layout == Layout::Assets;
}

/// Panels are listed by the layout that they are first seated in.
QString menuOf(const workbench::PanelSpec& spec) {
    return standsAlone(spec) ? "Window" : "Window/" + layoutName(spec.seats.front().layout) + " Panels";
}

} // namespace

QString layoutName(Layout layout) {
    constexpr std::array names{"Play", "Teleport", "Visibility", "Network", "Assets"};
    return names[static_cast<std::size_t>(layout)];
}

Docks::Docks(QMainWindow& window, workbench::Workbench& bench, const std::vector<workbench::PanelSpec>& panels)
    : m_window(window), m_bench(bench) {
    window.setDockOptions(QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.installEventFilter(this);
    addLayoutActions();
    std::vector<workbench::PanelSpec> byTitle = panels;
    std::ranges::stable_sort(byTitle, {}, &workbench::PanelSpec::title);
    for (const workbench::PanelSpec& spec : byTitle) {
        addDock(spec);
    }
    connect(&bench, &workbench::Workbench::panelRequested, this, &Docks::reveal);
    connect(&bench, &workbench::Workbench::layoutRequested, this, &Docks::switchTo);
}

void Docks::addDock(const workbench::PanelSpec& spec) {
    auto* dock = new QDockWidget(spec.title, &m_window);
    dock->setObjectName(spec.id);
    dock->hide();
    dock->installEventFilter(this);
    m_docks.push_back({spec, dock});
    if (spec.panel) {
        panelIn(m_docks.back());
    }
    m_bench.actions().add({.id = "panel." + spec.id,
                           .text = spec.title,
                           .menu = menuOf(spec),
                           .group = standsAlone(spec) ? 60 : 50,
                           .keys = spec.keys,
                           .help = "Show the " + spec.title + " panel."},
                          [this, id = spec.id] {
                              reveal(id);
                              panel(id)->activateWindow();
                              panel(id)->setFocus();
                          });
}

workbench::Panel& Docks::panelIn(Dock& dock) {
    workbench::Panel*& panel = dock.spec.panel;
    if (!dock.widget->widget()) {
        panel = panel ? panel : dock.spec.make();
        dock.widget->setWidget(panel);
        connect(dock.widget, &QDockWidget::visibilityChanged, panel, &workbench::Panel::setExposed);
    }
    return *panel;
}

bool Docks::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &m_window && event->type() == QEvent::Show && !event->spontaneous()) {
        QMetaObject::invokeMethod(this, &Docks::liftFloatingDocks, Qt::QueuedConnection);
    }
    // In a window that is still hidden only the second comes, and its layout needs the panel's size by then.
    if (watched != &m_window && (event->type() == QEvent::Show || event->type() == QEvent::ShowToParent)) {
        panelIn(*std::ranges::find(m_docks, watched, &Dock::widget));
    }
    // Keys that nothing in a floating dock wants stop there, but Escape is the main window's.
    if (watched != &m_window && event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        return QCoreApplication::sendEvent(&m_window, event);
    }
    return false;
}

/// A window manager keeps a dock above the main window only if it was shown after that.
void Docks::liftFloatingDocks() {
    for (const Dock& dock : m_docks) {
        if (dock.widget->isFloating() && dock.widget->isVisible()) {
            const QRect place = dock.widget->geometry();
            dock.widget->hide();
            dock.widget->setGeometry(place);
            dock.widget->show();
            m_window.activateWindow();
        }
    }
}

void Docks::addLayoutActions() {
    auto* group = new QActionGroup(this);
    for (const Layout layout : workbench::allLayouts) {
        QAction* action = m_bench.actions().add({.id = layoutId(layout),
                                                 .text = layoutName(layout) + " Layout",
                                                 .menu = "Window",
                                                 .group = 10,
                                                 .keys = {"Alt+" + QString::number(static_cast<int>(layout) + 1)}},
                                                [this, layout] { switchTo(layout); });
        action->setIconText(layoutName(layout));
        action->setCheckable(true);
        group->addAction(action);
    }
    m_bench.actions().add({.id = "layout.reset",
                           .text = "Reset Layout",
                           .menu = "Window",
                           .group = 10,
                           .help = "Put this layout's panels back where they first were."},
                          [this] { reset(); });
}

void Docks::restore() {
    for (const Layout layout : workbench::allLayouts) {
        if (m_bench.settings().value("layout") == layoutId(layout)) {
            m_layout = layout;
        }
    }
    load();
}

void Docks::save() {
    m_bench.settings().setValue("layout", layoutId(m_layout));
    if (!m_suspended) {
        m_bench.settings().setValue(layoutId(m_layout), QString(m_window.saveState(arrangementVersion).toBase64()));
    }
}

void Docks::switchTo(Layout layout) {
    if (layout != m_layout) {
        save();
        m_layout = layout;
        load();
    }
}

void Docks::reset() {
    m_bench.settings().setValue(layoutId(m_layout), QJsonValue::Undefined);
    load();
}

void Docks::setSuspended(bool suspended) {
    if (suspended) {
        save();
    }
    m_suspended = suspended;
    load();
}

void Docks::load() {
    m_bench.actions().find(layoutId(m_layout))->setChecked(true);
    if (m_suspended) {
        std::ranges::for_each(m_docks, &QWidget::hide, &Dock::widget);
        return;
    }
    // First, since Qt leaves a panel that is newer than the saved arrangement where it is, and forgets the saved sizes
    // in a window that has never been laid out.
    arrangeByDefault();
    const QString saved = m_bench.settings().value(layoutId(m_layout)).toString();
    m_window.restoreState(QByteArray::fromBase64(saved.toLatin1()), arrangementVersion);
    for (QTabBar* tabs : m_window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        tabs->setElideMode(Qt::ElideNone);
    }
}

void Docks::arrangeByDefault() {
    for (const Dock& dock : m_docks) {
        dock.widget->setFloating(false);
        m_window.removeDockWidget(dock.widget);
    }
    const std::array fronts{arrangeSide(Side::Left), arrangeSide(Side::Right), arrangeSide(Side::Bottom)};
    m_window.layout()->activate(); // a side that has never been laid out ignores the sizes
    for (const Side side : {Side::Left, Side::Right, Side::Bottom}) {
        sizeSide(side, fronts[static_cast<std::size_t>(side)]);
    }
    for (const Dock& dock : m_docks) {
        if (!seatIn(m_layout, dock.spec).open) {
            dock.widget->hide();
        }
    }
}

QList<QDockWidget*> Docks::arrangeSide(Side side) {
    std::vector<std::pair<Seat, QDockWidget*>> seated;
    for (const Dock& dock : m_docks) {
        if (const Seat seat = seatIn(m_layout, dock.spec); seat.side == side) {
            seated.emplace_back(seat, dock.widget);
        }
    }
    std::ranges::stable_sort(seated, {},
                             [](const auto& entry) { return std::pair(entry.first.slot, entry.first.tab); });

    const bool playing = m_layout == Layout::Play;
    const bool allInTabs = playing || workbench::onShortScreen(m_window);
    QList<QDockWidget*> fronts;
    for (std::optional<int> slot; const auto& [seat, dock] : seated) {
        m_window.addDockWidget(areaOf(side), dock);
        if (std::exchange(slot, seat.slot) == seat.slot || (allInTabs && !fronts.isEmpty())) {
            m_window.tabifyDockWidget(fronts.last(), dock);
        } else {
            fronts.append(dock);
        }
        dock->setVisible(seat.open);
    }
    if (playing && !fronts.isEmpty()) {
        fronts.first()->show(); // For a moment: a side with nothing open ignores its size.
    }
    std::ranges::for_each(fronts, &QWidget::raise);
    fronts.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
    return fronts;
}

void Docks::sizeSide(Side side, const QList<QDockWidget*>& fronts) {
    const bool bottom = side == Side::Bottom;
    const int letter = m_window.fontMetrics().height();
    const int leastLines = workbench::onShortScreen(m_window) ? 10 : 16;
    const int ninths = m_layout == Layout::Network ? 6 : 2; // there the lists matter more than the picture
    const int width = m_layout == Layout::Assets && side == Side::Left
                          ? m_window.width() * 7 / 9
                          : std::clamp(m_window.width() * 6 / 25, 20 * letter, 34 * letter);
    const int across = bottom ? std::max(m_window.height() * ninths / 9, leastLines * letter) : width;
    const int length = bottom ? m_window.width() : m_window.height();
    const int along = length / std::max(1, static_cast<int>(fronts.size()));
    m_window.resizeDocks(fronts, QList<int>(fronts.size(), along), bottom ? Qt::Horizontal : Qt::Vertical);
    m_window.resizeDocks(fronts, QList<int>(fronts.size(), across), bottom ? Qt::Vertical : Qt::Horizontal);
}

void Docks::reveal(const QString& id) {
    for (Dock& dock : m_docks) {
        if (dock.spec.id == id) {
            panelIn(dock); // first, so that the dock opens at its size
            dock.widget->show();
            dock.widget->raise();
        }
    }
}

workbench::Panel* Docks::panel(const QString& id) {
    const auto found = std::ranges::find_if(m_docks, [&id](const Dock& dock) { return dock.spec.id == id; });
    return found == m_docks.end() ? nullptr : &panelIn(*found);
}

} // namespace ps::shell
