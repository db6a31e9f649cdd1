#pragma once

#include "core/server/HostedWorld.h"
#include "tests/bench/Sites.h"

namespace ps::bench {

constexpr int objectsAtEachStop = 300;

/// For the local server, on any data. Each stop has 300 objects near it, of which a quarter are creatures that wander.
/// The character carries 250 items, and starts at the last stop.
server::HostedWorld busyWorld(const SharedAssets& assets, const std::vector<Position>& stops);

/// The setup of that kind of figure, or the human's if the data is not the benchmark's own.
DataId figureIn(const world::Assets& assets, int kind);

} // namespace ps::bench
