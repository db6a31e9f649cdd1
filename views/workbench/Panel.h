#pragma once

#include "views/workbench/SliceWatch.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QSplitter;
class QStackedLayout;

namespace ps::workbench {

class Workbench;

/// The content of a dock. It names the signals that make it stale, and reads what it shows in refresh().
///
/// Any number of signals make one refresh, through the RefreshQueue and ten times a second at most. A panel that is
/// closed or behind another tab is not refreshed until it is seen again.
class Panel : public QWidget {
    Q_OBJECT

public:
    /// Its dock says when it can be seen.
    void setExposed(bool exposed);

    /// Does now what the event loop would do shortly.
    void refreshIfStale();

    /// The headline of the empty state; null while there is content.
    QString emptyTitle() const;

protected:
    /// Opening other data or another server always makes a panel stale.
    explicit Panel(Workbench& bench);

    virtual void refresh() = 0;

    template <class Sender, class Signal>
    void watch(const Sender& sender, Signal signal) {
        connect(&sender, signal, this, &Panel::invalidate);
    }

    /// Stale whenever one of these session::Session::Aspects of the state on show changes.
    void watchState(unsigned aspects);

    /// Stale exactly when that slice of the state on show is another.
    template <client::Slice T>
    void watchSlice() {
        onSliceChange<T>(m_bench, *this, [this] { invalidate(); });
    }

    void invalidate();

    /// Neither closed nor behind another tab.
    bool isExposed() const { return m_exposed; }

    Workbench& bench() const { return m_bench; }

    /// Top to bottom, without margins.
    QBoxLayout& body() const { return *m_body; }

    /// Adds a row with margins to the body, for filter boxes and buttons.
    QBoxLayout& addBar();

    /// Adds widgets to the body with handles between them, each with its share of the room.
    QSplitter& addSplit(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts);

    /// Call in refresh(), to show this in place of the body until the next one. `hint` says what would fill the panel.
    void showEmpty(const QString& title, const QString& hint);

private:
    void schedule();

    Workbench& m_bench;
    QStackedLayout* m_pages;
    QBoxLayout* m_body;
    QLabel* m_emptyTitle;
    QLabel* m_emptyHint;
    QTimer m_rest;
    bool m_stale = true;
    bool m_exposed = false;
    bool m_empty = false;
};

} // namespace ps::workbench
