#pragma once

namespace ps::panels {

struct Extensions;

/// The player's panels, each with a key and a button at the bottom right of the picture that open and close it.
void addPanelButtons(Extensions& extensions);

} // namespace ps::panels
