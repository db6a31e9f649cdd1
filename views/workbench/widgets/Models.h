#pragma once

#include "views/workbench/widgets/Item.h"

#include <QAbstractTableModel>

#include <functional>
#include <memory>
#include <vector>

namespace ps::workbench {

struct Column {
    QString title;
    int width = 10; ///< In digits.
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// The base for a long flat table that makes each item when it is looked at. Add rowCount() and item().
class TableModel : public QAbstractTableModel {
public:
    TableModel(std::vector<Column> columns, QObject* parent);

    virtual Item item(int row, int column) const = 0;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    void multiData(const QModelIndex& index, QModelRoleDataSpan roles) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Column> m_columns;
};

struct Row {
    std::vector<Item> items;

    /// Tells this row from its siblings between updates. Without one, its place does.
    std::optional<std::uint64_t> key;

    /// Called only once the row is expanded, so capture by value. Empty for a leaf.
    std::function<std::vector<Row>()> children;
};

/// A table or tree that is handed all of its rows at each refresh and signals only the differences, so that views
/// keep their selection, expansion and scroll position.
class RowModel : public QAbstractItemModel {
public:
    RowModel(std::vector<Column> columns, QObject* parent);
    ~RowModel() override;

    void setRows(std::vector<Row> rows);
    const Row& rowAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    bool hasChildren(const QModelIndex& parent) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Node;

    Node& nodeAt(const QModelIndex& index) const;
    void merge(const QModelIndex& parent, std::vector<Row> rows);
    void removeStale(const QModelIndex& parent, const std::vector<Row>& rows);
    void replace(const QModelIndex& index, Row row);

    std::vector<Column> m_columns;
    std::unique_ptr<Node> m_root;
};

/// A decoded record or message for a RowModel: name, and value with its ids as links. A row's key is the field's
/// index among its siblings.
std::vector<Row> fieldRows(const std::shared_ptr<const Field>& field);

} // namespace ps::workbench
