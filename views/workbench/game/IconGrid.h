#pragma once

#include "views/workbench/game/ItemDrag.h"

#include <QPixmap>
#include <QWidget>

#include <functional>
#include <vector>

class QScrollArea;

namespace ps::net {
struct GameDescription;
}

namespace ps::workbench {

class Workbench;

struct IconCell {
    Dragged thing;              ///< None in an empty cell.
    QPixmap icon;               ///< Null in an empty cell.
    QString tip;                ///< Plain text, whose first line is the name.
    QString count;              ///< At the bottom right.
    QString corner;             ///< At the top left: a key, say.
    QString caption;            ///< What belongs here, while it is empty.
    std::optional<float> gauge; ///< 0 to 1, along the bottom.
    bool dimmed = false;
};

/// With its icon, its count, its uses left, and a tip that has its name, value and burden.
IconCell itemCell(const Workbench& bench, ObjectId id, const net::GameDescription& item);

/// Rows of icons that can be chosen, dragged and dropped on. It knows nothing of what that means.
class IconGrid : public QWidget {
    Q_OBJECT

public:
    static constexpr int pitch = 38; ///< From one cell to the next.

    /// With no `columns`, as many as fit.
    explicit IconGrid(int columns = 0, QWidget* parent = nullptr);

    /// The current cell follows its thing.
    void setCells(std::vector<IconCell> cells);
    const std::vector<IconCell>& cells() const { return m_cells; }

    /// -1 for none. Setting it emits nothing.
    int current() const { return m_current; }
    void setCurrent(int index);
    int indexOf(const Dragged& thing) const;

    /// Turns dropping on. The index is -1 beyond the last cell.
    void setDropTest(std::function<bool(int index, const Dragged&)> accepts);

    /// One cell to a row, with the first line of its tip beside it. For a grid with no fixed columns.
    void showNames() { m_named = true; }

    QRect cellRect(int index) const;

    /// A new scroll area, which owns this.
    QScrollArea* inScrollArea();

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override { return m_columns == 0; }
    int heightForWidth(int width) const override;

signals:
    /// By a click or an arrow key.
    void chosen(int index);

    /// A press and release with no drag between them.
    void clicked(int index);

    /// By a double click or Enter.
    void activated(int index);
    void menuRequested(int index, const QPoint& onScreen);
    void dropped(int index, const ps::workbench::Dragged& thing, Qt::KeyboardModifiers modifiers);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    int cellCount() const { return static_cast<int>(m_cells.size()); }
    int columnsIn(int width) const;
    int indexAt(const QPoint& point) const;
    const IconCell& cell(int index) const;
    void choose(int index);

    int m_columns;
    std::vector<IconCell> m_cells;
    std::function<bool(int, const Dragged&)> m_accepts;
    bool m_named = false;
    int m_current = -1;
    int m_dropTarget = -1;
    std::optional<QPoint> m_pressed;
};

} // namespace ps::workbench
