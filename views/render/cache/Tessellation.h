#pragma once

#include "core/world/Mesh.h"

namespace ps::render {

/// The same surface in triangles small enough for light that is worked out per vertex to form pools on a wall.
///
/// Whether an edge is halved depends on that edge alone, so triangles that share one still meet without a crack.
world::Mesh tessellated(const world::Mesh& mesh);

} // namespace ps::render
