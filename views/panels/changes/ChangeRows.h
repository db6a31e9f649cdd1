#pragma once

#include "views/panels/changes/Changes.h"
#include "views/workbench/widgets/Models.h"

namespace ps::panels {

// Each kind of change has a sign as well as a colour.
workbench::Tone toneOfChange(audit::RecordChange::Kind kind);
QString signOfChange(audit::RecordChange::Kind kind);

std::vector<workbench::Column> changeColumns();

/// Landblocks and files, their records, and the fields of those. With a filter, only records that mention it.
std::vector<workbench::Row> changeRows(const std::shared_ptr<const DataComparison>& comparison, const QString& filter);

/// The key of the top row that holds a landblock's records.
std::uint64_t rowKeyOf(LandblockId block);

/// What a row of the second level stands for.
const audit::RecordChange* recordOfRow(const DataComparison& comparison, const workbench::Row& row);

} // namespace ps::panels
