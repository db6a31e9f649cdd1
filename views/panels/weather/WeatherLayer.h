#pragma once

#include "core/presentation/weather/Conditions.h"
#include "core/presentation/weather/SkyScripts.h"
#include "views/viewport/ViewportLayer.h"

class QAction;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Those of the state on show, under the view's overrides.
presentation::Conditions conditionsOnShow(workbench::Workbench& bench);

/// Gives the picture its time, weather and fog, and plays the sky's scripts.
class WeatherLayer : public viewport::ViewportLayer {
public:
    WeatherLayer(workbench::Workbench& bench, const QAction& rain);

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override;

private:
    void makeSounds();
    presentation::SkyMoment moment() const;
    presentation::SkyScripts& scripts();

    workbench::Workbench& m_bench;
    const QAction& m_rain;
    std::optional<presentation::SkyScripts> m_scripts;
};

} // namespace ps::panels
