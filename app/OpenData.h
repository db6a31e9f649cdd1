#pragma once

#include "core/dat/GameData.h"

namespace ps::app {

class Invocation;

/// The game data that --data names. Its warnings go to standard error.
std::shared_ptr<const dat::GameData> openData(const Invocation& invocation);

} // namespace ps::app
