#pragma once

#include "core/world/Assets.h"
#include "core/world/World.h"

#include <QString>

// Where in any game data the benchmark goes.

namespace ps::bench {

using SharedAssets = std::shared_ptr<const world::Assets>;

/// With empty caches.
SharedAssets openAssets(const QString& folder);

bool haveConformanceKit();

/// 0x8C04, else the data's first dungeon.
LandblockId mainDungeon(const world::Assets& assets);

/// 0xA9B4, else the data's first landblock with buildings. Throws Error if it has none.
LandblockId mainTown(const world::Assets& assets);

/// A spot to stand on in a land cell.
Position spotOutdoors(const world::Assets& assets, LandblockId block, int east, int north);

/// Feet in cells spread evenly over a landblock, facing all ways.
std::vector<Position> spotsIn(const world::LandblockSnapshot& block, std::size_t count);

Position atEyeHeight(Position feet);

/// Teleport destinations from all over the data, the main dungeon first. Every fourth is outdoors.
std::vector<Position> grandTour(const world::Assets& assets, std::size_t stops);

} // namespace ps::bench
