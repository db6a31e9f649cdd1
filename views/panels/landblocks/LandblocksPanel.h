#pragma once

#include "views/workbench/Panel.h"

class QLabel;

namespace ps::workbench {
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

struct Extensions;
class LandblockGrid;

/// The streaming window as a grid, and its snapshots as a table.
class LandblocksPanel : public workbench::Panel {
public:
    explicit LandblocksPanel(workbench::Workbench& bench);

    const workbench::RowModel& snapshots() const { return *m_snapshots; }
    QString summary() const;

protected:
    void refresh() override;

private:
    LandblockGrid* m_grid;
    QLabel* m_summary;
    QLabel* m_waiting;
    QLabel* m_replacement;
    workbench::RowModel* m_snapshots;
    workbench::ItemView* m_view;
};

void addLandblocks(Extensions& extensions);

} // namespace ps::panels
