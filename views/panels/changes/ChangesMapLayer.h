#pragma once

#include "views/panels/changes/Changes.h"
#include "views/panels/map/MapLayer.h"

namespace ps::panels {

/// Marks added, removed and changed cells on a plan, and the landblocks that differ on the terrain.
class ChangesMapLayer : public MapLayer {
public:
    /// May be null.
    void show(std::shared_ptr<const DataComparison> comparison);

    void paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const override;
    QStringList describe(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const override;

private:
    struct Mark {
        const audit::RecordChange* record = nullptr;
        const visibility::PlanCell* cell = nullptr;
    };

    std::vector<Mark> marksOnLevel(const MapContent& content) const;
    const visibility::PlanCell* removedCell(CellId id, const MapContent& content) const;
    void paintLandblocks(QPainter& painter, const QTransform& toPixels) const;

    std::shared_ptr<const DataComparison> m_comparison;
    std::vector<audit::ChangeGroup> m_groups;
    mutable std::optional<visibility::FloorPlan> m_oldPlan; ///< Read when a landblock that lost cells is first shown.
};

} // namespace ps::panels
