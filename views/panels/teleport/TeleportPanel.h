#pragma once

#include "views/workbench/Panel.h"

namespace ps::workbench {
class FactSheet;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

struct Extensions;

/// The latest teleport, what its gate waits for, and the earlier ones.
class TeleportPanel : public workbench::Panel {
public:
    explicit TeleportPanel(workbench::Workbench& bench);

    const workbench::FactSheet& facts() const { return *m_facts; }
    const workbench::RowModel& history() const { return *m_history; }

protected:
    void refresh() override;

private:
    workbench::FactSheet* m_facts;
    workbench::RowModel* m_history;
};

void addTeleport(Extensions& extensions);

} // namespace ps::panels
