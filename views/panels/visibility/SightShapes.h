#pragma once

#include "core/visibility/Explanation.h"
#include "views/render/Overlay.h"
#include "views/workbench/look/Theme.h"

namespace ps::panels {

// A walk as lines and faces in the world.

/// The eye's own pyramid, and a beam to what is left of each portal that the view goes through.
void addFrustumShapes(render::Overlay& overlay, const visibility::TracedSight& sight);

/// Each portal that was tried, once, under the best of its verdicts.
void addPortalShapes(render::Overlay& overlay, const visibility::TracedSight& sight);

/// Only the portals that are holes.
void addHoleShapes(render::Overlay& overlay, const visibility::TracedSight& sight);

/// The portals on the way to the cell, and the one that stops the view.
void addExplanationShapes(render::Overlay& overlay, const visibility::TracedSight& sight,
                          const visibility::Explanation& explanation);

void addCellBox(render::Overlay& overlay, const world::EnvCell& cell, workbench::Tone tone, float width);

} // namespace ps::panels
