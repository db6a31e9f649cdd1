#pragma once

#include "core/dat/records/Mesh.h"
#include "core/demo/kit/Mesh.h"

namespace ps::demo {

// The three kinds of BSP tree. A polygon's id is its place in the list that a tree is made from.

/// Splits space by the polygons' planes until each leaf is wholly open or wholly solid. A solid leaf lists the
/// polygons that bound it. `guides` also split space but are listed nowhere: they keep it open beyond a doorway.
dat::BspTree physicsTree(const std::vector<Outline>& polygons, const std::vector<Outline>& guides = {});

/// The last `doorways` polygons are a building's portals, in order, and each gets a portal node.
dat::BspTree drawingTree(const std::vector<Outline>& polygons, std::size_t doorways = 0);

/// A convex volume round polygons that face inward: those of their planes that cut nothing off, and their box.
dat::BspTree cellTree(const std::vector<Outline>& polygons);

} // namespace ps::demo
