#include "views/render/frame/SkyPlacer.h"

#include "core/dat/records/Region.h"
#include "core/world/Assets.h"
#include "core/world/SkyObjects.h"
#include "views/render/frame/ModelPlacer.h"

#include <cmath>

namespace ps::render {

void placeSky(FramePlan& plan, GpuWorld& world, const PlanInputs& inputs, ModelPlacer& placer) {
    const Scene& scene = inputs.scene;
    const auto scrolled = [&scene](float speed) { return static_cast<float>(std::fmod(speed * scene.seconds, 1.0)); };
    for (const SkyBody& body : inputs.daylight.sky) {
        const bool afterLand = (body.properties & dat::SkyObject::AfterLand) != 0;
        const bool weather = afterLand || (body.properties & dat::SkyObject::Weather) != 0;
        if ((weather && !scene.options.rain) || (afterLand && plan.cameraIndoors)) {
            continue;
        }
        const auto model = inputs.assets.model(body.model);
        world.problems().add(model->problems);
        if (model->placeholder) {
            continue; // its cube would be drawn as if infinitely far, and could hide the whole sky
        }
        placer.place(model, {world::skyOrigin(body.properties, inputs.view.eye()), body.orientation}, 1,
                     {.stage = afterLand ? Stage::Blended : Stage::Sky,
                      .lighting = afterLand ? Lighting::Rain : Lighting::Sky,
                      .opacity = body.opacity,
                      .luminosity = body.luminosity,
                      .sunlit = body.sunlit,
                      .uvShift = {scrolled(body.textureVelocity.x), scrolled(body.textureVelocity.y)}});
        plan.skyModels.push_back(model);
    }
    for (const effects::ParticleGroup& group : scene.particles.groups) {
        if (!group.position.cell && !scene.backdrop) {
            placer.place(group, scene.particles.of(group), Vec3(0), {.stage = Stage::Sky, .lighting = Lighting::Sky},
                         0);
        }
    }
}

} // namespace ps::render
