#pragma once

#include "core/physics/sweep/MovingBody.h"

namespace ps::physics {

/// For a falling body that gets no lower: the nearest spot beside it from which it can fall on. Nothing if it has
/// caught on a floor that it can step up onto, or is at the bottom of a cleft.
std::optional<Spot> slipFrom(const MovingBody& wedged);

} // namespace ps::physics
