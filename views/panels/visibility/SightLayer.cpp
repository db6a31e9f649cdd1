#include "views/panels/visibility/SightLayer.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "views/panels/visibility/SightColours.h"
#include "views/panels/visibility/SightShapes.h"
#include "views/panels/visibility/SightTools.h"
#include "views/workbench/Workbench.h"

#include <QAction>
#include <QPainter>

namespace ps::panels {

using viewport::FrameContext;
using workbench::overlayColourOf;
using workbench::Tone;

namespace {

/// The player is brought along to load a place, and may end up between the camera and a fault.
void fadePlayer(render::Scene& scene, const client::ClientState& state) {
    const client::Object* avatar = state.avatar();
    for (render::SceneObject& object : scene.objects) {
        if (avatar && object.model == avatar->model && object.position.cell == avatar->position().cell) {
            object.opacity *= 0.25F;
        }
    }
}

/// Where the frozen eye and the portals at fault are in the picture.
std::vector<QRect> subjectAreas(const FrameContext& frame, workbench::ViewState& view) {
    std::vector<QRect> areas;
    const auto addAround = [&](LandblockId block, std::span<const Vec3> points) {
        QRect area;
        for (const Vec3& point : points) {
            if (const auto pixel = frame.projection.toScreen(block, point); pixel && pixel->manhattanLength() < 1e4) {
                area |= QRect(pixel->toPoint() - QPoint(4, 4), QSize(9, 9));
            }
        }
        areas.push_back(area);
    };
    const Position& eye = frame.sight.eye.position;
    if (eye != frame.camera.eye) {
        addAround(eye.landblock(), std::array{eye.frame.origin});
        for (const visibility::Step& step : view.tracedSight().steps) {
            if (step.verdict >= visibility::Verdict::NotListed && !step.beyondList) {
                addAround(step.from.landblock(), step.portal->polygon);
            }
        }
    }
    return areas;
}

} // namespace

/// From the eye itself it would only be lines across the picture.
bool SightLayer::showsFrustum(const FrameContext& frame) const {
    const Position& eye = frame.sight.eye.position;
    return m_tools.shows(SightOverlay::Frustum) && m_bench.view().frozenEye() &&
           glm::distance(frame.camera.eye.originIn(eye.landblock()), eye.frame.origin) > 0.2F;
}

std::vector<const world::EnvCell*> SightLayer::cellsOnShow(const FrameContext& frame) const {
    const visibility::Sight& sight = frame.sight;
    std::vector<CellId> ids;
    std::ranges::set_union(sight.listed, sight.reachable, std::back_inserter(ids));
    std::vector<const world::EnvCell*> cells;
    const auto* whole = m_tools.showsEveryCell() ? frame.world.landblock(sight.eye.position.landblock()) : nullptr;
    for (const CellId id : ids) {
        if (const world::EnvCell* cell = frame.world.cell(id); cell && !(whole && whole->id == id.landblock())) {
            cells.push_back(cell);
        }
    }
    if (whole) {
        std::ranges::transform(whole->cells, std::back_inserter(cells), [](const auto& cell) { return &cell; });
    }
    if (const std::optional<float> cut = m_tools.cutHeight()) {
        std::erase_if(cells, [&](const world::EnvCell* cell) { return cell->bounds.min.z > *cut; });
    }
    return cells;
}

void SightLayer::addToScene(render::Scene& scene, const FrameContext& frame) {
    if (frame.covered) {
        return;
    }
    if (m_tools.inspecting() && m_bench.view().cameraMode() == workbench::CameraMode::Free) {
        fadePlayer(scene, *m_bench.state());
    }
    if (m_tools.showsEveryCell()) {
        scene.options.everyCell = true;
        scene.options.fog = false;
        scene.options.xray = m_tools.shows(SightOverlay::XRay);
        scene.options.cutAway = m_tools.cutHeight();
        scene.options.unlit = scene.options.cutAway.has_value();
    }
    if (m_tools.shows(SightOverlay::Sets) || m_tools.shows(SightOverlay::Bounds)) {
        addCells(scene, frame);
    }
    if (showsFrustum(frame)) {
        addFrustumShapes(scene.overlay, m_bench.view().tracedSight());
    }
    if (m_tools.shows(SightOverlay::Portals)) {
        addPortalShapes(scene.overlay, m_bench.view().tracedSight());
    } else if (m_tools.inspecting() && !frame.sight.unlisted.empty()) {
        addHoleShapes(scene.overlay, m_bench.view().tracedSight());
    }
}

void SightLayer::addCells(render::Scene& scene, const FrameContext& frame) const {
    const float strength = m_tools.shows(SightOverlay::XRay) ? 0.9F : 0.4F;
    for (const world::EnvCell* cell : cellsOnShow(frame)) {
        const CellSet set = cellSetOf(frame.sight, cell->id);
        if (m_tools.shows(SightOverlay::Sets)) {
            scene.cellTints[cell->id] = viewport::penColour(toneOfSet(set), strength);
        }
        if (m_tools.shows(SightOverlay::Bounds)) {
            addCellBox(scene.overlay, *cell, toneOfSet(set), set == CellSet::Hole ? 2.5F : 1);
        }
    }
}

void SightLayer::paint(QPainter& painter, const FrameContext& frame) {
    if (frame.covered) {
        return;
    }
    if (m_tools.shows(SightOverlay::Labels)) {
        painter.save();
        paintLabels(painter, frame);
        painter.restore();
    }
    paintLegend(painter, frame);
}

/// Holes and what is drawn come first, then the nearest; a label that would crowd another is left out, and
/// one that would cover the subject is moved under it.
void SightLayer::paintLabels(QPainter& painter, const FrameContext& frame) const {
    constexpr std::size_t mostLabels = 60;
    std::vector<std::tuple<int, float, CellId, Vec3>> candidates;
    for (const world::EnvCell* cell : cellsOnShow(frame)) {
        const CellSet set = cellSetOf(frame.sight, cell->id);
        const float distance = glm::distance(cell->centre(), frame.camera.eye.originIn(cell->id.landblock()));
        if (set < CellSet::OnlyListed || m_bench.view().frozenEye() || m_tools.showsEveryCell()) {
            candidates.emplace_back(set == CellSet::Hole ? -1 : static_cast<int>(set), distance, cell->id,
                                    cell->centre());
        }
    }
    std::ranges::sort(candidates, {},
                      [](const auto& entry) { return std::pair(std::get<0>(entry), std::get<1>(entry)); });

    painter.setFont(workbench::fixedFont());
    const QSize size = painter.fontMetrics().size(0, "0000") + QSize(8, 2);
    const std::vector<QRect> subject = subjectAreas(frame, m_bench.view());
    std::vector<QRect> taken;
    for (const auto& [rank, distance, id, centre] : candidates) {
        const std::optional<QPointF> point = frame.projection.toScreen(id.landblock(), centre);
        if (!point || !QRectF({}, frame.size).contains(*point) || taken.size() == mostLabels) {
            continue;
        }
        QRect plate(point->toPoint() - QPoint(size.width() / 2, size.height() / 2), size);
        for (const QRect& area : subject) {
            plate.moveTop(area.intersects(plate) ? area.bottom() + 2 : plate.top());
        }
        if (std::ranges::none_of(taken, [&](const QRect& other) { return other.intersects(plate); })) {
            taken.push_back(plate.adjusted(-16, -12, 16, 12));
            painter.fillRect(plate, QColor(16, 18, 22, 200));
            painter.setPen(overlayColourOf(toneOfSet(cellSetOf(frame.sight, id))));
            painter.drawText(plate, Qt::AlignCenter, shortCellText(id));
        }
    }
}

void SightLayer::paintLegend(QPainter& painter, const FrameContext& frame) {
    std::vector<workbench::Legend::Entry> entries; // those without strength are headings
    const auto addSection = [&entries](const QString& title, const std::vector<workbench::Legend::Entry>& more) {
        entries.push_back({title, Tone::Muted, 0});
        entries.insert(entries.end(), more.begin(), more.end());
    };
    if (m_tools.shows(SightOverlay::Sets) || m_tools.shows(SightOverlay::Bounds) ||
        m_tools.shows(SightOverlay::Labels)) {
        addSection("Cells", cellSetLegend());
    }
    if (m_tools.shows(SightOverlay::Portals)) {
        addSection("Portals", verdictLegend());
    } else if (showsFrustum(frame)) {
        addSection("Frustum", {{"The eye's", toneOfSet(CellSet::Eye)}, {"Narrowed", Tone::Good}, {"Hole", Tone::Bad}});
    }
    if (entries.empty()) {
        return;
    }

    const int line = painter.fontMetrics().height();
    int width = 0;
    QString key;
    for (const auto& entry : entries) {
        width = std::max(width, painter.fontMetrics().horizontalAdvance(entry.text));
        key += entry.text;
    }
    const QSize size(width + 34, static_cast<int>(entries.size()) * line + 10);
    const QRect area(QPoint(10, frame.size.height() - size.height() - 44), size);
    m_legend.paint(painter, area, key, [&](QPainter& canvas) {
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(QColor(16, 18, 22, 200));
        canvas.drawRoundedRect(QRect({}, size), 5, 5);
        for (int top = 5; const auto& entry : entries) {
            const bool heading = entry.strength == 0;
            if (!heading) {
                canvas.fillRect(8, top + line / 2 - 5, 10, 10, overlayColourOf(entry.tone));
            }
            canvas.setPen(overlayColourOf(heading ? Tone::Muted : Tone::Plain));
            canvas.drawText(QRect(heading ? 8 : 24, top, size.width(), line), Qt::AlignVCenter, entry.text);
            top += line;
        }
    });
}

void SightLayer::paintSigns(QPainter& painter, const FrameContext& frame, viewport::SignColumn& column) {
    if (frame.covered || !m_bench.view().frozenEye()) {
        return;
    }
    viewport::paintBorder(painter, frame, 3, Tone::Link);
    const QString key = m_bench.actions().find("sight.freeze")->shortcut().toString(QKeySequence::NativeText);
    m_frozen.paint(painter, column,
                   qformat("Culling eye frozen in {} · fly round it{}", frame.sight.eye.position.cell,
                           key.isEmpty() ? key : " · " + key + " goes back"),
                   Tone::Link);
}

} // namespace ps::panels
