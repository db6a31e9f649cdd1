#pragma once

#include "views/panels/map/MapPainter.h"

#include <map>

namespace ps::panels {

/// How strongly each room is tinted, from 0 to 1.
using FloorTints = std::map<CellId, float>;

/// What another feature draws on the map: over the floors, and under the eye and the findings.
class MapLayer {
public:
    virtual ~MapLayer() = default;

    /// `toPixels` takes the points of mapPointOf().
    virtual void paint(QPainter& /*painter*/, const QTransform& /*toPixels*/, const MapContent& /*content*/) const {}

    /// For colouring many rooms, which is then done with the floors. After a change, call MapView::updateSoon().
    virtual std::shared_ptr<const FloorTints> tints() const { return nullptr; }

    /// Lines for the tool tip over that pixel.
    virtual QStringList describe(const QPointF& /*pixel*/, const QTransform& /*toPixels*/,
                                 const MapContent& /*content*/) const {
        return {};
    }

    /// What a click on that pixel selects in place of the cell, if anything.
    virtual workbench::Target targetAt(const QPointF& /*pixel*/, const QTransform& /*toPixels*/,
                                       const MapContent& /*content*/) const {
        return {};
    }
};

} // namespace ps::panels
