#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// Opens or shuts it. After its definition's `resetTicks` it goes back to how it began, unless it was worked again.
void setDoor(ServerState& server, WorldObject& door, bool open);

} // namespace ps::server
