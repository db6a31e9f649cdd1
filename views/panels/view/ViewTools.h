#pragma once

namespace ps::panels {

struct Extensions;

/// The viewport's basic layers, and the controls of how the world is drawn.
void addViewTools(Extensions& extensions);

} // namespace ps::panels
