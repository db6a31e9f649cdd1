#pragma once

#include <QString>

namespace ps::workbench {
class Workbench;
}

namespace ps::control {
struct ReportExtras;
}

namespace ps::panels {

struct Extensions;

// Each throws an Error if there is no session, or the file cannot be written.
void saveSessionTrace(workbench::Workbench& bench, const QString& path);
void saveTeleportReport(workbench::Workbench& bench, const QString& path, int teleport,
                        const control::ReportExtras& extras);

/// The File menu's exports: the session as a trace, and the teleport on show as a report.
void addExports(Extensions& extensions);

} // namespace ps::panels
