#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

bool isLocked(WorldObject& object);

/// Nothing happens to what has no Lock.
void setLocked(ServerState& server, WorldObject& object, bool locked);

} // namespace ps::server
