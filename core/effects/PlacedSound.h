#pragma once

#include "core/base/Position.h"

namespace ps::effects {

/// A sound that has won its roll, and where it is made.
struct PlacedSound {
    DataId wave;
    float volume = 1;
    float priority = 1;
    Position place; ///< With no cell it is heard everywhere, and centred.
};

} // namespace ps::effects
