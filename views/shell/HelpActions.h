#pragma once

#include "views/workbench/look/Theme.h"

class QWidget;

namespace ps::workbench {
class Workbench;
}

namespace ps::shell {

/// The command palette, the shortcut list and About.
void addHelpActions(workbench::Workbench& bench, QWidget& window);

workbench::Theme savedTheme(workbench::Workbench& bench);
void addThemeActions(workbench::Workbench& bench);

} // namespace ps::shell
