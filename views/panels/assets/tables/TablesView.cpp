#include "views/panels/assets/tables/TablesView.h"

#include "core/base/QtText.h"
#include "views/workbench/Selection.h"
#include "views/workbench/widgets/Item.h"
#include "views/workbench/widgets/ItemView.h"
#include "views/workbench/widgets/Labels.h"
#include "views/workbench/widgets/LongList.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

#include <algorithm>
#include <cmath>

namespace ps::panels {
namespace {

struct ArrangedTable {
    std::shared_ptr<const Field> fields; ///< Which the rest points into.
    const Field* list = nullptr;
    FieldTable table;
    std::vector<int> order; ///< The rows on show.
};

bool fieldHasWord(const Field& field, const QString& word) {
    return (field.shape == Field::Shape::Value && qstr(field.summary()).contains(word, Qt::CaseInsensitive)) ||
           std::ranges::any_of(field.children, [&word](const Field& part) { return fieldHasWord(part, word); });
}

bool itemHasWords(const Field& item, const QStringList& words) {
    return std::ranges::all_of(words, [&item](const QString& word) { return fieldHasWord(item, word); });
}

/// Numbers by their value, before text.
std::tuple<bool, double, QString> cellSortKey(const Field* cell) {
    if (!cell) {
        return {true, 0, {}};
    }
    return std::visit(
        [cell]<class T>(const T& value) -> std::tuple<bool, double, QString> {
            if constexpr (std::is_arithmetic_v<T>) {
                const auto number = static_cast<double>(value);
                return {std::isnan(number), std::isnan(number) ? 0 : number, {}};
            } else {
                return {true, 0, qstr(cellText(*cell)).toCaseFolded()};
            }
        },
        cell->value);
}

/// Column 0 is the item's place in the list.
void orderRows(ArrangedTable& arranged, const QStringList& words, int column, Qt::SortOrder direction) {
    std::vector<std::pair<std::tuple<bool, double, QString>, int>> keyed;
    const bool byCell = column > 0 && column <= std::ssize(arranged.table.columns);
    for (int row = 0; row < std::ssize(arranged.table.rows); ++row) {
        if (itemHasWords(arranged.list->children[row], words)) {
            keyed.emplace_back(cellSortKey(byCell ? arranged.table.rows[row][column - 1] : nullptr), row);
        }
    }
    std::ranges::sort(keyed);
    if (direction == Qt::DescendingOrder) {
        std::ranges::reverse(keyed);
    }
    for (const auto& [key, row] : keyed) {
        arranged.order.push_back(row);
    }
}

workbench::Item tableCellItem(const Field& cell) {
    workbench::Item item{qstr(cellText(cell))};
    item.target = workbench::targetOf(cell.value);
    item.tone = workbench::isNothing(item.target) ? workbench::Tone::Plain : workbench::Tone::Link;
    if (std::holds_alternative<HexValue>(cell.value)) {
        item.style = workbench::Item::Style::Code;
    } else if (cell.shape == Field::Shape::Value && !std::holds_alternative<std::string>(cell.value)) {
        item.style = workbench::Item::Style::Number;
    }
    return item;
}

} // namespace

class TablesView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Whether it is of another list than before.
    bool show(ArrangedTable arranged) {
        beginResetModel();
        const bool another = std::exchange(m_shown, std::move(arranged)).list != m_shown.list;
        endResetModel();
        return another;
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_shown.order.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(m_shown.table.columns.size()) + 1;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const int row = m_shown.order.at(index.row());
        if (index.column() == 0) {
            return workbench::dataOf({QString::number(row), workbench::Tone::Muted, workbench::Item::Style::Number},
                                     role);
        }
        const Field* const cell = m_shown.table.rows[row][index.column() - 1];
        workbench::Item item = cell ? tableCellItem(*cell) : workbench::Item();
        if (role == Qt::DisplayRole || role == workbench::itemRole) {
            item.text = item.text.simplified(); // its tool tip has the line breaks
        }
        return dataOf(item, role);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({})) {
            return {};
        }
        if (role == Qt::TextAlignmentRole && rowCount({}) > 0) {
            return data(index(0, section), role);
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        return section == 0 ? "#" : qstr(m_shown.table.columns[section - 1]);
    }

private:
    ArrangedTable m_shown;
};

TablesView::TablesView(workbench::Selection& selection)
    : m_model(new Model(this)),
      m_choice(new QComboBox),
      m_filter(workbench::filterBox("Filter the rows")),
      m_count(workbench::plainLabel({}, workbench::LabelStyle::Muted)),
      m_table(new QTableView) {
    workbench::arrangeAsLongList(*m_table, *m_model, 4);
    m_table->setObjectName("fieldTable");
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addAction("Copy Selected Rows", QKeySequence::Copy, this, &TablesView::copyRows)
        ->setShortcutContext(Qt::WidgetShortcut);
    QHeaderView& header = *m_table->horizontalHeader();
    header.setSortIndicatorShown(true);
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setResizeContentsPrecision(40);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(14);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 4);
    bar->setSpacing(6);
    bar->addWidget(m_choice);
    bar->addWidget(m_filter, 1);
    bar->addWidget(m_count);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_table);

    connect(m_choice, &QComboBox::currentIndexChanged, this, [this, &header] {
        header.setSortIndicator(0, Qt::AscendingOrder);
        arrange();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &TablesView::arrange);
    connect(&header, &QHeaderView::sortIndicatorChanged, this, &TablesView::arrange);
    connect(m_table, &QTableView::clicked, this, [&selection](const QModelIndex& index) {
        if (const auto target = index.data(workbench::targetRole).value<workbench::Target>();
            !workbench::isNothing(target)) {
            selection.select(target);
        }
    });
}

void TablesView::setFields(const std::shared_ptr<const Field>& fields, const QString& filter) {
    m_lists.clear();
    m_choice->clear();
    m_filter->clear();
    m_searched.clear();
    m_model->show({});
    m_fields = fields;
    m_lists = fields ? listsIn(*fields) : std::vector<FieldList>();
    for (const FieldList& each : m_lists) {
        m_choice->addItem(qstr(each.path));
    }
    const auto longest =
        std::ranges::max_element(m_lists, {}, [](const FieldList& each) { return each.list->children.size(); });
    m_choice->setCurrentIndex(static_cast<int>(longest - m_lists.begin()));
    setFilter(filter);
}

void TablesView::setFilter(const QString& filter) {
    if (filter.isEmpty() || std::exchange(m_searched, filter) == filter) {
        return;
    }
    const QStringList words = filter.split(' ', Qt::SkipEmptyParts);
    const auto found =
        std::ranges::find_if(m_lists, [&words](const FieldList& each) { return itemHasWords(*each.list, words); });
    if (found != m_lists.end()) {
        m_choice->setCurrentIndex(static_cast<int>(found - m_lists.begin()));
        m_filter->setText(filter);
    }
}

void TablesView::showEvent(QShowEvent* /*event*/) {
    arrange();
}

void TablesView::arrange() {
    m_arranger.abandon();
    const int choice = m_choice->currentIndex();
    if (choice < 0 || choice >= std::ssize(m_lists) || !isVisible()) {
        m_count->clear();
        return;
    }
    const QHeaderView& header = *m_table->horizontalHeader();
    m_arranger.start(
        [fields = m_fields, list = m_lists[choice].list, words = m_filter->text().split(' ', Qt::SkipEmptyParts),
         column = header.sortIndicatorSection(), direction = header.sortIndicatorOrder()](const JobContext&) {
            ArrangedTable arranged{fields, list, tableOf(*list)};
            orderRows(arranged, words, column, direction);
            return arranged;
        },
        [this](ArrangedTable arranged) {
            const auto shown = std::ssize(arranged.order);
            const auto all = std::ssize(arranged.table.rows);
            m_count->setText(qformat("{}{}", shown == all ? "" : withThousands(shown) + " of ", counted(all, "row")));
            if (m_model->show(std::move(arranged))) {
                fitColumns();
            }
        },
        [this](const QString& message) { m_count->setText(message); });
}

void TablesView::fitColumns() {
    const int line = fontMetrics().height();
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->resizeColumnsToContents();
    for (int column = 0; column < m_model->columnCount({}); ++column) {
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + line / 2, 16 * line));
    }
    m_table->horizontalHeader()->setStretchLastSection(true);
}

/// With the columns' names, as a spreadsheet takes them.
void TablesView::copyRows() const {
    QModelIndexList rows = m_table->selectionModel()->selectedRows();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    rows.prepend(QModelIndex());
    QStringList lines;
    for (const QModelIndex& row : std::as_const(rows)) {
        QStringList cells;
        for (int column = 0; column < m_model->columnCount({}); ++column) {
            const QVariant cell = row.isValid() ? row.siblingAtColumn(column).data()
                                                : m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole);
            cells.append(cell.toString().simplified());
        }
        lines.append(cells.join('\t'));
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace ps::panels
