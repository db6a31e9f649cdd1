#pragma once

#include "views/render/Overlay.h"

namespace ps {
struct Position;
}

namespace ps::world {
class World;
struct Model;
} // namespace ps::world

namespace ps::viewport {

/// What a model collides with, which is not always what is drawn of it.
void addCollisionShapes(render::Overlay& overlay, const render::Pen& pen, const world::Model& model, const Frame& frame,
                        float scale);

/// Everything solid in the landblocks within `range` metres of a place. Floors, walls and objects differ in colour.
void addCollisionAround(render::Overlay& overlay, const world::World& world, const Position& centre, float range);

} // namespace ps::viewport
