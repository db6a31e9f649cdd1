#pragma once

#include "core/audit/Audit.h"
#include "core/visibility/FloorPlan.h"
#include "core/visibility/Sight.h"
#include "views/panels/map/TerrainMap.h"
#include "views/workbench/Target.h"

#include <QTransform>

class QPainter;

namespace ps::panels {

class MapLayer;

/// Metres east and north of the world's corner. Dungeons may reach far outside their landblock's square.
QPointF mapPointOf(LandblockId block, const Vec2& point);

/// What a map shows: one level of a plan, or else the terrain.
struct MapContent {
    std::shared_ptr<const visibility::FloorPlan> plan;
    std::optional<std::size_t> levelIndex;
    TerrainMap terrain;
    std::shared_ptr<const visibility::Sight> sight;
    std::optional<Position> camera; ///< Only while it is apart from the culling eye.
    std::shared_ptr<const audit::AuditResult> audit;
    workbench::Target selected;
    std::vector<std::shared_ptr<const MapLayer>> layers;
    bool forPlayer = false; ///< It names no cell or landblock, tells nothing of the eye, and leads nowhere.

    /// Null for the terrain.
    const visibility::PlanLevel* level() const { return plan && levelIndex ? &plan->levels.at(*levelIndex) : nullptr; }

    /// Of the whole plan, or all the terrain.
    QRectF extent() const;
};

/// Which part of the map is on show.
struct MapFrame {
    QPointF centre;
    double scale = 1; ///< Pixels to the metre.

    QTransform toPixels(QSizeF size) const;
};

/// `floors` is the picture of the content's Floors, if there is one already.
void paintMap(QPainter& painter, QSize size, const MapFrame& frame, const MapContent& content,
              const QImage& floors = {});

} // namespace ps::panels
