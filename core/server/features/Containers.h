#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// Where the Fighter lies, with its Contents. At first only its killer may open it.
void leaveCorpse(ServerState& server, const WorldObject& creature, ObjectId killer);

} // namespace ps::server
