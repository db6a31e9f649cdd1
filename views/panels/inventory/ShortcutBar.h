#pragma once

namespace ps::panels {

struct Extensions;
class ItemHandler;

/// The bar at the bottom of the picture, and its keys.
void addShortcutBar(Extensions& extensions, ItemHandler& handler);

} // namespace ps::panels
