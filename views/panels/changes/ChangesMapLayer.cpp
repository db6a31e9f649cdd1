#include "views/panels/changes/ChangesMapLayer.h"

#include "core/base/QtText.h"
#include "core/world/LandblockBuilder.h"
#include "views/panels/changes/ChangeRows.h"

#include <QPainter>

#include <algorithm>

namespace ps::panels {

using audit::RecordChange;

namespace {

/// A disc with the change's sign.
void paintChangeBadge(QPainter& painter, const QPointF& centre, RecordChange::Kind kind) {
    constexpr double radius = 6.5;
    const QPen ink(Qt::black, 1.3);
    painter.setPen(QPen(Qt::black, 0.8));
    painter.setBrush(workbench::overlayColourOf(toneOfChange(kind)));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(ink);
    const auto stroke = [&](const QLineF& line) { painter.drawLine(line.translated(centre)); };
    if (kind == RecordChange::Kind::Changed) {
        stroke({-3.5, -1.5, 3.5, -1.5});
        stroke({-3.5, 1.5, 3.5, 1.5});
        stroke({-1.5, 4, 1.5, -4});
        return;
    }
    stroke({-3.5, 0, 3.5, 0});
    if (kind == RecordChange::Kind::Added) {
        stroke({0, -3.5, 0, 3.5});
    }
}

QRectF changedAreaOf(LandblockId block, const Box& box, const QTransform& toPixels) {
    return toPixels.mapRect(QRectF(mapPointOf(block, box.min), mapPointOf(block, box.max)));
}

/// Wide enough to be seen, and pointed at, on a map of the whole world.
QRectF changedSquareOf(LandblockId block, const QTransform& toPixels) {
    const QRectF square = changedAreaOf(block, {Vec3(0), Vec3(landblockSide)}, toPixels);
    const double margin = std::max(0.0, 7 - square.width() / 2);
    return square.adjusted(-margin, -margin, margin, margin);
}

/// Added or removed only if the landblock itself is.
RecordChange::Kind kindOfLandblockChange(const audit::ChangeGroup& group) {
    const RecordChange& last = group.records.back();
    return dat::typeOf(last.id, last.file) == dat::RecordType::LandBlock ? last.kind : RecordChange::Kind::Changed;
}

QString describeChange(const RecordChange& record) {
    constexpr std::size_t mostFields = 4;
    QStringList paths;
    for (const audit::FieldChange& field : std::span(record.fields).first(std::min(record.fields.size(), mostFields))) {
        paths.append(qstr(field.path));
    }
    if (record.fields.size() > mostFields) {
        paths.append("…");
    }
    return qformat("{} {}{}{}", record.id, record.kind, paths.isEmpty() ? "" : ": ", paths.join(", "));
}

} // namespace

void ChangesMapLayer::show(std::shared_ptr<const DataComparison> comparison) {
    m_comparison = std::move(comparison);
    m_groups = m_comparison ? m_comparison->changes.groups() : std::vector<audit::ChangeGroup>();
    std::erase_if(m_groups, [](const audit::ChangeGroup& group) { return !group.landblock; });
    m_oldPlan.reset();
}

/// It belongs to the level of the new plan that is nearest in height.
const visibility::PlanCell* ChangesMapLayer::removedCell(CellId id, const MapContent& content) const {
    if (!m_oldPlan || m_oldPlan->landblock != id.landblock()) {
        m_oldPlan = visibility::floorPlanOf(*world::readStoredContent(*m_comparison->old, id.landblock()));
    }
    const std::optional<std::size_t> index = m_oldPlan->levelOf(id);
    if (!index) {
        return nullptr;
    }
    const visibility::PlanLevel& old = m_oldPlan->levels[*index];
    const auto gap = [&old](const visibility::PlanLevel& level) { return std::abs(level.height - old.height); };
    return &*std::ranges::min_element(content.plan->levels, {}, gap) == content.level() ? old.cell(id) : nullptr;
}

std::vector<ChangesMapLayer::Mark> ChangesMapLayer::marksOnLevel(const MapContent& content) const {
    std::vector<Mark> marks;
    for (const RecordChange& record : m_comparison->changes.in(content.plan->landblock)) {
        const bool removed = record.kind == RecordChange::Kind::Removed && record.cell();
        if (const auto* cell = removed ? removedCell(record.cell(), content) : content.level()->cell(record.cell())) {
            marks.push_back({&record, cell});
        }
    }
    return marks;
}

void ChangesMapLayer::paintLandblocks(QPainter& painter, const QTransform& toPixels) const {
    for (const audit::ChangeGroup& group : m_groups) {
        const QRectF square = changedSquareOf(group.landblock.value_or(LandblockId()), toPixels);
        if (!square.intersects(painter.window())) {
            continue;
        }
        const RecordChange::Kind kind = kindOfLandblockChange(group);
        const bool roomy = square.width() > 30;
        if (roomy) {
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QPen(workbench::overlayColourOf(toneOfChange(kind)), 2));
            painter.drawRect(square.adjusted(1, 1, -1, -1));
        }
        paintChangeBadge(painter, roomy ? square.topRight() + QPointF(-10, 10) : square.center(), kind);
    }
}

void ChangesMapLayer::paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const {
    if (!m_comparison) {
        return;
    }
    if (!content.level()) {
        paintLandblocks(painter, toPixels);
        return;
    }
    const std::vector<Mark> marks = marksOnLevel(content);
    for (const auto& [record, cell] : marks) {
        const QRectF area = changedAreaOf(content.plan->landblock, cell->bounds, toPixels);
        QColor colour = workbench::colourOf(toneOfChange(record->kind));
        painter.setPen(QPen(colour, 1.5, record->kind == RecordChange::Kind::Removed ? Qt::DashLine : Qt::SolidLine));
        colour.setAlpha(50);
        painter.setBrush(colour);
        painter.drawRect(area);
    }
    for (const auto& [record, cell] : marks) { // in a corner, clear of the cell's number and of findings
        const QRectF area = changedAreaOf(content.plan->landblock, cell->bounds, toPixels);
        const double inset = std::min({8.0, area.width() / 4, area.height() / 4});
        paintChangeBadge(painter, area.topRight() + QPointF(-inset, inset), record->kind);
    }
}

QStringList ChangesMapLayer::describe(const QPointF& pixel, const QTransform& toPixels,
                                      const MapContent& content) const {
    QStringList lines;
    if (m_comparison && content.level()) {
        for (const auto& [record, cell] : marksOnLevel(content)) {
            if (changedAreaOf(content.plan->landblock, cell->bounds, toPixels).contains(pixel)) {
                lines.append(describeChange(*record));
            }
        }
        return lines;
    }
    for (const audit::ChangeGroup& group : m_groups) {
        if (changedSquareOf(group.landblock.value_or(LandblockId()), toPixels).contains(pixel)) {
            lines.append(qformat("{}: {}", group.title(), audit::tallyOf(group.records)));
        }
    }
    return lines;
}

} // namespace ps::panels
