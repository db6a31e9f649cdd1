#pragma once

class QWidget;

namespace ps::workbench {
class Workbench;
}

namespace ps::shell {

/// The command palette, the shortcut list and About.
void addHelpActions(workbench::Workbench& bench, QWidget& window);

/// Also applies the theme that was saved.
void addThemeActions(workbench::Workbench& bench);

} // namespace ps::shell
