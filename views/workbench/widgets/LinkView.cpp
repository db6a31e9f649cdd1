#include "views/workbench/widgets/LinkView.h"

#include <QKeyEvent>

namespace ps::workbench {

LinkView::LinkView(QAbstractItemModel* model, Selection& selection, Shape shape) : ItemView(model, selection, shape) {
    setHeaderHidden(true);
}

void LinkView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit clicked(currentIndex());
    } else if (event->matches(QKeySequence::Copy)) {
        ItemView::keyPressEvent(event);
    } else {
        QTreeView::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): ItemView would follow the link
    }
}

} // namespace ps::workbench
