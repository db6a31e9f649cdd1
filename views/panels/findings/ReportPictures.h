#pragma once

#include "core/audit/reports/Reports.h"

namespace ps::render {
class Offscreen;
}

namespace ps::panels {

/// A picture, with its marks, of each finding that the report has room for. One whose landblock is not there has none.
/// It runs on the thread of `offscreen`, and gives what it has so far once `cancelled` is true.
audit::FindingPictures reportPictures(render::Offscreen& offscreen, const world::Assets& assets,
                                      const audit::AuditResult& result, const std::function<bool()>& cancelled = {});

} // namespace ps::panels
