#pragma once

#include "views/workbench/Panel.h"
#include "views/workbench/Target.h"

class QLineEdit;

namespace ps::visibility {
struct TracedSight;
struct Void;
} // namespace ps::visibility

namespace ps::workbench {
class FactSheet;
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

struct Extensions;

/// The portal walk as a tree, its listed, reachable and drawn sets, and why the selected cell is or is not drawn.
class VisibilityPanel : public workbench::Panel {
public:
    explicit VisibilityPanel(workbench::Workbench& bench);

    const workbench::FactSheet& facts() const { return *m_facts; }
    const workbench::RowModel& cells() const { return *m_cells; }
    const workbench::RowModel& walk() const { return *m_walk; }
    QString reason() const;

protected:
    void refresh() override;

private:
    void addQuestion();
    void askAboutTypedCell();
    void showReason(const visibility::TracedSight& sight, const std::vector<visibility::Void>& voids);
    QModelIndex unfold(const visibility::TracedSight& sight, const std::vector<std::uint32_t>& path);

    workbench::FactSheet* m_facts;
    QLineEdit* m_question;
    QLabel* m_reason;
    workbench::RowModel* m_walk;
    workbench::ItemView* m_walkView;
    workbench::RowModel* m_cells;
    workbench::ItemView* m_cellsView;
    CellId m_unfoldedFrom;
    workbench::Target m_revealed;
};

/// The panel, and the viewport's overlays and picking.
void addVisibility(Extensions& extensions);

} // namespace ps::panels
