#pragma once

#include "views/panels/map/MapLayer.h"

#include <map>

namespace ps::panels {

/// Tints each room of the map by its share of the dearest room's cost.
class CostLayer : public MapLayer {
public:
    struct Tint {
        float share = 0;
        QString text; ///< For the tool tip.
    };

    /// Empty draws nothing.
    void setTints(std::map<CellId, Tint> tints) { m_tints = std::move(tints); }
    const std::map<CellId, Tint>& tints() const { return m_tints; }

    void paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const override;
    QStringList describe(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const override;

private:
    std::map<CellId, Tint> m_tints;
};

} // namespace ps::panels
