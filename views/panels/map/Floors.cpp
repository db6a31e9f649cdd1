#include "views/panels/map/Floors.h"

#include "views/panels/visibility/SightColours.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace ps::panels {

Floors::Floors(const MapContent& content, const MapFrame& frame, QSize size)
    : m_plan(content.plan),
      m_level(content.levelIndex.value_or(0)),
      m_sight(content.forPlayer ? nullptr : content.sight),
      m_showsOpenings(!content.forPlayer),
      m_toPixels(frame.toPixels(size)),
      m_size(size) {
    for (const auto& layer : content.layers) {
        if (auto tints = layer->tints()) {
            m_tints.push_back(std::move(tints));
        }
    }
}

Floors::Colours Floors::themeColours() {
    using workbench::Tone;
    const QColor paper = QGuiApplication::palette().color(QPalette::Base);
    const auto faint = [&paper](Tone tone, float strength) {
        return workbench::blend(paper, workbench::colourOf(tone), strength);
    };
    Colours colours{.paper = paper,
                    .below = faint(Tone::Muted, 0.08F),
                    .hatching = workbench::colourOf(Tone::Plain),
                    .openings = faint(Tone::Muted, 0.45F),
                    .walls = faint(Tone::Plain, 0.8F),
                    .tint = workbench::colourOf(Tone::Warning)};
    for (std::size_t index = 0; index < colours.sets.size(); ++index) {
        const auto set = static_cast<CellSet>(index);
        const float strength = set == CellSet::None ? 0.22F : set == CellSet::OnlyListed ? 0.35F : 0.6F;
        colours.sets[index] = faint(toneOfSet(set), strength);
    }
    return colours;
}

void Floors::paint(QPainter& painter) const {
    painter.fillRect(QRect(QPoint(), m_size), m_colours.paper);
    painter.setRenderHint(QPainter::Antialiasing, false); // or seams show between a floor's pieces
    painter.setPen(Qt::NoPen);
    if (m_level > 0) { // the level below shows through faintly
        for (const visibility::PlanCell* cell : cellsInView(m_level - 1)) {
            fill(painter, *cell, m_colours.below);
        }
    }
    const Cells cells = cellsInView(m_level);
    for (const visibility::PlanCell* cell : cells) {
        paintCell(painter, *cell);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_showsOpenings) {
        stroke(painter, cells, &visibility::PlanCell::openings, m_colours.openings);
    }
    stroke(painter, cells, &visibility::PlanCell::walls, m_colours.walls);
}

QPointF Floors::pixelOf(const Vec2& point) const {
    return m_toPixels.map(mapPointOf(m_plan->landblock, point));
}

Floors::Cells Floors::cellsInView(std::size_t level) const {
    Cells cells;
    for (const visibility::PlanCell& cell : m_plan->levels.at(level).cells) {
        if (QRectF(pixelOf(cell.bounds.min), pixelOf(cell.bounds.max)).intersects(QRectF(QPointF(), m_size))) {
            cells.push_back(&cell);
        }
    }
    return cells;
}

void Floors::paintCell(QPainter& painter, const visibility::PlanCell& cell) const {
    const CellSet set = m_sight ? cellSetOf(*m_sight, cell.id) : CellSet::None;
    fill(painter, cell, m_colours.sets.at(static_cast<std::size_t>(set)));
    if (set == CellSet::Hole) {
        fill(painter, cell, QBrush(m_colours.hatching, Qt::DiagCrossPattern));
    }
    for (const auto& tints : m_tints) {
        if (const auto share = tints->find(cell.id); share != tints->end()) {
            QColor colour = m_colours.tint;
            colour.setAlphaF(0.85F * share->second);
            fill(painter, cell, colour);
        }
    }
}

void Floors::fill(QPainter& painter, const visibility::PlanCell& cell, const QBrush& brush) const {
    painter.setBrush(brush);
    for (const std::vector<Vec2>& floor : cell.floors) {
        QPolygonF corners;
        for (const Vec2& corner : floor) {
            corners.append(pixelOf(corner));
        }
        painter.drawConvexPolygon(corners);
    }
}

void Floors::stroke(QPainter& painter, const Cells& cells, Lines which, const QColor& colour) const {
    QList<QLineF> lines;
    for (const visibility::PlanCell* cell : cells) {
        for (const visibility::PlanLine& line : cell->*which) {
            lines.append({pixelOf(line.from), pixelOf(line.to)});
        }
    }
    painter.setPen(QPen(colour, 0));
    painter.drawLines(lines);
}

} // namespace ps::panels
