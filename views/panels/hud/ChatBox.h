#pragma once

#include "views/panels/hud/HudLook.h"

#include <QLineEdit>

#include <array>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels::hud {

/// The line that the player types in, and above it the tabs and what has been heard. Lines fade unless the player is
/// typing. The tab decides which lines are shown, and where plain text goes.
///
/// Up and Down go through what was sent before, which is never saved; Page Up and Page Down scroll back.
class ChatBox : public QLineEdit {
public:
    /// After the first, in the order of client::ChatGroup.
    enum class Tab { All, Local, Combat, Group, Global, Tells };

    ChatBox(workbench::Workbench& bench, QWidget& viewport);

    /// Takes the focus, which releases any movement keys. Without `start`, an unfinished line is still there.
    void open(const QString& start = {});

    void paintHeard(QPainter& painter, Sprites& sprites, const QRect& bounds);

    /// The rows in the last picture, newest first.
    const QStringList& shown() const { return m_shown; }

    void selectTab(Tab tab);

    /// Whether others have said something there since it was last on show.
    bool hasUnread(Tab tab) const;

    /// In the last picture.
    QRect areaOf(Tab tab) const { return m_tabs.at(static_cast<std::size_t>(tab)).area; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct HeardRow {
        QString text;
        QColor colour;
        std::int64_t tick = 0;
    };

    struct TabState {
        QRect area;
        std::int64_t readUpToTick = -1;
    };

    void place();
    bool clickTab(const QPoint& point);
    int paintTabs(QPainter& painter, Sprites& sprites, const QPoint& bottomLeft);
    void send();
    void leave();
    void recall(int steps);
    void scrollBack(int rows);
    void wrapRows(std::size_t wanted, const QFont& font);

    workbench::Workbench& m_bench;
    QWidget& m_viewport;

    Tab m_tab = Tab::All;
    std::array<TabState, 6> m_tabs;
    int m_raised = 0; ///< Pixels, to keep clear of the bars at the bottom.

    QStringList m_sent;        ///< Newest first.
    qsizetype m_recalled = -1; ///< -1 is the line being written.
    QString m_draft;

    std::vector<HeardRow> m_rows; ///< Newest first, and only as many as have been needed.
    std::size_t m_linesWrapped = 0;
    int m_scrolled = 0;
    QStringList m_shown;
};

} // namespace ps::panels::hud
