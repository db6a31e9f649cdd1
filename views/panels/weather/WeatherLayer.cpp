#include "views/panels/weather/WeatherLayer.h"

#include "core/client/weather/FogOrder.h"
#include "core/presentation/ShownTime.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/WorldSounds.h"

#include <QAction>

namespace ps::panels {

presentation::Conditions conditionsOnShow(workbench::Workbench& bench) {
    if (!bench.data().assets) {
        return {};
    }
    const client::ClientState* const state = bench.state();
    return presentation::conditionsAt(bench.data().assets->region(), state ? state->serverTime() : std::nullopt,
                                      {bench.view().timeOfDay(), bench.view().dayGroup()});
}

WeatherLayer::WeatherLayer(workbench::Workbench& bench, const QAction& rain) : m_bench(bench), m_rain(rain) {
    connect(&bench, &workbench::Workbench::dataChanged, this, [this] { m_scripts.reset(); });
    connect(&bench, &workbench::Workbench::shown, this, [this](const session::Entry& entry) {
        if (entry.event.as<client::event::Tick>() != nullptr) {
            makeSounds();
        }
    });
}

void WeatherLayer::addToScene(render::Scene& scene, const viewport::FrameContext& frame) {
    const client::ClientState& state = *m_bench.state();
    const double seconds = presentation::shownSeconds(state, frame.tickFraction);
    const presentation::SkyMoment now = moment();
    scene.timeOfDay = now.timeOfDay;
    scene.weather = now.dayGroup;
    scene.options.rain = now.rain;
    if (const auto fog = presentation::orderedFog(state, seconds)) {
        scene.fogOverride = {render::Colour::fromArgb(fog->colour).rgb(), fog->end,
                             render::Colour::fromArgb(fog->ambientColour).rgb(), fog->ambientBrightness, fog->share};
    }
    if (!frame.covered && frame.sight.outside) {
        scripts().show(state.ticks, seconds, now, frame.camera.eye, scene.particles);
    }
}

void WeatherLayer::makeSounds() {
    const client::ClientState& state = *m_bench.state();
    const bool flying = m_bench.view().cameraMode() == workbench::CameraMode::Free;
    const Position listener = flying ? m_bench.view().lastFrame().camera.eye : state.position();
    const world::EnvCell* const room = state.world.cell(listener.cell);
    const bool underTheSky = listener.cell.isIndoor() ? room != nullptr && room->seenOutside : bool(listener.cell);
    if (underTheSky && state.playing()) {
        for (const effects::PlacedSound& sound : scripts().soundsOf(state.ticks, moment(), listener)) {
            emit workbench::worldSoundsOf(m_bench).made(sound);
        }
    }
}

presentation::SkyMoment WeatherLayer::moment() const {
    const presentation::Conditions conditions = conditionsOnShow(m_bench);
    return {conditions.dayGroup, conditions.timeOfDay, m_rain.isChecked(),
            m_bench.state()->slice<client::FogOrder>().kind != 0};
}

presentation::SkyScripts& WeatherLayer::scripts() {
    return m_scripts ? *m_scripts : m_scripts.emplace(m_bench.data().assets);
}

} // namespace ps::panels
