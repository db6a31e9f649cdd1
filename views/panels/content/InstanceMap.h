#pragma once

#include "views/panels/content/InstanceMarks.h"
#include "views/panels/map/MapLayer.h"

namespace ps::panels {

/// The content's instances and links on the map: those of the level on show, or those outdoors round the eye.
class InstanceMap : public MapLayer {
public:
    explicit InstanceMap(const workbench::Workbench& bench) : m_marks(bench) {}

    void paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const override;
    QStringList describe(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const override;
    workbench::Target targetAt(const QPointF& pixel, const QTransform& toPixels,
                               const MapContent& content) const override;

private:
    std::vector<const InstanceMark*> shown(const QTransform& toPixels, const MapContent& content) const;

    /// Nearest first.
    std::vector<const InstanceMark*> under(const QPointF& pixel, const QTransform& toPixels,
                                           const MapContent& content) const;

    InstanceMarks m_marks;
};

} // namespace ps::panels
