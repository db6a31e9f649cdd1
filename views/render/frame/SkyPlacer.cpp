#include "views/render/frame/SkyPlacer.h"

#include "core/world/Assets.h"
#include "views/render/frame/ModelPlacer.h"

#include <cmath>

namespace ps::render {

void placeSky(FramePlan& plan, GpuWorld& world, const PlanInputs& inputs, ModelPlacer& placer) {
    const auto scrolled = [&inputs](float speed) {
        return static_cast<float>(std::fmod(speed * inputs.scene.seconds, 1.0));
    };
    for (const SkyBody& body : inputs.daylight.sky) {
        const auto model = inputs.assets.model(body.model);
        world.problems().add(model->problems);
        if (model->placeholder) {
            continue; // its cube would be drawn as if infinitely far, and could hide the whole sky
        }
        placer.place(*model, {Vec3(Vec2(inputs.view.eye()), 0), body.orientation}, 1,
                     {.stage = Stage::Sky,
                      .lighting = Lighting::Sky,
                      .opacity = body.opacity,
                      .luminosity = body.luminosity,
                      .sunlit = body.sunlit,
                      .uvShift = {scrolled(body.textureVelocity.x), scrolled(body.textureVelocity.y)}});
        plan.skyModels.push_back(model);
    }
}

} // namespace ps::render
