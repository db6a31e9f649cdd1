#pragma once

#include "core/server/HostedWorld.h"
#include "core/session/Source.h"

namespace ps::server {

// A session on the local server, for a new character.

/// The server runs on a thread of its own, and is reached over loopback UDP like any other.
std::unique_ptr<session::Source> loopbackSource(const HostedWorld& hosted);

/// The same rules with no wire, on simulated time: every run gives the same result.
std::unique_ptr<session::Source> simulatedSource(const HostedWorld& hosted);

} // namespace ps::server
