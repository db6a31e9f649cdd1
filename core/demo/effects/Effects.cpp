#include "core/demo/effects/EachEffect.h"

namespace ps::demo {

void addEffects(RecordFactory& factory, const Art& art) {
    const Sprites sprites = addSprites(factory);
    addFires(factory, art, sprites);
    addOutdoorLife(factory, art, sprites);
    addMagicFixtures(factory, art, sprites);
    addCastingEffects(factory, sprites);
    addScriptTables(factory, sprites);
}

} // namespace ps::demo
