#pragma once

#include "core/audit/cost/RoomCost.h"
#include "views/panels/map/MapLayer.h"

namespace ps::panels {

/// Tints each room of the map by its share of the dearest room's cost.
class CostLayer : public MapLayer {
public:
    /// No rooms draws nothing.
    void setRooms(std::span<const audit::RoomCost> rooms, const audit::CostMeasure& measure);

    std::shared_ptr<const FloorTints> tints() const override { return m_tints; }
    QStringList describe(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const override;

private:
    std::vector<audit::RoomCost> m_rooms;
    audit::CostMeasure m_measure = audit::costMeasures.front();
    std::shared_ptr<const FloorTints> m_tints;
};

} // namespace ps::panels
