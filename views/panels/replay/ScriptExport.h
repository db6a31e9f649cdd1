#pragma once

namespace ps::panels {

struct Extensions;

/// File > Save as Regression Script, for a recording or the session so far.
void addScriptExport(Extensions& extensions);

} // namespace ps::panels
