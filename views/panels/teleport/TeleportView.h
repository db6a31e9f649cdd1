#pragma once

namespace ps {
struct Position;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

struct Extensions;

/// Puts the free camera behind and above that spot. There must be a session.
void lookAtSpot(workbench::Workbench& bench, const Position& spot);

/// The viewport's side of a teleport: lifting the cover, looking at either end, and the overlays of a pause.
void addTeleportView(Extensions& extensions);

} // namespace ps::panels
