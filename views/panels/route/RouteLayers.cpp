#include "views/panels/route/RouteLayers.h"

#include "core/world/World.h"

#include <QPainter>

namespace ps::panels {
namespace {

workbench::Tone toneOfRoute(const audit::routes::Route& route) {
    return route.found ? workbench::Tone::Special : workbench::Tone::Warning;
}

} // namespace

void RouteLayer::addToScene(render::Scene& scene, const viewport::FrameContext& frame) {
    if (frame.covered || !*m_route || (*m_route)->trail.empty()) {
        return;
    }
    const audit::routes::Route& route = **m_route;
    const Vec3 lift(0, 0, 0.12F);
    const auto penAt = [&](const Position& point) {
        return render::Pen{point.landblock(), viewport::penColour(toneOfRoute(route)), render::Pen::Depth::Faded, 4};
    };
    for (std::size_t i = 1; i < route.trail.size(); ++i) {
        const Position& to = route.trail[i];
        if (frame.world.landblock(to.landblock()) != nullptr) {
            scene.overlay.line(penAt(to), route.trail[i - 1].originIn(to.landblock()) + lift, to.frame.origin + lift);
        }
    }
    scene.overlay.circle(penAt(route.goal), route.goal.frame.origin + lift, 0.5F);
    if (!route.found) {
        const Position& end = route.trail.back();
        for (const Vec3 arm : {Vec3(0.35F, 0.35F, 0), Vec3(0.35F, -0.35F, 0)}) {
            scene.overlay.line(penAt(end), end.frame.origin + lift - arm, end.frame.origin + lift + arm);
        }
    }
}

void RouteMapLayer::paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const {
    if (!*m_route || (*m_route)->trail.empty()) {
        return;
    }
    const audit::routes::Route& route = **m_route;
    const visibility::PlanLevel* const level = content.level();
    if (level != nullptr && content.plan->landblock != route.start.landblock() &&
        content.plan->landblock != route.goal.landblock()) {
        return;
    }
    const auto pixelOf = [&](const Position& point) {
        return toPixels.map(mapPointOf(point.landblock(), Vec2(point.frame.origin)));
    };
    const auto onLevel = [level](const Position& point) {
        return level == nullptr || !point.cell.isIndoor() || level->cell(point.cell) != nullptr;
    };
    const QColor colour = workbench::colourOf(toneOfRoute(route));
    const QPen solid(colour, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.save();
    QPolygonF stretch;
    for (std::size_t i = 0; i < route.trail.size(); ++i) {
        stretch << pixelOf(route.trail[i]);
        if (i + 1 == route.trail.size() || onLevel(route.trail[i]) != onLevel(route.trail[i + 1])) {
            painter.setPen(onLevel(route.trail[i]) ? solid : QPen(colour, 1.2, Qt::DotLine));
            painter.drawPolyline(stretch);
            stretch = QPolygonF({pixelOf(route.trail[i])});
        }
    }
    painter.setPen(solid);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(pixelOf(route.goal), 5, 5);
    if (!route.found) {
        const QPointF end = pixelOf(route.trail.back());
        painter.drawLine(end - QPointF(4, 4), end + QPointF(4, 4));
        painter.drawLine(end - QPointF(4, -4), end + QPointF(4, -4));
    }
    painter.restore();
}

} // namespace ps::panels
