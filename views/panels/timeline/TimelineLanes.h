#pragma once

#include "views/panels/timeline/TimelineIndex.h"

#include <QWidget>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Time from left to right, with a lane for teleports, the network, the client and each worker.
///
/// A drag scrubs, a click on a job goes to its end, the wheel zooms, and the right button or Shift pans.
class TimelineLanes : public QWidget {
public:
    TimelineLanes(workbench::Workbench& bench, const TimelineIndex& index);

    /// Brings the moment on show into view, if it has moved.
    void follow();
    void fitAll();
    void fitTeleport();

    qreal xOf(client::Time time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    enum Lane { TeleportLane, NetworkLane, ClientLane, PendingLane, FirstWorkerLane };

    void measureMargins();
    void showRange(client::Time start, client::Time length);
    QRectF plot() const;
    QRectF laneArea(int lane) const;
    client::Time timeAt(qreal x) const;
    QRectF jobArea(const JobSpan& span) const;
    const JobSpan* jobAt(const QPointF& point) const;
    QString tipAt(const QPointF& point) const;

    void paintNames(QPainter& painter) const;
    void paintRuler(QPainter& painter) const;
    void paintTeleports(QPainter& painter) const;
    void paintTrack(QPainter& painter, TimelineIndex::Track track, const QRectF& area) const;
    void paintJobs(QPainter& painter) const;

    workbench::Workbench& m_bench;
    const TimelineIndex& m_index;
    client::Time m_start{};
    client::Time m_length{std::chrono::seconds(1)};
    QMargins m_margins; ///< Around the lanes. Measuring text is too slow to do for every mark.
    bool m_fitsAll = true;
    client::EventNumber m_followed = 0;
    qreal m_dragX = 0;
};

} // namespace ps::panels
