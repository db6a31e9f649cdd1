#pragma once

#include "core/streaming/Window.h"

#include <QWidget>

namespace ps::workbench {
class Selection;
}

namespace ps::panels {

/// The streaming window from above, north up. A click selects a landblock, and a double click goes there.
class LandblockGrid : public QWidget {
public:
    explicit LandblockGrid(workbench::Selection& selection);

    void setWindow(const streaming::Window& window, CellId playerCell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int radius() const;
    QRectF squareAt(int east, int north, int gridRadius) const;
    QRectF squareOf(LandblockId block, int gridRadius) const;
    std::optional<LandblockId> blockAt(const QPointF& point) const;

    workbench::Selection& m_selection;
    streaming::Window m_window;
    CellId m_playerCell;
};

} // namespace ps::panels
