#pragma once

#include "core/client/travel/Teleport.h"

#include <vector>

namespace ps::client {

struct ClientState;

/// Oldest first. They point into the state.
std::vector<const Teleport*> teleportsIn(const ClientState& state);

/// Null if the state no longer keeps it.
const Teleport* teleportNumbered(const ClientState& state, int number);

/// Whether it has stood at one stage for longer than a server or a load usually takes.
bool isStalled(const Teleport& teleport, Time now);

/// It never finished, or ended badly. Being overtaken counts only after a long wait.
bool wentWrong(const Teleport& teleport, const ClientState& present);

} // namespace ps::client
