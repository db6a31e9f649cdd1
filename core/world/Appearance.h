#pragma once

#include "core/dat/records/Appearance.h"

namespace ps::world {

/// How one object differs from its Setup. Where entries compete, the later wins.
using Appearance = dat::ObjDesc;
using dat::SubPalette;

} // namespace ps::world
