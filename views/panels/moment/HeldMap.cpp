#include "views/panels/moment/HeldMap.h"

#include "core/base/QtText.h"
#include "core/client/ClientState.h"
#include "views/panels/landblocks/LandblockRows.h"

#include <QPainter>

#include <cmath>

namespace ps::panels {
namespace {

using workbench::overlayColourOf;
using workbench::Tone;

QPointF onHeldMap(LandblockId block, const Vec3& point) {
    return QPointF(block.x(), block.y()) + QPointF(point.x, point.y) / landblockSide;
}

/// Only for framing the picture. A wild coordinate must not make it boundless.
QRect squareUnder(const QPointF& point, LandblockId home) {
    constexpr int farthest = 6;
    const auto floored = [](qreal value, int middle) {
        return static_cast<int>(std::fmin(std::fmax(std::floor(value), middle - farthest), middle + farthest));
    };
    return {floored(point.x(), home.x()), floored(point.y(), home.y()), 1, 1};
}

QColor withOpacity(Tone tone, float opacity) {
    QColor colour = overlayColourOf(tone);
    colour.setAlphaF(opacity);
    return colour;
}

void paintSquareNames(QPainter& painter, const HeldMap& map, const QTransform& toPicture) {
    QFont smaller = painter.font();
    smaller.setPointSizeF(smaller.pointSizeF() * 0.8);
    painter.setFont(smaller);
    painter.setPen(overlayColourOf(Tone::Plain));
    const QRect named = map.squares & QRect(0, 0, LandblockId::perSide, LandblockId::perSide);
    for (int x = named.left(); x <= named.right(); ++x) {
        for (int y = named.top(); y <= named.bottom(); ++y) {
            // Away from the middle of the map, where the cells are.
            const Qt::Alignment edge = 2 * y >= named.top() + named.bottom() ? Qt::AlignTop : Qt::AlignBottom;
            painter.drawText(toPicture.mapRect(QRectF(x, y, 1, 1)).adjusted(4, 3, -4, -3),
                             static_cast<int>(edge | Qt::AlignLeft), qformat("0x{:02X}{:02X}", x, y));
        }
    }
}

} // namespace

HeldMap heldMapAround(const client::ClientState& state, const Position& place) {
    const LandblockId home = place.landblock();
    HeldMap map{.squares = QRect(home.x(), home.y(), 1, 1)};
    if (place.cell.isOutdoor()) {
        const int radius = state.window.distance().farRadius;
        map.squares.adjust(-radius, -radius, radius, radius);
    } else {
        for (const QPointF& corner : {QPointF(-0.5, -0.5), QPointF(0.5, 0.5)}) {
            map.squares |= squareUnder(onHeldMap(home, place.frame.origin) + corner, home);
        }
    }
    if (const world::LandblockSnapshot* block = place.cell.isIndoor() ? state.world.landblock(home) : nullptr) {
        for (const world::EnvCell& cell : block->cells) {
            map.cells.emplace_back(onHeldMap(home, cell.bounds.min), onHeldMap(home, cell.bounds.max));
            map.squares |= squareUnder(map.cells.back().center(), home);
        }
    }
    for (const auto& [id, slot] : state.window.blocks()) {
        map.blocks.push_back({id, lookOf(slot)});
    }
    if (const Position player = state.position(); player.cell && player.landblock() == home) {
        map.player = onHeldMap(player.landblock(), player.frame.origin);
    }
    if (state.inPortalSpace() && state.teleport->destination && !state.teleport->placement &&
        state.teleport->destination->landblock() == home) {
        map.destination =
            onHeldMap(state.teleport->destination->landblock(), state.teleport->destination->frame.origin);
    }
    return map;
}

void paintHeldMap(QPainter& painter, const QRect& area, const HeldMap& map) {
    constexpr int roomForName = 48;
    const int pitch = std::max(1, std::min(area.width() / map.squares.width(), area.height() / map.squares.height()));
    QRect picture({}, map.squares.size() * pitch);
    picture.moveCenter(area.center());
    const QTransform toPicture(pitch, 0, 0, -pitch, picture.left() - map.squares.left() * pitch,
                               picture.bottom() + 1 + map.squares.top() * pitch);
    const auto square = [&](int x, int y) { return toPicture.mapRect(QRectF(x, y, 1, 1)).adjusted(0, 0, -1, -1); };

    painter.save();
    painter.setClipRect(picture.adjusted(-2, -2, 1, 1));
    for (int x = map.squares.left(); x <= map.squares.right(); ++x) {
        for (int y = map.squares.top(); y <= map.squares.bottom(); ++y) {
            painter.fillRect(square(x, y), withOpacity(Tone::Muted, 0.14F));
        }
    }
    const bool close = pitch >= roomForName;
    for (const HeldMap::Block& block : map.blocks) {
        if (map.squares.contains(block.id.x(), block.id.y())) {
            painter.fillRect(square(block.id.x(), block.id.y()),
                             withOpacity(block.look.tone, block.look.strength * (close ? 0.22F : 0.8F)));
        }
    }
    for (const QRectF& cell : map.cells) {
        painter.fillRect(toPicture.mapRect(cell), withOpacity(Tone::Good, 0.6F));
    }
    painter.setBrush(Qt::NoBrush);
    if (map.marked) {
        painter.setPen(QPen(overlayColourOf(map.markTone), 2));
        painter.drawRect(square(map.marked->x(), map.marked->y()));
    }
    if (close) {
        paintSquareNames(painter, map, toPicture);
    }
    if (map.destination) {
        for (const QPen& pen : {QPen(Qt::black, 4), QPen(overlayColourOf(Tone::Pending), 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(toPicture.map(*map.destination), 7, 7);
        }
    }
    if (map.player) {
        painter.setPen(QPen(Qt::black, 1.5));
        painter.setBrush(Qt::white);
        painter.drawEllipse(toPicture.map(*map.player), 4, 4);
    }
    painter.restore();
}

} // namespace ps::panels
