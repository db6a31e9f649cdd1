#pragma once

namespace ps::panels {

struct Extensions;

/// The viewport's side of a teleport: lifting the cover, looking at either end, and the overlays of a pause.
void addTeleportView(Extensions& extensions);

} // namespace ps::panels
