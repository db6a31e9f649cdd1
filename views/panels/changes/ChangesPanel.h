#pragma once

#include "views/panels/changes/Changes.h"
#include "views/workbench/Panel.h"

class QLineEdit;

namespace ps::workbench {
class ItemView;
class RowModel;
} // namespace ps::workbench

namespace ps::panels {

class FindingsPanel;
class MapPanel;
class NewFindings;
class OldWorldLayer;
struct Extensions;

/// How the open data differs from older data, by landblock, cell and field.
class ChangesPanel : public workbench::Panel {
public:
    ChangesPanel(workbench::Workbench& bench, Changes& changes, OldWorldLayer& oldWorld, NewFindings& newFindings);

    Changes& changes() const { return m_changes; }
    workbench::ItemView& view() const { return *m_view; }

protected:
    void refresh() override;

private:
    void listRows();
    void followSelection();
    const audit::RecordChange* removedCellAt(const QModelIndex& index) const;
    void visitRow(const QModelIndex& index);
    void visitRemovedCell(CellId id);

    Changes& m_changes;
    OldWorldLayer& m_oldWorld;
    workbench::RowModel* m_model;
    workbench::ItemView* m_view;
    QLineEdit* m_filter;
    QLabel* m_summary;
    QLabel* m_detail;
    std::shared_ptr<const DataComparison> m_listed;
};

void addChanges(Extensions& extensions, FindingsPanel& findings, MapPanel& map);

} // namespace ps::panels
