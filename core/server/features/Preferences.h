#pragma once

#include "core/net/messages/PlayerOptions.h"
#include "core/server/ServerState.h"

namespace ps::server {

/// The switches, shortcuts and spell bars that are kept for a character.
inline net::PlayerOptions& preferencesOf(WorldObject& character) {
    return character.state.get<net::PlayerOptions>();
}

} // namespace ps::server
