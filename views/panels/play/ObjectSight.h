#pragma once

#include "core/client/objects/Posing.h"
#include "views/viewport/ViewportLayer.h"

// Which objects the camera sees, and where.

namespace ps::panels {

/// Around the object at rest, measured from the corner of `block`.
Box restingBounds(const client::Object& object, float tickFraction, LandblockId block);

/// Whether the walk found its cell, or a neighbour that it reaches into, as a door does.
bool isInDrawnCell(const client::Object& object, const viewport::FrameContext& frame);

/// Whether no wall, furniture, hill or shut door stands between the camera and the object.
bool isInPlainSight(const client::ClientState& state, const client::Object& object,
                    const viewport::FrameContext& frame);

/// The nearest object under a point of the picture, unless something hides it. Small things are given some slack,
/// and the player's own body is chosen only if there is nothing behind it.
const client::Object* objectUnder(const client::ClientState& state, const viewport::FrameContext& frame,
                                  const QPointF& point);

} // namespace ps::panels
