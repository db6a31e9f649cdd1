#pragma once

#include <functional>

class QWidget;

namespace ps::workbench {
class Workbench;
}

// Both keep themselves up to date with the state on show.

namespace ps::panels {

/// Icons with the time left, for the heads-up display. The spells of worn items, and outdone ones, are left out.
/// A click calls `showAll`.
QWidget* newEnchantmentStrip(workbench::Workbench& bench, std::function<void()> showAll);

/// All that is on the player, by name.
QWidget* newEnchantmentList(workbench::Workbench& bench);

} // namespace ps::panels
