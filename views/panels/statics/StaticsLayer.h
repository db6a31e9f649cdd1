#pragma once

namespace ps::panels {

struct Extensions;

/// Statics and scenery move, burn and sound in the viewport.
void addStatics(Extensions& extensions);

} // namespace ps::panels
