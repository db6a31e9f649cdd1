#pragma once

#include "core/base/BackgroundJob.h"
#include "core/world/Places.h"
#include "views/workbench/Panel.h"

class QComboBox;
class QLineEdit;

namespace ps::workbench {
class ItemView;
class RowModel;
struct Row;
} // namespace ps::workbench

namespace ps::panels {

class Audits;
struct Extensions;

/// Every landblock that has indoor cells, to search, sort and go to.
class DungeonsPanel : public workbench::Panel {
public:
    DungeonsPanel(workbench::Workbench& bench, const Audits& audits);

    const workbench::RowModel& rows() const { return *m_model; }

protected:
    void refresh() override;

private:
    std::vector<workbench::Row> matchingRows() const;

    const Audits& m_audits;
    workbench::RowModel* m_model;
    workbench::ItemView* m_view;
    QLineEdit* m_search;
    QComboBox* m_kind;
    QLabel* m_total;
    std::optional<std::vector<world::InteriorSummary>> m_interiors;
    QString m_failure;
    BackgroundJob m_lister;
};

void addDungeons(Extensions& extensions, const Audits& audits);

} // namespace ps::panels
