#pragma once

#include "views/workbench/widgets/Models.h"

namespace ps::dat {
struct ScriptStep;
}

namespace ps::panels {

std::vector<workbench::Column> stepColumns();

/// Its time, the record that it names, and what it does in words.
workbench::Row stepRow(const dat::ScriptStep& step, bool taken);

} // namespace ps::panels
