#pragma once

#include "views/panels/assets/Preview.h"

namespace ps::panels {

/// Models, detail levels, clothing, rooms, scenery, animations and motion tables.
std::vector<PreviewKind> modelPreviews();

} // namespace ps::panels
