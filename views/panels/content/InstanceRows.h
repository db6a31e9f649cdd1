#pragma once

#include "core/content/Content.h"
#include "views/workbench/widgets/Models.h"

namespace ps::panels {

/// What the content says of an instance, as names and values: its class, its rows in the files, its links and where
/// it leads.
std::vector<workbench::Row> instanceRows(const content::Content& content, const content::Instance& instance);

} // namespace ps::panels
