#include "views/panels/assets/models/PickList.h"

#include "views/workbench/Selection.h"

#include <QKeyEvent>

namespace ps::panels::models {

PickList::PickList(const QStringList& titles, workbench::Selection& selection) : m_selection(selection) {
    setHeaderLabels(titles);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(this, &QTreeView::clicked, this, &PickList::follow);
}

void PickList::setRows(const std::vector<std::vector<workbench::Item>>& rows) {
    const QSignalBlocker quiet(this);
    clear();
    QList<QTreeWidgetItem*> made;
    for (const std::vector<workbench::Item>& items : rows) {
        made.append(new QTreeWidgetItem);
        for (int column = 0; column < std::ssize(items); ++column) {
            for (const int role :
                 std::initializer_list<int>{Qt::DisplayRole, Qt::ToolTipRole, Qt::ForegroundRole, Qt::FontRole,
                                            Qt::TextAlignmentRole, workbench::targetRole}) {
                made.back()->setData(column, role, workbench::dataOf(items[column], role));
            }
        }
    }
    addTopLevelItems(made);
    for (int column = 0; column < columnCount(); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, columnWidth(column) + 4);
    }
}

/// Later, since the next record may replace these rows.
bool PickList::follow(const QModelIndex& index) {
    const auto target = index.data(workbench::targetRole).value<workbench::Target>();
    if (workbench::isNothing(target)) {
        return false;
    }
    QMetaObject::invokeMethod(this, [this, target] { m_selection.select(target); }, Qt::QueuedConnection);
    return true;
}

void PickList::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    for (int column = 0; enter && column < columnCount(); ++column) {
        if (follow(currentIndex().siblingAtColumn(column))) {
            return;
        }
    }
    QTreeWidget::keyPressEvent(event);
}

} // namespace ps::panels::models
