#pragma once

#include "views/workbench/widgets/Models.h"

namespace ps::dat {
struct Hook;
struct ScriptStep;
} // namespace ps::dat

namespace ps::panels {

struct HookItems {
    workbench::Item record; ///< A link to the one that it names, if any.
    workbench::Item words;  ///< What it does.
};

HookItems hookItems(const dat::Hook& hook);

std::vector<workbench::Column> stepColumns();

/// Its time, the record that it names, and what it does in words.
workbench::Row stepRow(const dat::ScriptStep& step, bool taken);

} // namespace ps::panels
