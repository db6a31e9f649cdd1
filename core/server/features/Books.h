#pragma once

#include "core/server/ServerState.h"
#include "core/server/traits/ItemTraits.h"

namespace ps::server {

/// What is written on it now.
const Inscription& inscriptionOn(WorldObject& item);

} // namespace ps::server
