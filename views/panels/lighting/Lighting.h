#pragma once

namespace ps::panels {

struct Extensions;

/// The switches for shadows and lamplight, which the game did not draw.
void addLighting(Extensions& extensions);

} // namespace ps::panels
