#pragma once

class QObject;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

/// Each scenario runs in a new session on the local server. `owner` keeps what follows its progress.
void addScenarioMenu(workbench::Workbench& bench, QObject& owner);

} // namespace ps::panels
