#pragma once

#include "core/client/Command.h"

namespace ps::client {

struct ClientState;
struct Object;

/// The chest or corpse that the player is looking into. What it holds is in Containment, and is forgotten as it closes.
struct OpenContainer {
    ObjectId id; ///< None if there is none.
};

std::string describe(const OpenContainer& open);

/// True of the container itself, too.
bool isInOpenContainer(const ClientState& state, const Object& object);

namespace command {

/// Takes all that is in the open container, one thing after another.
struct Loot {
    static constexpr CommandKind kind{"items.loot", Private::Nothing};

    static std::string describe() { return "Take all"; }
};

struct CloseContainer {
    static constexpr CommandKind kind{"items.close", Private::Nothing};

    static std::string describe() { return "Close the container"; }
};

} // namespace command
} // namespace ps::client
