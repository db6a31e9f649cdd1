#pragma once

#include "core/audit/routes/Route.h"

#include <QObject>

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Takes the player along a route with the console's commands, so that it is recorded as any play is. Any key stops it.
class RouteWalk : public QObject {
    Q_OBJECT

public:
    explicit RouteWalk(workbench::Workbench& bench);

    /// With `placeFirst` the player is set down at the route's start.
    void start(const audit::routes::Route& route, bool placeFirst);
    void stop();
    bool walking() const { return m_route != nullptr; }

signals:
    void ended(const QString& how);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void runLine(const std::string& line, std::size_t legsDone);
    void goOn(std::size_t legsDone);
    void end(const QString& how);

    workbench::Workbench& m_bench;
    std::shared_ptr<const audit::routes::Route> m_route;
};

} // namespace ps::panels
