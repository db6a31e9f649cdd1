#pragma once

#include "views/panels/assets/Preview.h"

namespace ps::panels {

/// For waves and sound tables.
std::vector<PreviewKind> soundPreviews();

} // namespace ps::panels
