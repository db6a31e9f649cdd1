#pragma once

#include "core/audit/Evidence.h"

namespace ps::audit {

/// Where to show evidence from.
struct Viewpoint {
    Position eye;

    /// Set if the eye is outside the cells and looks down into them. Draw every cell, and nothing above this height.
    std::optional<float> cutHeight;
};

/// Gives the finding an eye, in a cell or outdoors, from which as much of the fault as can be is in view and not
/// hidden; and a focus, unless it has one.
void placeEye(Finding& finding, const world::LandblockSnapshot& block);

/// The finding's own eye if that shows the evidence. Whole cells, and what lies in the rock, are shown from above.
/// `aspect` is the picture's width over its height.
Viewpoint viewpointOf(const Finding& finding, const Evidence& evidence, const world::LandblockSnapshot& block,
                      float aspect);

} // namespace ps::audit
