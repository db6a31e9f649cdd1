#pragma once

#include <QSize>

namespace ps::presentation {
class LivingStatics;
}

namespace ps::render {
struct Scene;
}

namespace ps::world {
class World;
}

namespace ps::panels {

/// Adds the statics' poses and particles at that time, for the scene's camera, sight and options.
void addStaticsToScene(render::Scene& scene, QSize size, presentation::LivingStatics& statics,
                       const world::World& world, double seconds);

} // namespace ps::panels
