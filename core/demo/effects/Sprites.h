#pragma once

#include "core/base/Ids.h"

namespace ps::demo {

class RecordFactory;

/// The two sprites of one colour of magic.
struct Glitter {
    DataId star; ///< 0.22 m. It is blended, and so keeps its colour by day.
    DataId glow; ///< 0.7 m, and adds its light.
};

/// The GfxObjs that particles show.
struct Sprites {
    DataId flame, coldFlame; ///< 0.45 m high. They add their light, which suits the dark.
    DataId blaze;            ///< 0.6 m. A ball of fire that shows against the sky.
    DataId ember, droplet, blood, dust, leaf;
    DataId smoke, mist; ///< 1 m.
    Glitter red, gold, green, blue, violet, white;
};

Sprites addSprites(RecordFactory& factory);

} // namespace ps::demo
