#pragma once

namespace ps::panels {

class FindingsPanel;
struct Extensions;

/// Loading a baseline, so that only new findings are listed, and putting it away again.
void addBaselineActions(Extensions& extensions, FindingsPanel& panel);

} // namespace ps::panels
