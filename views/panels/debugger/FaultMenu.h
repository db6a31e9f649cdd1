#pragma once

namespace ps::panels {

struct Extensions;

/// Debug > Faults, and a warning in the status bar for as long as any is on.
void addFaultMenu(Extensions& extensions);

} // namespace ps::panels
