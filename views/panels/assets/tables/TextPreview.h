#pragma once

#include "views/panels/assets/Preview.h"

namespace ps::panels {

/// Of records that are one long text.
std::vector<PreviewKind> textPreviews();

} // namespace ps::panels
