#pragma once

#include "core/server/Population.h"

namespace ps::content {
struct Weenie;
}

namespace ps::server {

/// What the local server makes of a class, but for its destination. A value that no message could carry is left out.
ObjectDefinition definitionOf(const content::Weenie& weenie);

} // namespace ps::server
