#pragma once

#include "core/world/Landblock.h"

namespace ps::audit {

/// Whether the portal leads outdoors, and has a polygon that faces into its cell.
bool isSoundExit(const world::EnvCell& cell, const world::Portal& portal);

/// The room's portal that a doorway names as its other side. Null unless that is a sound exit.
const world::Portal* exitBehind(const world::LandblockSnapshot& block, const world::Portal& doorway);

/// Whether a shell's opening meets a room's, to 5 cm. Of two exact matches, or two of one size, one must lie within the
/// other. Others need only share some area.
bool openingsMeet(const world::Portal& doorway, const world::Portal& exit);

/// Whether lines of sight pass it: it leads to a room, and meets that room's exit if it names one.
bool isSoundDoorway(const world::LandblockSnapshot& block, const world::Portal& doorway);

/// An eye outdoors that sees `point` from the unit direction `back`, above the ground and clear of every building. It
/// is `farthest` metres away if there is room for that.
Vec3 eyeOutdoors(const world::LandblockSnapshot& block, const Vec3& point, const Vec3& back, float farthest);

/// "building 2 (0x01000A2B, in 0xA9B40019)".
std::string buildingText(const world::LandblockSnapshot& block, int index);

} // namespace ps::audit
