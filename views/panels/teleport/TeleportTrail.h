#pragma once

#include "core/client/travel/Teleport.h"
#include "views/workbench/look/Theme.h"

#include <vector>

namespace ps::client {
struct ClientState;
}

namespace ps::session {
class Session;
}

// What a session knows of its teleports, the ones after the moment on show included.
namespace ps::panels {

/// Oldest first. They point into the state.
std::vector<const client::Teleport*> teleportsIn(const client::ClientState& state);

/// Null if the state no longer keeps it.
const client::Teleport* teleportNumbered(const client::ClientState& state, int number);

/// Its acknowledgement, else the last moment at which it was still awaited.
client::EventNumber lastEventOf(const client::Teleport& teleport, const session::Session& session);

/// Whether it has stood at one stage for longer than a server or a load usually takes.
bool isStalled(const client::Teleport& teleport, client::Time now);

/// It never finished, or ended badly. Being overtaken counts only after a long wait.
bool wentWrong(const client::Teleport& teleport, const client::ClientState& present);

workbench::Tone teleportTone(const client::Teleport& teleport);

/// Until a live server gives up on the teleport under way, or on one that still waits in the queue.
std::optional<client::Time> timeLeftOnServer(const session::Session& session);

} // namespace ps::panels
