#pragma once

#include "views/panels/inspector/InspectorPage.h"

namespace ps::panels::inspector {

InspectorPage ofCell(const PageSources& sources, CellId id);
InspectorPage ofLandblock(const PageSources& sources, LandblockId id);
InspectorPage ofStatic(const PageSources& sources, const workbench::StaticId& id);

} // namespace ps::panels::inspector
