#pragma once

#include "core/client/objects/Object.h"

namespace ps::client {

struct ClientState;

/// What an order asks of its object in this tick.
struct Steering {
    float heading = 0;
    animation::Movement movement;
    float speed = 0; ///< Metres a second for a human; other creatures move as their animations do.
};

/// Seen from above.
Vec3 levelWay(const Object& from, const Position& to);

/// Metres from its middle to the edge from which orders measure.
float radiusOf(const Object& object);

/// Takes the object's order a tick further. Nothing, and the order is cleared, once it is done, its target has gone
/// or it has gone beyond its fail distance. There is no time limit.
std::optional<Steering> followOrder(const ClientState& state, Object& object);

} // namespace ps::client
