#include "views/panels/changes/OldWorldLayer.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/objects/Dressing.h"
#include "core/presentation/ShownTime.h"
#include "core/presentation/statics/LivingStatics.h"
#include "core/visibility/Sight.h"
#include "core/world/LandblockBuilder.h"
#include "core/world/Picking.h"
#include "views/panels/statics/StaticsInScene.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/Workbench.h"

#include <QAction>

namespace ps::panels {

using workbench::Tone;
using workbench::Workbench;

namespace {

/// The landblocks of `pattern`, each at its detail there, from `assets`. Those that `built` has are not built again.
world::World worldLike(const world::World& pattern, const world::World& built, const world::Assets& assets,
                       const JobContext& job) {
    world::World like;
    for (const world::SnapshotPtr& wanted : pattern.landblocks()) {
        world::SnapshotPtr block = built.share(wanted->id);
        if (!block || block->detail != wanted->detail) {
            block =
                world::LandblockBuilder(assets, wanted->id, wanted->detail).publish([&job] { return job.cancelled(); });
            if (!block) {
                break;
            }
            world::preloadImages(assets, *block);
        }
        like.commit(wanted->id, block);
    }
    return like;
}

} // namespace

OldWorldLayer::OldWorldLayer(Workbench& bench, viewport::Viewport& viewport, const Changes& changes)
    : m_bench(bench),
      m_viewport(viewport),
      m_changes(changes),
      m_flip(bench.actions().addToggle({.id = "changes.flip",
                                        .text = "Show the Old Data",
                                        .menu = "Tools",
                                        .group = 30,
                                        .keys = {"B", "Ctrl+Shift+D"},
                                        .help = "Flip the viewport between the old data and the new."},
                                       false, [this](bool shown) { setShown(shown); })) {
    m_flip->setEnabled(false);
    m_flip->setAutoRepeat(false);
    connect(&changes, &Changes::changed, this, &OldWorldLayer::takeUpComparison);
    connect(&bench, &Workbench::stateChanged, this, &OldWorldLayer::followSession);
}

OldWorldLayer::~OldWorldLayer() = default;

void OldWorldLayer::takeUpComparison() {
    m_builder.abandon();
    m_other = {.assets = m_changes.result() ? m_changes.result()->old : nullptr};
    m_followed = {};
    m_flip->setChecked(false);
    m_flip->setEnabled(m_other.assets != nullptr);
    setShown(false);
    followSession();
}

void OldWorldLayer::followSession() {
    const client::ClientState* state = m_bench.state();
    if (!ready() || !state || state->world.sameAs(m_followed)) {
        return;
    }
    m_followed = state->world;
    m_builder.start(
        [pattern = m_followed, other = m_other](const JobContext& job) {
            return worldLike(pattern, other.world, *other.assets, job);
        },
        [this](world::World built) {
            m_other.world = std::move(built);
            m_viewport.setOtherWorld(m_other);
            followSession();
        },
        [this](const QString& message) { m_bench.announce({"Cannot load the old data: " + message, Tone::Warning}); });
}

void OldWorldLayer::setShown(bool shown) {
    m_other.shown = shown && m_other.assets;
    m_oldModels.clear();
    using presentation::LivingStatics;
    m_oldStatics =
        m_other.shown ? std::make_unique<LivingStatics>(m_other.assets, LivingStatics::Start::Staggered) : nullptr;
    if (const auto* fixed = m_bench.selection().as<workbench::StaticId>(); fixed && m_other.shown) {
        m_bench.selection().select({}); // its number may be another's in the old data
    }
    m_viewport.setOtherWorld(m_other);
}

/// An object that has changed its look since it was created keeps its shape, for only its first look is known.
std::shared_ptr<const world::Model> OldWorldLayer::oldModelOf(const std::shared_ptr<const world::Model>& model) const {
    for (const auto& [id, object] : m_bench.state()->objects) {
        const net::CreateObject& created = *object.description;
        if (object.model == model && object.sequences.appearance == created.physics.sequences.appearance) {
            return client::dressedModel(*m_other.assets, created.physics, created.appearance);
        }
    }
    return model;
}

void OldWorldLayer::addToScene(render::Scene& scene, const viewport::FrameContext& frame) {
    if (!m_other.shown) {
        return;
    }
    const auto known = std::exchange(m_oldModels, {});
    for (render::SceneObject& object : scene.objects) {
        const auto found = known.find(object.model);
        object.model =
            m_oldModels.emplace(object.model, found != known.end() ? found->second : oldModelOf(object.model))
                .first->second;
    }
    if (const client::ClientState& state = *m_bench.state(); &frame.world != &state.world) {
        addStaticsToScene(scene, frame.size, *m_oldStatics, frame.world,
                          presentation::shownSeconds(state, frame.tickFraction));
    }
}

void OldWorldLayer::paintSigns(QPainter& painter, const viewport::FrameContext& frame, viewport::SignColumn& column) {
    if (!m_other.assets || frame.covered) {
        return;
    }
    const QString key = m_flip->shortcut().toString(QKeySequence::NativeText);
    const QString hint = key.isEmpty() ? key : qformat(" · {} shows the {}", key, m_other.shown ? "new" : "old");
    if (!m_other.shown) {
        m_sign.paint(painter, column, "NEW data" + hint, Tone::Plain);
        return;
    }
    const CellId cell = frame.camera.eye.cell;
    QString note;
    if (cell.isIndoor() && !frame.world.cell(cell)) {
        note = ready() ? " · it has no cell here" : " · loading…";
    }
    viewport::paintBorder(painter, frame, 5, Tone::Special);
    m_sign.paint(painter, column, qformat("OLD data: {}{}{}", m_changes.result()->oldName(), note, hint),
                 Tone::Special);
}

/// Only cells can be selected: the panels would take a static's number for one of the open data.
bool OldWorldLayer::click(const viewport::Click& click, const viewport::FrameContext& frame) {
    if (!m_other.shown || click.button != Qt::LeftButton) {
        return false;
    }
    const render::Ray through = frame.projection.rayThrough(click.point);
    const world::PickFilter filter{frame.sight.outside,
                                   [&frame](CellId cell) { return frame.sight.isReachable(cell); }};
    const auto hit =
        world::pick(frame.world, frame.camera.eye.landblock(), {through.origin, through.direction}, filter);
    m_bench.selection().select(hit ? workbench::Target(hit->cell) : workbench::Target());
    return true;
}

} // namespace ps::panels
