#include "views/panels/visibility/PickLayer.h"

#include "core/base/QtText.h"
#include "core/world/Picking.h"
#include "views/panels/visibility/SightColours.h"
#include "views/panels/visibility/SightShapes.h"
#include "views/panels/visibility/SightTools.h"
#include "views/workbench/Workbench.h"

namespace ps::panels {

using viewport::FrameContext;
using workbench::StaticId;
using workbench::Target;
using workbench::Tone;

namespace {

render::Pen selectionPen(LandblockId block) {
    return {block, viewport::penColour(Tone::Link), render::Pen::Depth::Faded, 2.5F};
}

void outlineStatic(render::Overlay& overlay, const world::World& world, const StaticId& id) {
    const world::LandblockSnapshot* block = world.landblock(id.landblock);
    if (!block || id.index >= (id.building ? block->buildings.size() : block->statics.size())) {
        return;
    }
    if (id.building) {
        overlay.box(selectionPen(block->id), block->buildings[id.index].model->bounds,
                    block->buildings[id.index].frame);
    } else if (const world::Static& fixed = block->statics[id.index]; !fixed.model->bounds.empty()) {
        const Box& bounds = fixed.model->bounds;
        overlay.box(selectionPen(block->id), {bounds.min * fixed.scale, bounds.max * fixed.scale}, fixed.frame);
    }
}

/// From there no ground is drawn, though a dungeon's landblock has some that is seen from outdoors.
bool looksFromDungeon(const FrameContext& frame) {
    const Position& eye = frame.sight.eye.position;
    const world::LandblockSnapshot* home = frame.world.landblock(eye.landblock());
    return home && home->sealed && eye.cell.isIndoor();
}

/// The edge of a square of land cells, following the ground.
void outlineLand(render::Overlay& overlay, const FrameContext& frame, LandblockId id, QPoint corner, int side) {
    const world::LandblockSnapshot* block = frame.world.landblock(id);
    if (!block || !block->terrain || looksFromDungeon(frame)) {
        return;
    }
    std::vector<Vec3> corners;
    for (const QPoint& way : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
        for (int step = 0; step < side; ++step, corner += way) {
            const int vertex = corner.x() * world::Terrain::verticesPerSide + corner.y();
            corners.push_back(block->terrain->position(vertex) + Vec3(0, 0, 0.1F));
        }
    }
    overlay.outline(selectionPen(id), corners);
}

} // namespace

PickLayer::PickLayer(workbench::Workbench& bench, const SightTools& tools) : m_bench(bench), m_tools(tools) {
    connect(&bench.view(), &workbench::ViewState::sightChanged, this, [this] { m_explanation.reset(); });
    connect(&bench.selection(), &workbench::Selection::changed, this, [this] { m_void.reset(); });
    connect(&bench.view(), &workbench::ViewState::lookRequested, this, [this] { m_void.reset(); });
    connect(&bench, &workbench::Workbench::sessionChanged, this, [this] { m_void.reset(); });
    bench.actions().add({.id = "sight.deselect", .text = "Clear the Selection", .menu = "Go", .group = 40}, [this] {
        m_void.reset();
        m_bench.selection().select({});
    });
}

const visibility::Explanation* PickLayer::explanation(const FrameContext& frame) {
    const auto* cell = m_bench.selection().as<CellId>();
    if (!cell || !cell->isIndoor() || frame.covered || m_tools.playing() || !m_selectionShown) {
        return nullptr;
    }
    if (!m_explanation || m_explanation->cell != *cell) {
        m_explanation = visibility::explain(m_bench.view().tracedSight(), *cell);
    }
    return &*m_explanation;
}

void PickLayer::addToScene(render::Scene& scene, const FrameContext& frame) {
    m_farDistance = scene.options.farDistance;
    if (frame.covered || !m_selectionShown) {
        return;
    }
    if (m_void) {
        scene.overlay.outline({m_void->block, viewport::penColour(Tone::Bad), render::Pen::Depth::Faded, 4},
                              m_void->opening);
        return;
    }
    constexpr int side = CellId::landCellsPerSide;
    const workbench::Selection& selection = m_bench.selection();
    if (const auto* fixed = selection.as<StaticId>()) {
        outlineStatic(scene.overlay, frame.world, *fixed);
    } else if (const auto* block = selection.as<LandblockId>()) {
        outlineLand(scene.overlay, frame, *block, {0, 0}, side);
    } else if (const auto* id = selection.as<CellId>(); id && id->isOutdoor()) {
        const int slot = id->number() - 1;
        outlineLand(scene.overlay, frame, id->landblock(), {slot / side, slot % side}, 1);
    } else if (const world::EnvCell* cell = id ? frame.world.cell(*id) : nullptr) {
        scene.cellTints[*id] = viewport::penColour(Tone::Link, m_tools.shows(SightOverlay::XRay) ? 1 : 0.2F);
        addCellBox(scene.overlay, *cell, Tone::Link, 2.5F);
    }
    if (const visibility::Explanation* why = explanation(frame)) {
        addExplanationShapes(scene.overlay, m_bench.view().tracedSight(), *why);
    }
}

void PickLayer::paintSigns(QPainter& painter, const FrameContext& frame, viewport::SignColumn& column) {
    if (m_void && m_selectionShown && !frame.covered) {
        m_sentence.paint(painter, column, {}, qstr(m_void->sentence), m_void->fault ? Tone::Bad : Tone::Info);
    } else if (const visibility::Explanation* why = explanation(frame)) {
        m_sentence.paint(painter, column, {}, qstr(why->sentence), toneOfSet(cellSetOf(frame.sight, why->cell)));
    }
}

/// False if there is none. For a hole, the selected cell's own explanation says more. A second click puts it away.
bool PickLayer::explainVoid(const QPointF& point, const FrameContext& frame) {
    if (m_tools.showsEveryCell() || frame.sight.eye.position != frame.camera.eye) {
        return false;
    }
    const Vec2 across = Vec2(point.x(), point.y()) / Vec2(frame.size.width(), frame.size.height()) * 2.0F - 1.0F;
    const std::optional<visibility::Void> found =
        visibility::voidAt(m_bench.view().tracedSight(), {across.x, -across.y}, m_farDistance);
    if (!found) {
        return false;
    }
    const bool hole = found->cause == visibility::VoidCause::Unlisted;
    const bool again = hole ? m_bench.selection().current() == Target(found->cell) : found->sentence == voidSentence();
    m_bench.selection().select(found->cell && !again ? Target(found->cell) : Target());
    m_void.reset();
    if (!again && !hole) {
        m_void = {found->sentence, found->isFault(), found->block,
                  found->portal ? found->portal->polygon : std::vector<Vec3>()};
    }
    m_bench.view().requestFrame();
    return true;
}

std::pair<Target, DataId> PickLayer::targetUnder(const QPointF& point, const FrameContext& frame) const {
    const render::Ray through = frame.projection.rayThrough(point);
    world::Ray ray{through.origin, through.direction};
    if (const std::optional<float> cut = m_tools.cutHeight(); cut && ray.origin.z > *cut) {
        if (ray.direction.z > -1e-4F) {
            return {};
        }
        ray.origin += ray.direction * ((*cut - ray.origin.z) / ray.direction.z);
    }
    const bool everyCell = m_tools.showsEveryCell();
    // What is reachable and not only what is drawn, so that a click on a hole selects the cell that it lacks.
    const world::PickFilter filter{(everyCell || frame.sight.outside) && !looksFromDungeon(frame),
                                   [&](CellId cell) { return everyCell || frame.sight.isReachable(cell); }};
    std::optional<world::Hit> hit = world::pick(frame.world, frame.camera.eye.landblock(), ray, filter);
    if (!hit && m_bench.view().frozenEye()) { // the void is then a cell that the frozen eye culls
        hit = world::pick(frame.world, frame.camera.eye.landblock(), ray, {.outdoors = !looksFromDungeon(frame)});
    }
    if (!hit) {
        return {};
    }
    const bool building = hit->kind == world::Hit::Kind::Building;
    const bool unseen = hit->cell.isIndoor() && (everyCell ? m_tools.shows(SightOverlay::XRay)
                                                           : cellSetOf(frame.sight, hit->cell) == CellSet::Hole);
    if (building || (hit->kind == world::Hit::Kind::Static && !unseen)) {
        return {StaticId{hit->cell.landblock(), hit->index, building}, hit->surface};
    }
    return {hit->cell, hit->surface};
}

bool PickLayer::click(const viewport::Click& click, const FrameContext& frame) {
    if (click.button != Qt::LeftButton || frame.covered) {
        return false;
    }
    workbench::Selection& selection = m_bench.selection();
    if (m_tools.playing() && !click.modifiers.testFlag(Qt::ControlModifier)) {
        if (!selection.as<ObjectId>()) { // a stray click must not lose the player's target
            selection.select({});
        }
        return false;
    }
    if (!click.twice && explainVoid(click.point, frame)) {
        return true;
    }
    m_void.reset();
    m_bench.view().requestFrame();
    const auto [target, surface] = targetUnder(click.point, frame);
    if (target == selection.current() && (surface == selection.surface() || !selection.surface()) && !click.twice) {
        selection.select({});
    } else {
        selection.selectAt(target, surface);
    }
    if (!workbench::isNothing(selection.current()) && (click.twice || m_tools.playing())) {
        m_bench.showPanel("inspector");
    }
    return true;
}

} // namespace ps::panels
