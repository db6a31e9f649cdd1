#include "views/panels/statics/StaticsInScene.h"

#include "core/presentation/statics/LivingStatics.h"
#include "views/render/Scene.h"
#include "views/render/frame/View.h"

namespace ps::panels {

void addStaticsToScene(render::Scene& scene, QSize size, presentation::LivingStatics& statics,
                       const world::World& world, double seconds) {
    const render::View view(scene.camera, size);
    const presentation::LivingStatics::Viewer viewer{
        .eye = scene.camera.eye,
        .sight = scene.options.everyCell ? nullptr : scene.sight,
        .faces = [&view](const Box& box) { return view.sees(box, Vec3(0)); }};
    for (const presentation::PosedStatic& posed : statics.show(world, viewer, seconds, scene.particles)) {
        if (scene.options.xray && !posed.fixed->outdoors) {
            continue;
        }
        const effects::ObjectLook& look = *posed.look;
        scene.objects.push_back({.model = posed.fixed->model,
                                 .position = posed.position,
                                 .scale = look.scale,
                                 .parts = {posed.parts.begin(), posed.parts.end()},
                                 .opacity = look.hidden ? 0.0F : 1.0F,
                                 .partLooks = look.parts,
                                 .lightsOn = look.lightsOn.value_or(true),
                                 .replaces = posed.id,
                                 .reach = posed.reach});
    }
}

} // namespace ps::panels
