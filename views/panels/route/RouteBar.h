#pragma once

#include "core/base/BackgroundJob.h"
#include "views/panels/route/RouteLayers.h"
#include "views/panels/route/RouteWalk.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace ps::panels {

class MapPanel;
struct Extensions;

/// A row under the viewport that finds a route, walks it and saves it.
class RouteBar : public QWidget {
public:
    RouteBar(workbench::Workbench& bench, std::function<void()> redraw);

    ShownRoute shown() const { return m_route; }

    /// Shows the bar, and finds the way to the selection if that is a place.
    void open();

private:
    enum class Then { Show, Walk };

    audit::routes::RouteQuery query() const;
    void find(Then then);
    void showRoute(std::optional<audit::routes::Route> route, const QString& status);
    void showStatus(const QString& status);
    void toggleWalk();
    void save();
    void dismiss();

    workbench::Workbench& m_bench;
    std::function<void()> m_redraw;
    std::shared_ptr<std::optional<audit::routes::Route>> m_route;
    RouteWalk m_walk;
    QLineEdit* m_from;
    QLineEdit* m_to;
    QPushButton* m_walkButton;
    QPushButton* m_saveButton;
    QLabel* m_status;
    BackgroundJob m_finder;
};

void addRoute(Extensions& extensions, MapPanel& map);

} // namespace ps::panels
