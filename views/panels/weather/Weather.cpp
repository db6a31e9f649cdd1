#include "views/panels/weather/Weather.h"

#include "views/panels/Extensions.h"
#include "views/panels/weather/TimeControl.h"
#include "views/panels/weather/WeatherLayer.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"

#include <QAction>

namespace ps::panels {

void addWeather(Extensions& extensions) {
    constexpr int group = 40;
    workbench::Workbench& bench = extensions.bench;
    workbench::ActionRegistry& actions = bench.actions();
    workbench::ViewState& view = bench.view();

    QAction* const follow = actions.add({.id = "view.server-time",
                                         .text = "Follow the Server's Time",
                                         .menu = "View/Time and Weather",
                                         .group = group,
                                         .help = "End the overrides of the time of day and the weather."},
                                        [&view] {
                                            view.setTimeOfDay(std::nullopt);
                                            view.setDayGroup(std::nullopt);
                                        });
    QAction* const noon = actions.add({.id = "view.noon",
                                       .text = "Noon",
                                       .menu = "View/Time and Weather",
                                       .group = group,
                                       .icon = workbench::icons::sun,
                                       .help = "Hold the time of day at noon."},
                                      [&view] { view.setTimeOfDay(0.5F); });
    actions.addMenu({.id = "view.weather", .text = "Weather", .menu = "View/Time and Weather", .group = group},
                    [&bench](QMenu& menu) { fillWeatherMenu(menu, bench); });
    QAction* const rain = actions.addToggle({.id = "view.rain",
                                             .text = "Rain and Thunder",
                                             .menu = "View/Time and Weather",
                                             .group = group,
                                             .help = "On rainy days, show and sound the rain and the storm."},
                                            bench.settings().value("rain").toBool(true),
                                            [&bench](bool on) { bench.settings().setValue("rain", on); });

    extensions.viewport.addLayer<WeatherLayer>(bench, *rain);
    extensions.tools.push_back({90, {}, new TimeControl(bench, *follow, {noon, rain})});
}

} // namespace ps::panels
