// The dial, its letters and its blips are separate sprites, so that turning and walking repaint nothing.

#include "core/base/Location.h"
#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "core/client/play/people/Fellowship.h"
#include "views/panels/hud/Gauges.h"
#include "views/panels/play/Nearby.h"
#include "views/panels/play/ObjectActions.h"
#include "views/workbench/PlayLayout.h"

#include <QPainter>

#include <algorithm>

namespace ps::panels::hud {
namespace {

/// Around the dial, for the compass.
constexpr int radarRim = 15;

bool showsOnRadar(const client::Object& object) {
    return object.game().radarBehaviour.value_or(net::RadarBehaviour::Undefined) > net::RadarBehaviour::Never;
}

void drawRadarDial(QPainter& canvas, int side) {
    const QPointF middle(side / 2.0, side / 2.0);
    const qreal outer = side / 2.0 - 0.5;
    const qreal inner = outer - radarRim;
    canvas.setPen(QColor(255, 255, 255, 45));
    canvas.setBrush(QColor(14, 16, 21, 205));
    canvas.drawEllipse(middle, outer, outer);
    canvas.setBrush(QColor(70, 100, 130, 45));
    canvas.drawEllipse(middle, inner, inner);
    canvas.setBrush(Qt::NoBrush);
    canvas.setPen(QColor(255, 255, 255, 24));
    canvas.drawEllipse(middle, inner / 2, inner / 2);

    canvas.setPen(Qt::NoPen);
    canvas.setBrush(QColor(255, 255, 255, 18));
    constexpr int sixteenths = 16;
    canvas.drawPie(QRectF(middle - QPointF(inner, inner), QSizeF(2 * inner, 2 * inner)), 50 * sixteenths,
                   80 * sixteenths);
    canvas.setBrush(QColor(130, 230, 150));
    canvas.drawPolygon(QPolygonF({{0, -5.5}, {4, 4.5}, {0, 2}, {-4, 4.5}}).translated(middle));
}

/// The square of that side whose middle lies at a bearing from the top of the dial.
QRect spotOnRadar(const QRect& dial, float bearing, float pixels, int side) {
    const Vec3 way = headingVector(bearing) * pixels;
    const QPointF middle = QRectF(dial).center() + QPointF(way.x, -way.y);
    return {(middle - QPointF(side, side) / 2).toPoint(), QSize(side, side)};
}

void paintCompass(QPainter& painter, Sprites& sprites, const QRect& dial, float heading) {
    const float radius = static_cast<float>(dial.width() - radarRim) / 2 - 0.5F;
    for (float bearing = 0; const QString letter : {"N", "E", "S", "W"}) {
        const QRect area = spotOnRadar(dial, bearing - heading, radius, radarRim + 1);
        sprites.paint(painter, area, "compass " + letter, [&](QPainter& canvas) {
            QFont font = boldened(canvas.font());
            font.setPixelSize(radarRim - 4);
            canvas.setFont(font);
            canvas.setPen(letter == "N" ? gold : faintInk);
            canvas.drawText(QRect({}, area.size()), Qt::AlignCenter, letter);
        });
        bearing += 90;
    }
}

/// What is on another level is faint.
void paintBlips(QPainter& painter, Sprites& sprites, const QRect& dial, workbench::Workbench& bench, float heading) {
    constexpr std::size_t mostBlips = 120;
    constexpr int side = 14;
    constexpr float storey = 5;
    constexpr QColor fellowGreen(120, 225, 130);
    const client::ClientState& state = *bench.state();
    const Position player = state.position();
    const client::Object* chosen = chosenObject(bench);
    const float pixelsPerMetre = (static_cast<float>(dial.width()) / 2 - radarRim - 3) / radarRange(state);

    std::vector<const client::Object*> objects =
        objectsNearby(state, radarRange(state),
                      [chosen](const client::Object& object) { return &object == chosen || showsOnRadar(object); });
    objects.resize(std::min(objects.size(), mostBlips));

    std::ranges::reverse(objects); // so that the nearest lie on top, but for the chosen one
    std::ranges::stable_partition(objects, [chosen](const client::Object* object) { return object != chosen; });

    const client::Fellowship& fellowship = state.slice<client::Fellowship>();
    const Frame view{player.frame.origin, facing(heading)};
    for (const client::Object* const object : objects) {
        const Vec3 way = view.toLocal(object->position().originIn(player.landblock()));
        const QPointF middle = QRectF(dial).center() + QPointF(way.x, -way.y) * pixelsPerMetre;
        const QColor colour = fellowship.find(object->id()) != nullptr ? fellowGreen : colourOf(*object);
        const bool ringed = object == chosen;
        painter.setOpacity(std::abs(way.z) > storey ? 0.45 : 1);
        sprites.paint(painter, {(middle - QPointF(side, side) / 2).toPoint(), QSize(side, side)},
                      (ringed ? "ringed blip " : "blip ") + colour.name(), [&](QPainter& canvas) {
                          const QPointF centre(side / 2.0, side / 2.0);
                          canvas.setPen(ringed ? QPen(Qt::white, 1.2) : QPen(Qt::NoPen));
                          canvas.drawEllipse(centre, 5.8, 5.8);
                          canvas.setPen(Qt::NoPen);
                          canvas.setBrush(colour);
                          canvas.drawEllipse(centre, 3.0, 3.0);
                      });
    }
    painter.setOpacity(1);
}

} // namespace

QRect paintRadar(QPainter& painter, Sprites& sprites, const QRect& bounds, workbench::Workbench& bench, float heading) {
    const int side = std::clamp(bounds.height() / 40 * 10, 120, 180);
    const QRect dial(bounds.right() + 1 - side, bounds.top(), side, side);
    sprites.paint(painter, dial, "dial", [side](QPainter& canvas) { drawRadarDial(canvas, side); });
    paintCompass(painter, sprites, dial, heading);
    paintBlips(painter, sprites, dial, bench, heading);

    const Position player = bench.state()->position();
    const QString place =
        qstr(mapCoordinates(player).value_or(inPlayLayout(bench) ? "Indoors" : toString(player.cell)));
    const QSize size = sprites.sizeOf(painter, "place " + place, [&] {
        return QSize(painter.fontMetrics().horizontalAdvance(place) + 18, painter.fontMetrics().height() + 6);
    });
    const QRect plate({dial.left() + (side - size.width()) / 2, dial.bottom() + 5}, size);
    sprites.paint(painter, plate, "place " + place, [&](QPainter& canvas) {
        drawPlate(canvas, QRect({}, size));
        canvas.setPen(ink);
        canvas.drawText(QRect({}, size), Qt::AlignCenter, place);
    });
    return dial.united(plate);
}

} // namespace ps::panels::hud
