#include "views/panels/content/InstanceMap.h"

#include "core/base/QtText.h"

#include <QPainter>

#include <algorithm>

namespace ps::panels {
namespace {

QPointF pixelOfPlace(const Position& position, const QTransform& toPixels) {
    return toPixels.map(mapPointOf(position.landblock(), Vec2(position.frame.origin)));
}

/// About the origin, one unit in radius. Each role has its own shape, and none is a finding's.
void paintRoleShape(QPainter& painter, const InstanceMark& mark, const QColor& colour, double width) {
    using content::Role;
    const QRectF whole(-1, -1, 2, 2);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const bool hollow = mark.role == Role::Portal || mark.role == Role::Switch || mark.role == Role::Plate;
    painter.setBrush(hollow ? QBrush() : QBrush(colour));
    switch (mark.role) {
    case Role::Door: painter.drawRect(QRectF(-1.2, -0.2, 2.4, 0.4)); break;
    case Role::Portal: painter.drawEllipse(whole); break;
    case Role::Creature: painter.drawEllipse(QPointF(), 0.6, 0.6); break;
    case Role::Chest: painter.drawRect(QRectF(-0.75, -0.5, 1.5, 1)); break;
    case Role::Switch:
    case Role::Plate: painter.drawRect(QRectF(-0.6, -0.6, 1.2, 1.2)); break;
    case Role::Lifestone:
    case Role::Generator: painter.drawLines(QList<QLineF>{{-0.9, 0, 0.9, 0}, {0, -0.9, 0, 0.9}}); break;
    case Role::Unknown: painter.drawLines(QList<QLineF>{{-0.6, -0.6, 0.6, 0.6}, {-0.6, 0.6, 0.6, -0.6}}); break;
    default: painter.drawEllipse(QPointF(), 0.25, 0.25); break;
    }
}

} // namespace

std::vector<const InstanceMark*> InstanceMap::shown(const QTransform& toPixels, const MapContent& content) const {
    constexpr double leastScaleOutdoors = 0.3; // pixels to the metre
    std::vector<const InstanceMark*> marks;
    if (const visibility::PlanLevel* level = content.level()) {
        for (const InstanceMark& mark : m_marks.in(content.plan->landblock)) {
            if (level->cell(mark.position.cell)) {
                marks.push_back(&mark);
            }
        }
    } else if (content.plan && toPixels.m11() >= leastScaleOutdoors) {
        marks = m_marks.around(content.plan->landblock);
        std::erase_if(marks, [](const InstanceMark* mark) { return !mark->position.cell.isOutdoor(); });
    }
    return marks;
}

void InstanceMap::paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const {
    const auto ink = content.level() ? workbench::colourOf : workbench::overlayColourOf;
    const QColor edge = ink(workbench::Tone::Plain).lightness() > 128 ? QColor(16, 18, 22) : QColor(Qt::white);
    const double radius = std::clamp(toPixels.m11() * 1.2, 3.5, 7.0);
    const std::vector<const InstanceMark*> marks = shown(toPixels, content);
    painter.setPen(QPen(ink(workbench::Tone::Plain), 1, Qt::DashLine));
    for (const InstanceMark* mark : marks) {
        if (mark->parent) {
            painter.drawLine(pixelOfPlace(mark->position, toPixels), pixelOfPlace(mark->parentPosition, toPixels));
        }
    }
    for (const InstanceMark* mark : marks) {
        painter.save();
        painter.translate(pixelOfPlace(mark->position, toPixels));
        if (content.selected == workbench::Target(mark->guid)) {
            painter.setPen(QPen(ink(workbench::Tone::Plain), 1.5));
            painter.drawEllipse(QPointF(), radius + 5, radius + 5);
        }
        painter.rotate(mark->role == content::Role::Door ? mark->position.frame.heading() : 0);
        painter.scale(radius, radius);
        paintRoleShape(painter, *mark, edge, 4 / radius);
        paintRoleShape(painter, *mark, ink(toneOfRole(mark->role)), 1.8 / radius);
        painter.restore();
    }
}

std::vector<const InstanceMark*> InstanceMap::under(const QPointF& pixel, const QTransform& toPixels,
                                                    const MapContent& content) const {
    constexpr double reach = 7;
    const auto away = [&](const InstanceMark* mark) {
        return QLineF(pixel, pixelOfPlace(mark->position, toPixels)).length();
    };
    std::vector<const InstanceMark*> marks = shown(toPixels, content);
    std::erase_if(marks, [&](const InstanceMark* mark) { return away(mark) > reach; });
    std::ranges::sort(marks, {}, away);
    return marks;
}

QStringList InstanceMap::describe(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const {
    constexpr int mostLines = 6;
    QStringList lines;
    for (const InstanceMark* mark : under(pixel, toPixels, content)) {
        lines.append(qformat("{} ({}, {})", mark->name, mark->role, mark->guid) +
                     (mark->destination ? qformat(" leads to {}", mark->destination->cell) : QString()));
    }
    return lines.mid(0, mostLines);
}

workbench::Target InstanceMap::targetAt(const QPointF& pixel, const QTransform& toPixels,
                                        const MapContent& content) const {
    const std::vector<const InstanceMark*> marks = under(pixel, toPixels, content);
    return marks.empty() ? workbench::Target() : marks.front()->guid;
}

} // namespace ps::panels
