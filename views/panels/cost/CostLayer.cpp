#include "views/panels/cost/CostLayer.h"

#include "views/workbench/look/Theme.h"

#include <QPainter>

namespace ps::panels {

void CostLayer::paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const {
    if (m_tints.empty() || content.level() == nullptr) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, false); // or seams show between a floor's pieces
    for (const visibility::PlanCell& cell : content.level()->cells) {
        const auto tint = m_tints.find(cell.id);
        if (tint == m_tints.end()) {
            continue;
        }
        QColor colour = workbench::colourOf(workbench::Tone::Warning);
        colour.setAlphaF(0.85F * tint->second.share);
        painter.setBrush(colour);
        for (const std::vector<Vec2>& floor : cell.floors) {
            QPolygonF corners;
            for (const Vec2& corner : floor) {
                corners.append(toPixels.map(mapPointOf(cell.id.landblock(), corner)));
            }
            painter.drawConvexPolygon(corners);
        }
    }
}

QStringList CostLayer::describe(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const {
    if (content.level() == nullptr) {
        return {};
    }
    const QPointF point = toPixels.inverted().map(pixel) - mapPointOf(content.plan->landblock, Vec2(0));
    const visibility::PlanCell* const cell =
        content.level()->cellAt({static_cast<float>(point.x()), static_cast<float>(point.y())});
    const auto tint = cell != nullptr ? m_tints.find(cell->id) : m_tints.end();
    return tint != m_tints.end() ? QStringList{tint->second.text} : QStringList();
}

} // namespace ps::panels
