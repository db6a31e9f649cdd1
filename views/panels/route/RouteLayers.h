#pragma once

#include "core/audit/routes/Route.h"
#include "views/panels/map/MapLayer.h"
#include "views/viewport/ViewportLayer.h"

namespace ps::panels {

/// The route on show, if any, which the bar shares with what draws it.
using ShownRoute = std::shared_ptr<const std::optional<audit::routes::Route>>;

/// A line on the floor. It ends in a ring at the goal, or in a cross where the body got no further.
class RouteLayer : public viewport::ViewportLayer {
public:
    explicit RouteLayer(ShownRoute route) : m_route(std::move(route)) {}

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;

private:
    ShownRoute m_route;
};

/// The same from above, and dotted on other levels.
class RouteMapLayer : public MapLayer {
public:
    explicit RouteMapLayer(ShownRoute route) : m_route(std::move(route)) {}

    void paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const override;

private:
    ShownRoute m_route;
};

} // namespace ps::panels
