#pragma once

#include "core/client/objects/Object.h"

#include <functional>

namespace ps::client {
struct ClientState;
}

// What stands around the player.

namespace ps::panels {

/// In metres, as in the game: less indoors.
float radarRange(const client::ClientState& state);

/// Nothing unless both are in the world.
std::optional<float> distanceFromPlayer(const client::ClientState& state, const client::Object& object);

/// In the world, and not something that the server wants kept from the player.
bool isNoticeable(const client::Object& object);

using ObjectTest = std::function<bool(const client::Object&)>;

/// Nearest first, and never the player.
std::vector<const client::Object*> objectsNearby(const client::ClientState& state, float range,
                                                 const ObjectTest& wanted);

} // namespace ps::panels
