#include "views/panels/statics/StaticsLayer.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/presentation/ShownTime.h"
#include "core/presentation/statics/LivingStatics.h"
#include "core/session/Entry.h"
#include "views/panels/Extensions.h"
#include "views/panels/statics/StaticsInScene.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/WorldSounds.h"

namespace ps::panels {
namespace {

class StaticsLayer : public viewport::ViewportLayer {
public:
    explicit StaticsLayer(workbench::Workbench& bench) : m_bench(bench) {
        connect(&bench, &workbench::Workbench::sessionEnding, this, [this] { m_statics.reset(); });
        connect(&bench, &workbench::Workbench::dataChanged, this, [this] { m_statics.reset(); });
        connect(&bench, &workbench::Workbench::shown, this, &StaticsLayer::listen);
    }

    void addToScene(render::Scene& scene, const viewport::FrameContext& frame) override {
        const client::ClientState& state = *m_bench.state();
        if (frame.covered || &frame.world != &state.world) {
            return;
        }
        addStaticsToScene(scene, frame.size, statics(), frame.world,
                          presentation::shownSeconds(state, frame.tickFraction));
        for (const world::Problem& problem : statics().takeProblems()) {
            m_bench.log().add(qstr(problem.message), workbench::Tone::Warning);
        }
    }

private:
    presentation::LivingStatics& statics() {
        if (!m_statics) {
            m_statics.emplace(m_bench.data().assets, presentation::LivingStatics::Start::Staggered);
        }
        return *m_statics;
    }

    /// The last picture's camera may be long out of date, as the viewport can be hidden.
    std::optional<Position> ear(const client::ClientState& state) const {
        if (m_bench.view().cameraMode() == workbench::CameraMode::Free) {
            return m_bench.view().lastFrame().camera.eye;
        }
        const client::Object* avatar = state.avatar();
        return avatar != nullptr && avatar->inWorld() && state.playing() ? std::optional(avatar->position())
                                                                         : std::nullopt;
    }

    void listen(const session::Entry& entry) {
        const client::ClientState* state = m_bench.state();
        if (state == nullptr || entry.event.as<client::event::Tick>() == nullptr) {
            return;
        }
        if (const std::optional<Position> place = ear(*state)) {
            const double seconds = presentation::shownSeconds(*state, 1);
            for (const effects::PlacedSound& sound : statics().listen(state->world, *place, seconds)) {
                emit workbench::worldSoundsOf(m_bench).made(sound);
            }
        }
    }

    workbench::Workbench& m_bench;
    std::optional<presentation::LivingStatics> m_statics;
};

} // namespace

void addStatics(Extensions& extensions) {
    extensions.viewport.addLayer<StaticsLayer>(extensions.bench);
}

} // namespace ps::panels
