#pragma once

#include "views/workbench/Target.h"

#include <QTreeView>

class QLineEdit;
class QMenu;

namespace ps::workbench {

class Selection;

/// Shows a TableModel or a RowModel. A click on an id selects it, a double click goes there, and rows can be copied.
class ItemView : public QTreeView {
public:
    enum class Shape { Table, Tree };

    ItemView(QAbstractItemModel* model, Selection& selection, Shape shape = Shape::Table);

    /// Moves to the row, among those that the model has made, whose first item is the target.
    void reveal(const Target& target);

    /// A box for the caller to place, which hides the rows that do not contain its text.
    /// From then on model() is a QSortFilterProxyModel.
    QLineEdit* addFilterBox();

protected:
    bool event(QEvent* event) override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Target targetAt(const QModelIndex& index) const;
    QModelIndex find(const Target& target, const QModelIndex& parent) const;
    void copySelectedRows() const;
    void sizeColumns();

    Selection& m_selection;
};

/// An empty search field with a clear button, for panels that filter by themselves.
QLineEdit* filterBox(const QString& placeholder = "Filter");

/// Copy, and for a place Go There.
void addItemActions(QMenu& menu, Selection& selection, const QString& text, const Target& target);

} // namespace ps::workbench
