#pragma once

#include "core/dat/records/Region.h"

namespace ps::demo {

class RecordFactory;

/// Gives each of the island's terrain types the sounds of its kind of country. What grows there stays as it is.
void addAmbience(RecordFactory& factory, dat::Region& region);

} // namespace ps::demo
