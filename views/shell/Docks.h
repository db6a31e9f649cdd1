#pragma once

#include "views/workbench/PanelSpec.h"

#include <QObject>

class QDockWidget;
class QMainWindow;

namespace ps::workbench {
class Workbench;
}

namespace ps::shell {

QString layoutName(workbench::Layout layout);

/// Puts each panel in a dock, and keeps one arrangement of the docks for each layout.
class Docks : public QObject {
public:
    Docks(QMainWindow& window, workbench::Workbench& bench, const std::vector<workbench::PanelSpec>& panels);

    /// Shows the layout that was in use last time. Call it once the window has its size.
    void restore();
    void save();

    workbench::Layout layout() const { return m_layout; }
    void switchTo(workbench::Layout layout);
    void reset();

    /// Closes every dock for a while, without changing the layout.
    void setSuspended(bool suspended);

    /// Opens it and brings it to the front.
    void reveal(const QString& id);

    /// Makes it if need be. Null if there is none.
    workbench::Panel* panel(const QString& id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Dock {
        workbench::PanelSpec spec;
        QDockWidget* widget = nullptr;
    };

    void addDock(const workbench::PanelSpec& spec);
    static workbench::Panel& panelIn(Dock& dock);
    void addLayoutActions();
    void liftFloatingDocks();
    void load();
    void arrangeByDefault();

    /// Gives the front dock of each slot.
    QList<QDockWidget*> arrangeSide(workbench::Side side);
    void sizeSide(workbench::Side side, const QList<QDockWidget*>& fronts);

    QMainWindow& m_window;
    workbench::Workbench& m_bench;
    std::vector<Dock> m_docks;
    workbench::Layout m_layout = workbench::Layout::Teleport;
    bool m_suspended = false;
};

} // namespace ps::shell
