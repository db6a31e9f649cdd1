#pragma once

#include "views/workbench/widgets/Models.h"

#include <memory>

namespace ps::audit {
struct RepairPlan;
}

namespace ps::panels {

/// A table of one part of a plan, which is empty until it has one.
class RepairTable : public workbench::TableModel {
public:
    enum class Part { Changes, Remaining };

    RepairTable(Part part, QObject* parent);

    void setPlan(std::shared_ptr<const audit::RepairPlan> plan);
    int rowCount(const QModelIndex& parent = {}) const override;
    workbench::Item item(int row, int column) const override;

    /// All that a row has to say, in sentences.
    QString detail(int row) const;

private:
    Part m_part;
    std::shared_ptr<const audit::RepairPlan> m_plan;
};

} // namespace ps::panels
