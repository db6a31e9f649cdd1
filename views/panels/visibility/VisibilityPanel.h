#pragma once

#include "views/workbench/Panel.h"

namespace ps::workbench {
class FactSheet;
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

struct Extensions;

/// The eye's cell, and its listed, reachable and drawn sets.
class VisibilityPanel : public workbench::Panel {
public:
    explicit VisibilityPanel(workbench::Workbench& bench);

    const workbench::FactSheet& facts() const { return *m_facts; }
    const workbench::RowModel& cells() const { return *m_cells; }

protected:
    void refresh() override;

private:
    workbench::FactSheet* m_facts;
    workbench::RowModel* m_cells;
    workbench::ItemView* m_view;
};

void addVisibility(Extensions& extensions);

} // namespace ps::panels
