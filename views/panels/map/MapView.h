#pragma once

#include "core/base/Location.h"
#include "views/panels/map/FloorsPicture.h"

#include <QTimer>
#include <QWidget>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// A map to pan and zoom. A click selects, and a double click goes there.
class MapView : public QWidget {
public:
    explicit MapView(workbench::Workbench& bench);

    const MapContent& content() const { return m_content; }
    void setContent(MapContent content);

    /// Keeps that area in view through resizes, until the user pans or zooms.
    void fit(const QRectF& area);
    void centreOn(const QPointF& point);
    void bringIntoView(const QPointF& point);

    /// As update(), once the floors have been painted ahead. A paint that comes sooner does without.
    void updateSoon();

    QPointF pixelOf(const QPointF& point) const { return m_frame.toPixels(size()).map(point); }

    /// The part that is on show, in more detail.
    QImage picture(int longerSide) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    std::optional<Location> locationAt(const QPointF& pixel) const;
    workbench::Target targetAt(const QPointF& pixel) const;
    QString describe(const QPointF& pixel) const;
    void prepareFloors();
    void pan(const QPointF& pixels);
    void zoom(const QPointF& about, double steps);

    workbench::Workbench& m_bench;
    MapContent m_content;
    MapFrame m_frame;
    FloorsPicture m_floors;
    QTimer m_changed; ///< Makes one of the changes that come together.
    std::optional<QRectF> m_fitted;
    std::optional<QPointF> m_grip; ///< Where the pointer last was with its button down.
    bool m_dragging = false;
};

} // namespace ps::panels
