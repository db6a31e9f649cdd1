#pragma once

#include "core/sandbox/demo/DemoPlaces.h"

namespace ps::sandbox {

class Workshop;
struct Art;

void addTown(Workshop& workshop, const Art& art);

std::vector<DemoSpawn> houseDoors();

/// A spot in the inn: storey 0 is the ground floor, 1 the upper floor and -1 the cellar.
Position inTheInn(int storey);

} // namespace ps::sandbox
