#pragma once

#include "core/formats/map/Card.h"
#include "core/world/Landblock.h"

namespace ps::formats {

/// What is solid of a model, from above, in landblock space.
void addSolidOutlines(std::vector<Path>& outlines, const world::Model& model, const Frame& frame, float scale = 1);

/// Land, water, contours, roads, scenery and the shells of buildings. The block must have terrain.
void drawOutdoors(Card& card, const world::LandblockSnapshot& block);

} // namespace ps::formats
