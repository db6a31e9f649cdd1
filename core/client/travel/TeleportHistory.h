#pragma once

#include "core/client/travel/Teleport.h"

#include <vector>

namespace ps::client {

struct ClientState;

/// Oldest first. They point into the state.
std::vector<const Teleport*> teleportsIn(const ClientState& state);

/// Null if the state no longer keeps it.
const Teleport* teleportNumbered(const ClientState& state, int number);

/// How it ended, in the words of the window and the command line: "completed", "superseded", "no destination",
/// "unfinished" or "under way". `atEnd`: the file goes no further, so what is under way stays so.
std::string_view outcomeName(const Teleport& teleport, bool atEnd);

/// Whether it has stood at one stage for longer than a server or a load usually takes.
bool isStalled(const Teleport& teleport, Time now);

/// It never finished, or ended badly. Being overtaken counts only after a long wait.
bool wentWrong(const Teleport& teleport, const ClientState& present);

} // namespace ps::client
