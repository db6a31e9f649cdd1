#include "views/panels/cost/CostTable.h"

#include <algorithm>

namespace ps::panels {

CostTable::CostTable(QObject* parent)
    : TableModel({{"Room", 10},
                  {"Tris", 8, Qt::AlignRight},
                  {"Batches", 5, Qt::AlignRight},
                  {"Statics", 4, Qt::AlignRight},
                  {"Cells", 3, Qt::AlignRight}},
                 parent) {}

const audit::CostMeasure& CostTable::measureIn(int column) {
    return audit::costMeasures.at(static_cast<std::size_t>(std::max(column - 1, 0)));
}

void CostTable::setRooms(std::vector<audit::RoomCost> rooms, int sortColumn, Qt::SortOrder order) {
    const int sign = order == Qt::AscendingOrder ? 1 : -1;
    const auto value = measureIn(sortColumn).value;
    std::ranges::stable_sort(rooms, {}, [&](const audit::RoomCost& room) {
        return sign * (sortColumn == 0 ? std::int64_t{room.cell.number()} : room.*value);
    });
    beginResetModel();
    m_rooms = std::move(rooms);
    endResetModel();
}

int CostTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rooms.size());
}

workbench::Item CostTable::item(int row, int column) const {
    const audit::RoomCost& room = m_rooms[row];
    if (column == 0) {
        return workbench::linkItem(room.cell);
    }
    workbench::Item item = workbench::countItem(room.*measureIn(column).value);
    if (room.wholeList) {
        item.text.prepend("≤ ");
        item.toolTip = "There were too many lines of sight to try, so its whole visible list is counted.";
    } else if (room.seesOutdoors) {
        item.text.append("+");
        item.toolTip = "It also sees the landscape, which is not counted.";
    }
    return item;
}

} // namespace ps::panels
