#pragma once

#include "core/base/Position.h"
#include "views/workbench/widgets/Labels.h"

#include <QRectF>

#include <optional>
#include <vector>

class QPainter;

namespace ps::client {
struct ClientState;
}

namespace ps::panels {

/// What the client holds around one place, from above and to scale. Its unit is a landblock's side, and north is +y.
struct HeldMap {
    struct Block {
        LandblockId id;
        workbench::Legend::Entry look;
    };

    QRect squares;             ///< The landblocks in view, whether held or not.
    std::vector<Block> blocks; ///< Those in the streaming window.
    std::vector<QRectF> cells; ///< Of an indoor place's landblock, as far as it is committed.
    std::optional<QPointF> player;
    std::optional<QPointF> destination; ///< While it is pending.
    std::optional<LandblockId> marked;  ///< Gets a frame.
    workbench::Tone markTone = workbench::Tone::Plain;
};

HeldMap heldMapAround(const client::ClientState& state, const Position& place);

/// As large as fits, in the middle of `area`, on a dark ground.
void paintHeldMap(QPainter& painter, const QRect& area, const HeldMap& map);

} // namespace ps::panels
