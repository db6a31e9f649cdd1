#pragma once

#include "views/workbench/widgets/Item.h"

#include <QTreeWidget>

#include <vector>

namespace ps::workbench {
class Selection;
}

namespace ps::panels::models {

/// A short list whose current row steers a preview. Unlike in an ItemView, only a click on the link itself, or Enter,
/// leaves for another record.
class PickList : public QTreeWidget {
public:
    PickList(const QStringList& titles, workbench::Selection& selection);

    void setRows(const std::vector<std::vector<workbench::Item>>& rows);

    /// -1 for none.
    int currentRow() const { return currentIndex().row(); }
    void setCurrentRow(int row) { setCurrentItem(topLevelItem(row)); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool follow(const QModelIndex& index);

    workbench::Selection& m_selection;
};

} // namespace ps::panels::models
