#include "views/panels/emitters/EmitterLayer.h"

#include "core/visibility/PortalWalker.h"
#include "views/panels/Extensions.h"
#include "views/viewport/Viewport.h"
#include "views/workbench/PlayLayout.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QLineF>

namespace ps::panels {
namespace {

bool isEmitterDrawn(const effects::ParticleGroup& group, const viewport::FrameContext& frame) {
    const Position& eye = frame.camera.eye;
    const CellId cell = group.position.cell;
    return (cell.isIndoor() ? frame.sight.isDrawn(cell) : frame.sight.outside) &&
           glm::distance(group.position.originIn(eye.landblock()), eye.frame.origin) <= group.range;
}

/// A star of the same size on screen at any distance.
void addEmitterMark(render::Overlay& overlay, const render::Pen& pen, const Position& place, const Position& eye) {
    const float arm = 0.015F * glm::distance(place.originIn(eye.landblock()), eye.frame.origin);
    for (const Vec3& axis : {Vec3(arm, 0, 0), Vec3(0, arm, 0), Vec3(0, 0, arm)}) {
        overlay.line(pen, place.frame.origin - axis, place.frame.origin + axis);
    }
}

} // namespace

EmitterLayer::EmitterLayer(workbench::Workbench& bench)
    : m_bench(bench),
      m_marked(bench.actions().addToggle({.id = "view.emitters",
                                          .text = "Mark Emitters",
                                          .menu = "View/Markers",
                                          .group = 30,
                                          .help = "Mark where particles come from. Click a mark to inspect it."},
                                         false, [](bool /*marked*/) {})) {
    connect(&bench, &workbench::Workbench::sessionChanged, this, [this] { m_shown.clear(); });
}

void EmitterLayer::addToScene(render::Scene& scene, const viewport::FrameContext& frame) {
    using render::Pen;
    using workbench::Tone;
    const auto* selected = m_bench.selection().as<effects::EmitterId>();
    if (frame.covered || (selected == nullptr && !m_marked->isChecked())) {
        return;
    }
    scene.workOutParticles();
    for (const effects::ParticleGroup& group : scene.particles.groups) {
        const LandblockId block = group.position.landblock();
        if (selected != nullptr && *selected == group.id) {
            const Pen pen{block, viewport::penColour(Tone::Link), Pen::Depth::Faded, 2.5F};
            addEmitterMark(scene.overlay, pen, group.position, frame.camera.eye);
            scene.overlay.box({block, pen.colour, pen.depth}, group.bounds);
        } else if (m_marked->isChecked() && isEmitterDrawn(group, frame)) {
            addEmitterMark(scene.overlay, {block, viewport::penColour(Tone::Good), Pen::Depth::OnTop, 2},
                           group.position, frame.camera.eye);
        }
    }
}

void EmitterLayer::sceneDrawn(render::Scene& scene) {
    m_shown.exchange(scene.particles);
}

/// Emitters often share a place, so each click takes the one after that which is selected.
std::optional<effects::EmitterId> EmitterLayer::markUnder(const QPointF& point,
                                                          const viewport::FrameContext& frame) const {
    constexpr double reach = 12; // pixels
    std::vector<effects::EmitterId> within;
    for (const effects::ParticleGroup& group : m_shown.all()) {
        const auto mark = frame.projection.toScreen(group.position.landblock(), group.position.frame.origin);
        if (mark && QLineF(*mark, point).length() < reach && isEmitterDrawn(group, frame)) {
            within.push_back(group.id);
        }
    }
    if (within.empty()) {
        return std::nullopt;
    }
    const auto* selected = m_bench.selection().as<effects::EmitterId>();
    const auto before = selected != nullptr ? std::ranges::find(within, *selected) : within.end();
    return before == within.end() || before + 1 == within.end() ? within.front() : before[1];
}

std::optional<effects::EmitterId> EmitterLayer::particleUnder(const QPointF& point,
                                                              const viewport::FrameContext& frame) const {
    const render::Ray through = frame.projection.rayThrough(point);
    const LandblockId block = frame.camera.eye.landblock();
    world::Ray ray{through.origin, through.direction};
    const world::PickFilter drawn{frame.sight.outside, [&frame](CellId cell) { return frame.sight.isDrawn(cell); }};
    if (const std::optional<world::Hit> solid = world::pick(frame.world, block, ray, drawn)) {
        ray.length = solid->distance;
    }
    const auto hit = m_shown.pick(block, ray, [&frame](const auto& group) { return isEmitterDrawn(group, frame); });
    return hit ? std::optional(hit->emitter) : std::nullopt;
}

bool EmitterLayer::click(const viewport::Click& click, const viewport::FrameContext& frame) {
    if (click.button != Qt::LeftButton || frame.covered) {
        return false;
    }
    const bool playing = workbench::viewedAsPlayer(m_bench);
    std::optional<effects::EmitterId> emitter = m_marked->isChecked() ? markUnder(click.point, frame) : std::nullopt;
    if (!emitter && (!playing || click.modifiers.testFlag(Qt::ControlModifier))) {
        emitter = particleUnder(click.point, frame);
    }
    if (!emitter) {
        return false;
    }
    if (!click.twice) {
        m_bench.selection().select(*emitter);
    }
    if (click.twice || playing) {
        m_bench.showPanel("inspector");
    }
    return true;
}

const ShownEmitters& addEmitters(Extensions& extensions) {
    return extensions.viewport.addLayer<EmitterLayer>(extensions.bench).shown();
}

} // namespace ps::panels
