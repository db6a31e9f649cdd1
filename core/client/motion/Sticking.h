#pragma once

#include "core/client/objects/Object.h"

namespace ps::client {

struct ClientState;

/// For a second. A server sends no positions meanwhile, since it counts on the client to do this.
void stickTo(Object& object, ObjectId target);

/// The step that keeps the object at arm's length from its target, and facing it. Nothing once it has let go.
std::optional<physics::Intent> followSticking(const ClientState& state, Object& object);

} // namespace ps::client
