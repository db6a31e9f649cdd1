#pragma once

#include "core/audit/cost/RoomCost.h"
#include "views/workbench/widgets/Models.h"

namespace ps::panels {

/// The first column is the room, and the others are the measures in order.
class CostTable : public workbench::TableModel {
public:
    explicit CostTable(QObject* parent);

    /// For the room's own column, the first.
    static const audit::CostMeasure& measureIn(int column);

    void setRooms(std::vector<audit::RoomCost> rooms, int sortColumn = 0, Qt::SortOrder order = Qt::AscendingOrder);

    int rowCount(const QModelIndex& parent = {}) const override;
    workbench::Item item(int row, int column) const override;

private:
    std::vector<audit::RoomCost> m_rooms;
};

} // namespace ps::panels
