#pragma once

#include "views/panels/inspector/InspectorPage.h"

namespace ps::effects {
struct ParticleGroup;
}

namespace ps::panels {

class ShownEmitters;

/// `group` is the emitter as it was last seen, or null. Unless it is `current`, no particle of it is in view now.
InspectorPage emitterPage(const world::Assets& assets, const effects::EmitterId& id,
                          const effects::ParticleGroup* group, bool current);

/// Adds links to those of `owner` that have particles in view.
void addEmittersOf(InspectorPage& page, const workbench::Target& owner, const ShownEmitters& emitters);

} // namespace ps::panels
