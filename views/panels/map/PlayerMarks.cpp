#include "views/panels/map/PlayerMarks.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/people/Fellowship.h"
#include "views/panels/play/Nearby.h"
#include "views/workbench/Workbench.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace ps::panels {
namespace {

using MarkKind = PlayerMarks::Kind;

std::optional<MarkKind> markKindOf(const client::ClientState& state, const client::Object& object) {
    using client::ObjectKind;
    switch (kindOf(object)) {
    case ObjectKind::Portal: return MarkKind::Portal;
    case ObjectKind::Lifestone: return MarkKind::Lifestone;
    case ObjectKind::Door: return MarkKind::Door;
    case ObjectKind::Player:
        return object.id() != state.player.id && state.slice<client::Fellowship>().find(object.id())
                   ? std::optional(MarkKind::Fellow)
                   : std::nullopt;
    case ObjectKind::Creature:
        return object.has(net::object_flag::attackable) ? std::nullopt : std::optional(MarkKind::Townsfolk);
    default: return std::nullopt;
    }
}

workbench::Tone toneOfMark(MarkKind kind) {
    using enum workbench::Tone;
    constexpr std::array tones{Good, Special, Info, Pending, Warning};
    return tones.at(static_cast<std::size_t>(kind));
}

bool isOnMap(const client::ClientState& state, CellId cell, const MapContent& content) {
    if (const visibility::PlanLevel* level = content.level()) {
        return level->cell(cell) != nullptr;
    }
    const world::EnvCell* room = state.world.cell(cell);
    return cell.isOutdoor() || (room && room->seenOutside);
}

/// Over the terrain the theme's colours would not show.
struct MarkInks {
    explicit MarkInks(const MapContent& content)
        : onPlan(content.level() != nullptr),
          edge(onPlan ? QGuiApplication::palette().color(QPalette::Base) : QColor(16, 18, 22)) {}

    QColor of(workbench::Tone tone) const { return onPlan ? colourOf(tone) : overlayColourOf(tone); }

    bool onPlan;
    QColor edge;
};

void drawPlayersMark(QPainter& painter, MarkKind kind, const QPointF& at, const MarkInks& inks) {
    painter.setPen(QPen(inks.edge, 1.2));
    painter.setBrush(inks.of(toneOfMark(kind)));
    switch (kind) {
    case MarkKind::Door: painter.drawRect(QRectF(at - QPointF(3, 3), QSizeF(6, 6))); break;
    case MarkKind::Lifestone: painter.drawPolygon(QPolygonF({{0, -7}, {5, 0}, {0, 7}, {-5, 0}}).translated(at)); break;
    case MarkKind::Portal:
        painter.drawEllipse(at, 6.5, 6.5);
        painter.setBrush(inks.edge);
        painter.drawEllipse(at, 2.5, 2.5);
        break;
    default: painter.drawEllipse(at, 4.5, 4.5);
    }
}

/// Above its mark or below, or not at all if both are taken.
void drawMarksName(QPainter& painter, const PlayerMarks::Mark& mark, const QPointF& at, const MarkInks& inks,
                   std::vector<QRectF>& taken) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString name = metrics.elidedText(mark.name.simplified(), Qt::ElideRight, 140);
    const QRectF whole = painter.window();
    QRectF area(0, 0, metrics.horizontalAdvance(name), metrics.height());
    area.moveLeft(std::max(2.0, std::min(at.x() - area.width() / 2, whole.width() - area.width() - 2)));
    for (const double top : {at.y() - 8 - area.height(), at.y() + 8}) {
        area.moveTop(top);
        if (whole.contains(at) &&
            std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(area); })) {
            taken.push_back(area);
            QPainterPath letters;
            letters.addText(area.left(), top + metrics.ascent(), painter.font(), name);
            painter.strokePath(letters, QPen(inks.edge, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.fillPath(letters, inks.of(toneOfMark(mark.kind)));
            return;
        }
    }
}

} // namespace

std::vector<workbench::Legend::Entry> PlayerMarks::legend() {
    return {{"Portal", toneOfMark(Kind::Portal)},
            {"Lifestone", toneOfMark(Kind::Lifestone)},
            {"Door", toneOfMark(Kind::Door)},
            {"Townsfolk", toneOfMark(Kind::Townsfolk)},
            {"Fellow", toneOfMark(Kind::Fellow)}};
}

std::vector<PlayerMarks::Mark> PlayerMarks::marks(const MapContent& content) const {
    const client::ClientState* state = m_bench.state();
    if (!state) {
        return {};
    }
    std::vector<Mark> found;
    for (const client::Objects* objects : {&state->objects, &state->forgottenObjects}) {
        for (const auto& [id, object] : *objects) {
            const std::optional<Kind> kind = markKindOf(*state, object);
            const Position& at = object.position();
            const bool mayHaveMoved = kind == Kind::Fellow && objects != &state->objects;
            if (kind && !mayHaveMoved && isNoticeable(object) && isOnMap(*state, at.cell, content)) {
                found.push_back({*kind, id, qstr(object.name()), mapPointOf(at.landblock(), at.frame.origin)});
            }
        }
    }
    std::ranges::stable_sort(found, {}, &Mark::kind);
    return found;
}

void PlayerMarks::paint(QPainter& painter, const QTransform& toPixels, const MapContent& content) const {
    const Position player = m_bench.state() ? m_bench.state()->position() : Position();
    const QPointF own = toPixels.map(mapPointOf(player.landblock(), player.frame.origin));
    const MarkInks inks(content);
    const std::vector<Mark> all = marks(content);
    std::vector<QRectF> taken{QRectF(own - QPointF(7, 7), QSizeF(14, 14))};
    for (const Mark& mark : all) {
        const QPointF at = toPixels.map(mark.point);
        drawPlayersMark(painter, mark.kind, at, inks);
        if (mark.kind != Kind::Door) {
            taken.emplace_back(at - QPointF(4, 4), QSizeF(8, 8));
        }
    }
    for (const Mark& mark : all) {
        if (mark.kind != Kind::Door) {
            drawMarksName(painter, mark, toPixels.map(mark.point), inks, taken);
        }
    }
    if (player.cell) {
        painter.translate(own);
        painter.rotate(player.frame.heading());
        painter.setPen(QPen(inks.edge, 1.5));
        painter.setBrush(inks.of(workbench::Tone::Plain));
        painter.drawPolygon(QPolygonF({{0, -10}, {7, 8}, {0, 4}, {-7, 8}}));
    }
}

std::optional<PlayerMarks::Mark> PlayerMarks::markAt(const QPointF& pixel, const QTransform& toPixels,
                                                     const MapContent& content) const {
    const std::vector<Mark> all = marks(content);
    const auto distance = [&](const Mark& mark) { return (toPixels.map(mark.point) - pixel).manhattanLength(); };
    const auto nearest = std::ranges::min_element(all, {}, distance);
    return nearest != all.end() && distance(*nearest) < 12 ? std::optional(*nearest) : std::nullopt;
}

QStringList PlayerMarks::describe(const QPointF& pixel, const QTransform& toPixels, const MapContent& content) const {
    const std::optional<Mark> mark = markAt(pixel, toPixels, content);
    return mark ? QStringList{mark->name} : QStringList();
}

workbench::Target PlayerMarks::targetAt(const QPointF& pixel, const QTransform& toPixels,
                                        const MapContent& content) const {
    const std::optional<Mark> mark = markAt(pixel, toPixels, content);
    return mark && m_bench.state()->object(mark->id) ? workbench::Target(mark->id) : workbench::Target();
}

} // namespace ps::panels
