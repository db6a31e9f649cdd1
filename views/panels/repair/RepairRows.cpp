#include "views/panels/repair/RepairRows.h"

#include "core/audit/repair/Repair.h"
#include "core/base/QtText.h"

namespace ps::panels {
namespace {

std::vector<workbench::Column> repairColumns(RepairTable::Part part) {
    if (part == RepairTable::Part::Changes) {
        return {{"Where", 13}, {"What", 24}, {"Before", 10}, {"After", 30}};
    }
    return {{"Where", 13}, {"Fault", 24}, {"What to Change", 40}};
}

workbench::Item repairPlaceItem(CellId cell, LandblockId landblock) {
    return workbench::linkItem(cell ? workbench::Target(cell) : landblock);
}

} // namespace

RepairTable::RepairTable(Part part, QObject* parent) : TableModel(repairColumns(part), parent), m_part(part) {}

void RepairTable::setPlan(std::shared_ptr<const audit::RepairPlan> plan) {
    beginResetModel();
    m_plan = std::move(plan);
    endResetModel();
}

int RepairTable::rowCount(const QModelIndex& parent) const {
    if (!m_plan || parent.isValid()) {
        return 0;
    }
    return static_cast<int>(m_part == Part::Changes ? m_plan->mends.size() : m_plan->remaining.findings.size());
}

workbench::Item RepairTable::item(int row, int column) const {
    if (m_part == Part::Changes) {
        const audit::Mend& mend = m_plan->mends.at(row);
        switch (column) {
        case 0: return repairPlaceItem(mend.cell, mend.landblock);
        case 1: return {qstr(mend.subject)};
        case 2: return {qstr(mend.before), workbench::Tone::Muted};
        default: return {qstr(mend.after)};
        }
    }
    const audit::Finding& finding = m_plan->remaining.findings.at(row);
    const bool error = finding.severity() == audit::Severity::Error;
    switch (column) {
    case 0: return repairPlaceItem(finding.cell, finding.landblock);
    case 1: return workbench::statusItem(qstr(finding.kind), error ? workbench::Tone::Bad : workbench::Tone::Warning);
    default: return {qstr(finding.advice.empty() ? finding.message : finding.advice)};
    }
}

QString RepairTable::detail(int row) const {
    if (row < 0 || row >= rowCount()) {
        return {};
    }
    if (m_part == Part::Changes) {
        const audit::Mend& mend = m_plan->mends.at(row);
        return qformat("{}: {} becomes {}.\nIt mends {}. {}", mend.subject, mend.before, mend.after, mend.kind,
                       audit::consequenceOf(mend.kind));
    }
    const audit::Finding& finding = m_plan->remaining.findings.at(row);
    return qformat("{}\n{}", finding.message, finding.advice);
}

} // namespace ps::panels
