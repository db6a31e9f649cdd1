#include "views/workbench/widgets/ItemView.h"

#include "views/workbench/Selection.h"
#include "views/workbench/look/Icons.h"
#include "views/workbench/widgets/ColumnFitting.h"
#include "views/workbench/widgets/Item.h"
#include "views/workbench/widgets/ItemDelegate.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QSortFilterProxyModel>

namespace ps::workbench {

ItemView::ItemView(QAbstractItemModel* model, Selection& selection, Shape shape) : m_selection(selection) {
    setModel(model);
    setItemDelegate(new ItemDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setRootIsDecorated(shape == Shape::Tree);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    sizeColumns();
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (const Target target = targetAt(index); !isNothing(target)) {
            m_selection.select(target);
        }
    });
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) {
        if (const Target target = targetAt(index); !isNothing(target) && !this->model()->hasChildren(index)) {
            m_selection.visit(target);
        }
    });
}

void ItemView::sizeColumns() {
    for (int column = 0; column < model()->columnCount(); ++column) {
        const int branches = column == 0 && rootIsDecorated() ? 2 * indentation() : 0;
        setColumnWidth(column,
                       std::max(wantedColumnWidth(*model(), column) + branches, header()->sectionSizeHint(column)));
    }
}

/// The item's own target, else that of the first item in its row that has one.
Target ItemView::targetAt(const QModelIndex& index) const {
    auto target = index.data(targetRole).value<Target>();
    for (int column = 0; isNothing(target) && column < model()->columnCount(); ++column) {
        target = index.siblingAtColumn(column).data(targetRole).value<Target>();
    }
    return target;
}

QModelIndex ItemView::find(const Target& target, const QModelIndex& parent) const {
    for (int row = 0; row < model()->rowCount(parent); ++row) {
        const QModelIndex index = model()->index(row, 0, parent);
        const QModelIndex found = index.data(targetRole).value<Target>() == target ? index : find(target, index);
        if (found.isValid()) {
            return found;
        }
    }
    return {};
}

void ItemView::reveal(const Target& target) {
    if (isNothing(target) || targetAt(currentIndex()) == target) {
        return;
    }
    if (const QModelIndex index = find(target, {}); index.isValid()) {
        setCurrentIndex(index);
        scrollTo(index);
    } else {
        selectionModel()->clear();
    }
}

QLineEdit* ItemView::addFilterBox() {
    auto* proxy = new QSortFilterProxyModel(this);
    proxy->setSourceModel(model());
    proxy->setFilterKeyColumn(-1);
    proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    proxy->setRecursiveFilteringEnabled(true);
    proxy->setAutoAcceptChildRows(true);
    setModel(proxy);
    sizeColumns();
    QLineEdit* box = filterBox();
    connect(box, &QLineEdit::textChanged, proxy, &QSortFilterProxyModel::setFilterFixedString);
    return box;
}

// Qt lays new rows out on a timer, which would come after the frame that they were made for, and compose the window
// once more. A request for layout is delivered within that frame.

void ItemView::rowsInserted(const QModelIndex& parent, int first, int last) {
    QTreeView::rowsInserted(parent, first, last);
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

void ItemView::rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) {
    QTreeView::rowsAboutToBeRemoved(parent, first, last);
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

bool ItemView::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest && isVisible()) {
        executeDelayedItemsLayout();
    }
    return QTreeView::event(event);
}

void ItemView::contextMenuEvent(QContextMenuEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addItemActions(*menu, m_selection, index.data().toString(), targetAt(index));
    menu->addAction("Copy Selected Rows", this, &ItemView::copySelectedRows);
    menu->popup(event->globalPos());
}

void ItemView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copySelectedRows();
        return;
    }
    const QModelIndex before = currentIndex();
    QTreeView::keyPressEvent(event);
    const Target target = targetAt(currentIndex());
    if (isNothing(target)) {
        return;
    }
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_selection.visit(target);
    } else if (currentIndex() != before) {
        m_selection.select(target);
    }
}

void ItemView::copySelectedRows() const {
    QModelIndexList rows = selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, [this](const QModelIndex& row) { return visualRect(row).top(); });
    QStringList lines;
    for (const QModelIndex& row : rows) {
        QStringList texts;
        for (int column = 0; column < model()->columnCount(); ++column) {
            texts.append(row.siblingAtColumn(column).data().toString());
        }
        lines.append(texts.join('\t'));
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
}

QLineEdit* filterBox(const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(placeholder);
    box->setClearButtonEnabled(true);
    box->addAction(iconOf(icons::search), QLineEdit::LeadingPosition);
    return box;
}

void addItemActions(QMenu& menu, Selection& selection, const QString& text, const Target& target) {
    if (!isNothing(target) && !std::holds_alternative<DataId>(target)) {
        menu.addAction(iconOf(icons::pin), "Go to " + idText(target), &selection,
                       [&selection, target] { selection.visit(target); });
    }
    menu.addAction("Copy", [text] { QGuiApplication::clipboard()->setText(text); });
}

} // namespace ps::workbench
