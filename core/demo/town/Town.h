#pragma once

#include "core/demo/DemoPlaces.h"

namespace ps::demo {

class RecordFactory;
struct Art;

void addTown(RecordFactory& factory, const Art& art);

std::vector<DemoSpawn> houseDoors();

/// A spot in the inn: storey 0 is the ground floor, 1 the upper floor and -1 the cellar.
Position inTheInn(int storey);

} // namespace ps::demo
