#pragma once

#include "views/panels/hud/HudLook.h"

#include <QLineEdit>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels::hud {

/// The line that the player types in, and above it what has been heard. Lines fade unless the player is typing.
///
/// Up and Down go through what was sent before, which is never saved; Page Up and Page Down scroll back.
class ChatBox : public QLineEdit {
public:
    ChatBox(workbench::Workbench& bench, QWidget& viewport);

    /// Takes the focus, which releases any movement keys. Without `start`, an unfinished line is still there.
    void open(const QString& start = {});

    void paintHeard(QPainter& painter, Sprites& sprites, const QRect& bounds);

    /// The rows in the last picture, newest first.
    const QStringList& shown() const { return m_shown; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool /*next*/) override { return true; }

private:
    struct HeardRow {
        QString text;
        QColor colour;
        std::int64_t tick = 0;
    };

    void place();
    void send();
    void leave();
    void recall(int steps);
    void scrollBack(int rows);
    void wrapRows(std::size_t wanted, const QFont& font);

    workbench::Workbench& m_bench;
    QWidget& m_viewport;

    QStringList m_sent;        ///< Newest first.
    qsizetype m_recalled = -1; ///< -1 is the line being written.
    QString m_draft;

    std::vector<HeardRow> m_rows; ///< Newest first, and only as many as have been needed.
    std::size_t m_linesWrapped = 0;
    int m_scrolled = 0;
    QStringList m_shown;
};

} // namespace ps::panels::hud
