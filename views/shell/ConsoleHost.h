#pragma once

namespace ps::workbench {
class Workbench;
}

namespace ps::shell {

class MainWindow;

/// Gives each session's console the window's ways to open, save, take a picture and quit.
void hostConsoles(workbench::Workbench& bench, MainWindow& window);

} // namespace ps::shell
