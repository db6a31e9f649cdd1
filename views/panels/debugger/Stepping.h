#pragma once

#include "core/client/Time.h"

#include <QString>

namespace ps::session {
class Session;
}

namespace ps::workbench {
class Workbench;
}

namespace ps::panels {

struct Extensions;

/// Pauses there. Says so instead if that event has left the history.
void visitEvent(workbench::Workbench& bench, client::EventNumber event);

/// "Paused · Breakpoint: stage placed · event 212", "Looking back 3.20 s · event 90 of 212". Empty while it runs.
QString pauseText(const session::Session& session);

/// Pause, continue and the steps, in the Debug menu and the toolbar, and the viewport's sign that time stands still.
void addStepping(Extensions& extensions);

} // namespace ps::panels
