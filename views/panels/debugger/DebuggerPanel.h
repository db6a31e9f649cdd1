#pragma once

#include "views/workbench/Panel.h"
#include "views/workbench/widgets/Models.h"

class QTabWidget;

namespace ps::session {
struct Entry;
}

namespace ps::panels {

class BreakpointEditor;
struct Extensions;

/// What waits in the event queue, the breakpoints, and the invariants that were broken.
class DebuggerPanel : public workbench::Panel {
public:
    enum class Page { Queue, Breakpoints, Violations };

    explicit DebuggerPanel(workbench::Workbench& bench);

    void showPage(Page page);
    const workbench::RowModel& queue() const { return *m_queue; }
    const workbench::RowModel& violations() const { return *m_violations; }

protected:
    void refresh() override;

private:
    void addPage(QWidget* list, QLabel* hint);
    void noteViolations(const session::Entry& entry);

    QTabWidget* m_pages;
    QLabel* m_queueHint;
    workbench::RowModel* m_queue;
    BreakpointEditor* m_breakpoints;
    QLabel* m_violationsHint;
    workbench::RowModel* m_violations;
    std::vector<workbench::Row> m_violationRows;
};

/// With its toolbar, the Debug menu, and the controls of a replay.
void addDebugger(Extensions& extensions);

} // namespace ps::panels
