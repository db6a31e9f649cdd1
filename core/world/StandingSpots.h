#pragma once

#include "core/world/Landblock.h"

namespace ps::world {

/// The least Z of a surface's normal at which a body can stand on it.
constexpr float walkableNormalZ = 0.664174F;

/// How far above a floor feet are set down, so that the body's lower sphere clears it.
constexpr float standingLift = 0.005F;

/// A place for a player's feet, and how good it is.
struct StandingSpot {
    Position position;
    float room = 0; ///< Metres to the nearest obstacle, counted only up to `ample`.

    static constexpr float ample = 1.2F;
};

/// Nothing if the cell has no floor of its own.
std::optional<StandingSpot> findStandingSpot(const LandblockSnapshot& block, const EnvCell& cell);

/// As near the land cell's middle as is clear, dry and level enough. The block must have terrain.
StandingSpot findStandingSpot(const LandblockSnapshot& block, CellId landCell);

} // namespace ps::world
