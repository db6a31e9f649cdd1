#include "views/workbench/widgets/Models.h"

#include "core/base/QtText.h"

#include <unordered_map>

namespace ps::workbench {
namespace {

QVariant columnData(const std::vector<Column>& columns, int section, Qt::Orientation orientation, int role) {
    if (orientation != Qt::Horizontal || section < 0 || section >= std::ssize(columns)) {
        return {};
    }
    const Column& column = columns[section];
    switch (role) {
    case Qt::DisplayRole: return column.title;
    case Qt::TextAlignmentRole: return (column.alignment | Qt::AlignVCenter).toInt();
    case Qt::UserRole: return column.width;
    default: return {};
    }
}

} // namespace

TableModel::TableModel(std::vector<Column> columns, QObject* parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

int TableModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(m_columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    return index.isValid() ? dataOf(item(index.row(), index.column()), role) : QVariant();
}

void TableModel::multiData(const QModelIndex& index, QModelRoleDataSpan roles) const {
    const Item made = index.isValid() ? item(index.row(), index.column()) : Item();
    for (QModelRoleData& role : roles) {
        role.setData(index.isValid() ? dataOf(made, role.role()) : QVariant());
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return columnData(m_columns, section, orientation, role);
}

struct RowModel::Node {
    Row row;
    Node* parent = nullptr;
    int place = 0;
    bool fetched = false;
    std::vector<std::unique_ptr<Node>> children;

    void renumber() {
        for (int next = 0; const auto& child : children) {
            child->place = next++;
        }
    }
};

RowModel::RowModel(std::vector<Column> columns, QObject* parent)
    : QAbstractItemModel(parent), m_columns(std::move(columns)), m_root(std::make_unique<Node>()) {}

RowModel::~RowModel() = default;

void RowModel::setRows(std::vector<Row> rows) {
    merge({}, std::move(rows));
}

void RowModel::merge(const QModelIndex& parent, std::vector<Row> rows) {
    for (std::size_t place = 0; place < rows.size(); ++place) {
        rows[place].key = rows[place].key.value_or(place);
    }
    removeStale(parent, rows);

    // What is left is in the order of `rows`, so the rest only needs inserting.
    Node& node = nodeAt(parent);
    for (int place = 0; place < std::ssize(rows);) {
        const auto kept = place < std::ssize(node.children) ? node.children[place]->row.key : std::nullopt;
        if (kept == rows[place].key) {
            replace(index(place, 0, parent), std::move(rows[place]));
            ++place;
            continue;
        }
        std::vector<std::unique_ptr<Node>> added;
        const int first = place;
        for (; place < std::ssize(rows) && rows[place].key != kept; ++place) {
            added.push_back(std::make_unique<Node>(Node{std::move(rows[place]), &node}));
        }
        beginInsertRows(parent, first, place - 1);
        node.children.insert(node.children.begin() + first, std::make_move_iterator(added.begin()),
                             std::make_move_iterator(added.end()));
        node.renumber();
        endInsertRows();
    }
}

/// Removes the rows that are gone, and those that have changed order.
void RowModel::removeStale(const QModelIndex& parent, const std::vector<Row>& rows) {
    std::unordered_map<std::uint64_t, int> places;
    for (int place = 0; const Row& row : rows) {
        places.emplace(*row.key, place++);
    }
    Node& node = nodeAt(parent);
    std::vector<bool> stale;
    for (int latest = -1; const auto& child : node.children) {
        const auto found = places.find(*child->row.key);
        stale.push_back(found == places.end() || found->second <= latest);
        latest = stale.back() ? latest : found->second;
    }
    for (int last = static_cast<int>(stale.size()) - 1; last >= 0; --last) {
        if (!stale[last]) {
            continue;
        }
        int first = last;
        while (first > 0 && stale[first - 1]) {
            --first;
        }
        beginRemoveRows(parent, first, last);
        node.children.erase(node.children.begin() + first, node.children.begin() + last + 1);
        node.renumber();
        endRemoveRows();
        last = first;
    }
}

void RowModel::replace(const QModelIndex& index, Row row) {
    Node& node = nodeAt(index);
    const bool changed = node.row.items != row.items;
    const bool expandable = static_cast<bool>(row.children);
    if (expandable == static_cast<bool>(node.row.children)) {
        node.row = std::move(row);
    } else { // a tree view asks again whether a row can be expanded only when it lays itself out
        emit layoutAboutToBeChanged();
        node.row = std::move(row);
        emit layoutChanged();
    }
    if (changed) {
        emit dataChanged(index, index.siblingAtColumn(columnCount() - 1));
    }
    if (node.fetched) {
        merge(index, node.row.children ? node.row.children() : std::vector<Row>());
    }
}

RowModel::Node& RowModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Node*>(index.internalPointer()) : *m_root;
}

const Row& RowModel::rowAt(const QModelIndex& index) const {
    return nodeAt(index).row;
}

QModelIndex RowModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row].get()) : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex& index) const {
    const Node* above = nodeAt(index).parent;
    return above && above != m_root.get() ? createIndex(above->place, 0, above) : QModelIndex();
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

int RowModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(m_columns.size());
}

bool RowModel::hasChildren(const QModelIndex& parent) const {
    return rowCount(parent) > 0 || canFetchMore(parent);
}

bool RowModel::canFetchMore(const QModelIndex& parent) const {
    return parent.column() == 0 && nodeAt(parent).row.children && !nodeAt(parent).fetched;
}

void RowModel::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent)) {
        nodeAt(parent).fetched = true;
        merge(parent, nodeAt(parent).row.children());
    }
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    const std::vector<Item>& items = rowAt(index).items;
    return index.isValid() && index.column() < std::ssize(items) ? dataOf(items[index.column()], role) : QVariant();
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return columnData(m_columns, section, orientation, role);
}

std::vector<Row> fieldRows(const std::shared_ptr<const Field>& field) {
    std::vector<Row> rows;
    for (const Field& child : field->children) {
        Item value = codeItem(qstr(child.summary()));
        value.target = targetOf(child.value);
        value.tone = isNothing(value.target) ? Tone::Plain : Tone::Link;
        Row row{{{child.name.empty() ? QString::number(rows.size()) : qstr(child.name)}, value}};
        if (!child.children.empty() && child.shape != Field::Shape::Tuple) {
            row.children = [part = std::shared_ptr<const Field>(field, &child)] { return fieldRows(part); };
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace ps::workbench
