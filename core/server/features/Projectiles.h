#pragma once

#include "core/server/ServerState.h"

namespace ps::server {

/// Whether no wall or hill lies between their chests. Objects, doors among them, are not in the way.
bool hasClearShot(ServerState& server, const WorldObject& from, const WorldObject& to);

/// Like a timer's rule, it captures only ids and values.
using ImpactRule = std::function<void(ServerState&, WorldObject& shooter, WorldObject& target)>;

/// It flies straight, and cannot be dodged. `impact` is run if both are still in the world when it arrives.
/// One that has a script table then explodes, and any other vanishes.
void launch(ServerState& server, const WorldObject& shooter, const WorldObject& target, const ObjectDefinition& look,
            float velocity, ImpactRule impact);

} // namespace ps::server
