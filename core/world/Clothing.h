#pragma once

#include "core/world/Appearance.h"
#include "core/world/Problem.h"

namespace ps::dat {
class GameData;
}

namespace ps::world {

/// The palette that a shade from 0 to 1 picks from a PaletteSet, or none. A shade just on the border of two gives the
/// earlier.
DataId shadeOf(DataId paletteSet, double shade, const dat::GameData& data, Problems& problems);

/// What a garment changes on its wearer, in that dye or undyed. The table names no base palette, so that is left unset.
/// A swap to no record undoes those of the garments beneath.
Appearance garmentOn(const dat::ClothingFit& fit, const dat::ClothingDye* dye, double shade, const dat::GameData& data,
                     Problems& problems);

} // namespace ps::world
