#include "views/panels/hud/NameLabels.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "views/panels/play/Nearby.h"
#include "views/panels/play/ObjectActions.h"
#include "views/panels/play/ObjectSight.h"
#include "views/workbench/Workbench.h"

#include <QPainter>

namespace ps::panels::hud {
namespace {

struct LabelSpot {
    const client::Object* object = nullptr;
    QPointF point;
    float distance = 0; ///< Below zero for the chosen object, which comes first.
    float opacity = 1;
};

constexpr float longestLabelRange = 45;

/// In metres from the camera.
float labelRange(const client::Object& object) {
    using client::ObjectKind;
    switch (kindOf(object)) {
    case ObjectKind::Door:
    case ObjectKind::Fixture: return 15;
    case ObjectKind::Item:
    case ObjectKind::Corpse: return 20;
    default: return longestLabelRange;
    }
}

/// Nothing if that is out of the picture.
std::optional<QPointF> labelPointOf(const client::Object& object, const viewport::FrameContext& frame) {
    if (!isInDrawnCell(object, frame)) {
        return std::nullopt;
    }
    const LandblockId block = frame.camera.eye.landblock();
    const Box bounds = restingBounds(object, frame.tickFraction, block);
    const float height = object.has(net::object_flag::door) ? bounds.max.z - bounds.size().z / 5 : bounds.max.z + 0.15F;
    const std::optional<QPointF> point = frame.projection.toScreen(block, Vec3(Vec2(bounds.centre()), height));
    return point && QRectF({}, frame.size).contains(*point) ? point : std::nullopt;
}

/// With no points yet.
std::vector<LabelSpot> spotsInRange(workbench::Workbench& bench, const Position& eye) {
    constexpr float fadingOver = 3;
    const client::ClientState& state = *bench.state();
    const client::Object* chosen = chosenObject(bench);
    std::vector<LabelSpot> spots;
    for (const auto& [id, object] : state.objects) {
        const float distance = glm::distance(object.position().originIn(eye.landblock()), eye.frame.origin);
        if ((distance >= longestLabelRange && &object != chosen) || id == state.player.id || !isNoticeable(object) ||
            object.name().empty()) {
            continue;
        }
        if (&object == chosen) {
            spots.push_back({.object = &object, .distance = -1});
        } else if (const float left = labelRange(object) - distance; left > 0) {
            spots.push_back({.object = &object, .distance = distance, .opacity = std::min(1.0F, left / fadingOver)});
        }
    }
    return spots;
}

/// Nearest first.
std::vector<LabelSpot> labelSpots(workbench::Workbench& bench, const viewport::FrameContext& frame) {
    constexpr std::size_t mostLabels = 32;
    std::vector<LabelSpot> spots;
    const auto further = [](const LabelSpot& one, const LabelSpot& other) {
        return one.distance != other.distance ? one.distance > other.distance : one.object->id() > other.object->id();
    };
    std::vector<LabelSpot> left = spotsInRange(bench, frame.camera.eye);
    std::ranges::make_heap(left, further);
    for (; !left.empty() && spots.size() < mostLabels; left.pop_back()) {
        std::ranges::pop_heap(left, further);
        LabelSpot& spot = left.back();
        if (const std::optional<QPointF> point = labelPointOf(*spot.object, frame)) {
            spot.point = *point;
            spots.push_back(spot);
        }
    }
    return spots;
}

} // namespace

NameLabels::SightCheck NameLabels::checkSight(const client::Object& object, workbench::Workbench& bench,
                                              const viewport::FrameContext& frame) const {
    constexpr float someWay = 0.5F;
    constexpr int someTicks = 10;
    const client::ClientState& state = *bench.state();
    SightCheck now{frame.camera.eye.frame.origin, object.position().frame.origin, state.ticks};
    if (const auto known = m_sightChecks.find(object.id()); known != m_sightChecks.end()) {
        const SightCheck& then = known->second;
        if (glm::distance(then.eye, now.eye) + glm::distance(then.object, now.object) < someWay &&
            std::abs(now.tick - then.tick) < someTicks) {
            return then;
        }
    }
    now.clear = isInPlainSight(state, object, frame);
    return now;
}

void NameLabels::paint(QPainter& painter, Sprites& sprites, workbench::Workbench& bench,
                       const viewport::FrameContext& frame) {
    constexpr int widest = 240;
    const QFont font = boldened(painter.font());
    const QFontMetrics metrics(font);
    std::map<ObjectId, SightCheck> sightChecks;
    std::vector<QRect> taken;
    for (const LabelSpot& spot : labelSpots(bench, frame)) {
        const auto covers = [&spot](const QRect& nearer) {
            return nearer.contains(spot.point.toPoint() - QPoint(0, 1));
        };
        if (std::ranges::any_of(taken, covers)) {
            continue; // as most in a crowd are, before the cost of a ray and of measuring the text
        }
        const SightCheck& sight = sightChecks[spot.object->id()] = checkSight(*spot.object, bench, frame);
        if (!sight.clear) {
            continue;
        }
        const QString name = qstr(spot.object->name()).simplified();
        const auto shortened = [&] { return metrics.elidedText(name, Qt::ElideRight, widest); };
        const QColor colour = colourOf(*spot.object);
        const QString key = "label " + QString::number(colour.rgb()) + ' ' + name;
        const QSize size = sprites.sizeOf(
            painter, key, [&] { return QSize(metrics.horizontalAdvance(shortened()) + 8, metrics.height() + 4); });
        const QRect area(spot.point.toPoint() - QPoint(size.width() / 2, size.height()), size);
        if (std::ranges::any_of(taken, [&area](const QRect& nearer) { return nearer.intersects(area); })) {
            continue;
        }
        taken.push_back(area.adjusted(3, 3, -3, -3));
        m_shown.append(name);
        painter.setOpacity(spot.opacity);
        sprites.paint(painter, area, key, [&](QPainter& canvas) {
            canvas.setFont(font);
            drawEdgedText(canvas, QRect({}, size), shortened(), colour);
        });
    }
    painter.setOpacity(1);
    m_sightChecks = std::move(sightChecks);
}

} // namespace ps::panels::hud
