#pragma once

namespace ps::panels {

struct Extensions;

/// The Play menu and its keys, and choosing objects with the mouse.
void addPlayTools(Extensions& extensions);

} // namespace ps::panels
