#include "views/workbench/widgets/LongList.h"

#include "views/workbench/widgets/ItemDelegate.h"

#include <QHeaderView>
#include <QTableView>

namespace ps::workbench {

void arrangeAsLongList(QTableView& table, QAbstractItemModel& model, int rowPadding) {
    table.setModel(&model);
    table.setItemDelegate(new ItemDelegate(&table));
    table.setFrameShape(QFrame::NoFrame);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setAlternatingRowColors(true);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + rowPadding);
    table.horizontalHeader()->setStretchLastSection(true);
}

} // namespace ps::workbench
