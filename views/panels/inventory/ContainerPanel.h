#pragma once

namespace ps::panels {

struct Extensions;
class ItemHandler;

/// What is in the chest or corpse that is open.
void addContainerPanel(Extensions& extensions, ItemHandler& handler);

} // namespace ps::panels
