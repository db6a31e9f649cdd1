#include "views/viewport/layers/ObjectsLayer.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/presentation/objects/ObjectEffectsHistory.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/WorldSounds.h"

namespace ps::viewport {
namespace {

/// Warm, since blue mixed into wood or skin makes grey.
constexpr render::Colour selectionGlow{255, 235, 170, 46};

/// The player fades as the camera closes in, so that it never looks out through the back of a head.
float avatarOpacity(const client::Object& avatar, const Position& feet, const Position& eye) {
    constexpr float gone = 0.5F;
    constexpr float solid = 1.0F;
    const Vec3 head = feet.originIn(eye.landblock()) + avatar.shape.used().back().centre;
    return std::clamp((glm::distance(head, eye.frame.origin) - gone) / (solid - gone), 0.0F, 1.0F);
}

/// Field by field: it is mostly the same object as in the last picture, and then no pointer's users need be counted.
void overwrite(render::SceneObject& drawn, const client::PosedObject& posed, const effects::ObjectLook& look) {
    drawn.model = posed.object->model.shared();
    drawn.position = posed.position;
    drawn.scale = look.scale;
    drawn.parts.clear();
    drawn.partLooks = look.parts;
    drawn.lightsOn = look.lightsOn == true;
    drawn.figure = posed.object->isCreature();
    drawn.replaces.reset();
    drawn.reach = 0;
    drawn.instant = posed.instant;
}

} // namespace

ObjectsLayer::ObjectsLayer(workbench::Workbench& bench) : m_bench(bench) {
    connect(&bench, &workbench::Workbench::sessionEnding, this, [this] {
        m_history.reset();
        m_drawn.clear();
    });
    connect(&bench, &workbench::Workbench::sessionChanged, this, &ObjectsLayer::followSession);
    followSession();
}

ObjectsLayer::~ObjectsLayer() = default;

void ObjectsLayer::followSession() {
    using presentation::ObjectEffectsHistory;
    if (m_history || m_bench.session() == nullptr) {
        return;
    }
    m_history = std::make_unique<ObjectEffectsHistory>(*m_bench.session());
    connect(m_history.get(), &ObjectEffectsHistory::sounded, &worldSoundsOf(m_bench), &workbench::WorldSounds::made);
    connect(m_history.get(), &ObjectEffectsHistory::damaged, this, [this](const world::Problem& problem) {
        m_bench.log().add(qformat("An object's effect cannot be played: {}", problem.message),
                          workbench::Tone::Warning);
    });
}

void ObjectsLayer::addToScene(render::Scene& scene, const FrameContext& frame) {
    const client::ClientState& state = *m_bench.state();
    float ownOpacity = 1;
    if (const client::Object* avatar = state.avatar(); avatar && avatar->inWorld()) {
        const Position feet = client::drawnPosition(*avatar, frame.tickFraction);
        ownOpacity = avatarOpacity(*avatar, feet, frame.camera.eye);
        if (m_bench.view().cameraMode() != workbench::CameraMode::Free) {
            scene.lantern = feet;
            scene.lantern->frame.origin.z += 2;
        }
    }

    const auto* selected = m_bench.selection().as<ObjectId>();
    scene.lateParticles = std::bind_front(
        &presentation::ObjectParticles::show,
        m_shown.show(state, m_history->shown(), frame.tickFraction, frame.camera.eye, client::PartsOf::Holders));
    std::size_t used = 0;
    for (std::size_t index = 0; index < m_shown.posed().size(); ++index) {
        const client::PosedObject& posed = m_shown.posed()[index];
        const effects::ObjectLook& look = m_shown.look(index);
        const client::Object& object = *posed.object;
        const bool own = object.id() == state.player.id || (object.wielder && object.wielder == state.player.id);
        const float opacity = posed.opacity * (own ? ownOpacity : 1);
        const bool marked = selected && *selected == object.id();
        if (opacity > 0 && !look.hidden) {
            render::SceneObject& drawn = used < m_drawn.size() ? m_drawn[used] : m_drawn.emplace_back();
            ++used;
            overwrite(drawn, posed, look);
            drawn.opacity = opacity;
            drawn.highlight = marked ? selectionGlow : render::Colour();
        }
    }
    m_drawn.resize(used);
    std::ranges::move(scene.objects, std::back_inserter(m_drawn));
    scene.objects = std::exchange(m_drawn, {});
}

void ObjectsLayer::sceneDrawn(render::Scene& scene) {
    m_drawn = std::move(scene.objects);
}

} // namespace ps::viewport
