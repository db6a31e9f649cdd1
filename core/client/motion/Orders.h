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

/// Takes the object's order a tick further. Nothing, and the order is cleared, once it is done or hopeless.
std::optional<Steering> followOrder(const ClientState& state, Object& object);

} // namespace ps::client
