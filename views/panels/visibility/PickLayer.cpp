#include "views/panels/visibility/PickLayer.h"

#include "core/base/QtText.h"
#include "core/world/Picking.h"
#include "views/panels/visibility/SightColours.h"
#include "views/panels/visibility/SightShapes.h"
#include "views/panels/visibility/SightTools.h"
#include "views/workbench/Workbench.h"

#include <QPainter>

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
    bench.actions().add({.id = "sight.deselect", .text = "Clear the Selection", .menu = "View", .group = 20},
                        [&bench] { bench.selection().select({}); });
}

const visibility::Explanation* PickLayer::explanation(const FrameContext& frame) {
    const auto* cell = m_bench.selection().as<CellId>();
    if (!cell || !cell->isIndoor() || frame.covered || m_tools.playing()) {
        return nullptr;
    }
    if (!m_explanation || m_explanation->cell != *cell) {
        m_explanation = visibility::explain(frame.sight, *cell);
    }
    return &*m_explanation;
}

void PickLayer::addToScene(render::Scene& scene, const FrameContext& frame) {
    if (frame.covered) {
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
        addExplanationShapes(scene.overlay, frame.sight, *why);
    }
}

void PickLayer::paintSigns(QPainter& painter, const FrameContext& frame, viewport::SignColumn& column) {
    const visibility::Explanation* why = explanation(frame);
    if (!why) {
        return;
    }
    const QString text = qstr(why->sentence);
    const QMargins margins(14, 6, 10, 6);
    const QRect room(0, 0, std::clamp(frame.size.width() - 60, 80, 560), 0);
    const QRect lines = painter.fontMetrics().boundingRect(room, Qt::TextWordWrap, text);
    const QSize size = lines.size().grownBy(margins) + QSize(2, 0);
    const Tone tone = toneOfSet(cellSetOf(frame.sight, why->cell));
    m_sentence.paint(painter, column.take(size), text + QString::number(static_cast<int>(tone)), [&](QPainter& canvas) {
        canvas.fillRect(QRect({}, size), QColor(16, 18, 22, 215));
        canvas.fillRect(0, 0, 4, size.height(), workbench::overlayColourOf(tone));
        canvas.setPen(workbench::overlayColourOf(Tone::Plain));
        canvas.drawText(QRect({}, size).marginsRemoved(margins), Qt::TextWordWrap, text);
    });
}

Target PickLayer::targetUnder(const QPointF& point, const FrameContext& frame) const {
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
    const std::optional<world::Hit> hit = world::pick(frame.world, frame.camera.eye.landblock(), ray, filter);
    if (!hit) {
        return {};
    }
    const bool building = hit->kind == world::Hit::Kind::Building;
    const bool unseen = hit->cell.isIndoor() && (everyCell ? m_tools.shows(SightOverlay::XRay)
                                                           : cellSetOf(frame.sight, hit->cell) == CellSet::Hole);
    if (building || (hit->kind == world::Hit::Kind::Static && !unseen)) {
        return StaticId{hit->cell.landblock(), hit->index, building};
    }
    return hit->cell;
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
    const Target target = targetUnder(click.point, frame);
    selection.select(target == selection.current() && !click.twice ? Target() : target);
    if (!workbench::isNothing(selection.current()) && (click.twice || m_tools.playing())) {
        m_bench.showPanel("inspector");
    }
    return true;
}

} // namespace ps::panels
