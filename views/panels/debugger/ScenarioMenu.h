#pragma once

class QObject;

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

class MomentLayer;

/// Each scenario runs in a new session on the local server. `owner` keeps what follows its progress.
void addScenarioMenu(workbench::Workbench& bench, MomentLayer& card, QObject& owner);

} // namespace ps::panels
