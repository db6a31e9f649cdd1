#pragma once

#include "views/panels/assets/Preview.h"

namespace ps::panels {

/// Of emitters, physics scripts and their tables.
std::vector<PreviewKind> effectPreviews();

} // namespace ps::panels
