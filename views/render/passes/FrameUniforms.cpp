#include "views/render/passes/FrameUniforms.h"

namespace ps::render {
namespace {

void setLights(FrameUniforms& uniforms, const PlanInputs& inputs, const FramePlan& plan) {
    constexpr float sealedAmbient = 0.2F;
    constexpr float lanternIntensity = 2.25F;
    const Daylight& day = inputs.daylight;
    const Position lantern = inputs.scene.lantern.value_or(inputs.scene.camera.eye);
    uniforms.toSun = {day.toSun};
    uniforms.sunColour = {day.sunColour * day.sunBrightness};
    uniforms.landAmbient = {day.ambient(), 1};
    uniforms.outdoorAmbient = {day.modelAmbient()};
    uniforms.indoorAmbient = {plan.cameraSealed ? Vec3(sealedAmbient) : day.ambient()};
    uniforms.lantern = {lantern.originIn(inputs.view.origin()), lanternIntensity};
}

} // namespace

FrameUniforms frameUniforms(const PlanInputs& inputs, const FramePlan& plan) {
    const View& view = inputs.view;
    const DrawOptions& options = inputs.scene.options;
    FrameUniforms uniforms{
        .projection = view.projection(),
        .eye = {view.eye()},
        .fogColour = {inputs.daylight.fogColour},
        .pixels = Vec2(view.pixels().width(), view.pixels().height()),
        .origin = Vec2(view.origin().x(), view.origin().y()) * float{CellId::landCellsPerSide},
        .cutAway = options.cutAway.value_or(1e30F), // Mesa clips by it even while clipping is off
    };
    if (options.unlit) {
        uniforms.landAmbient = uniforms.outdoorAmbient = uniforms.indoorAmbient = {Vec3(1)};
        return uniforms;
    }
    setLights(uniforms, inputs, plan);
    if (options.fog && plan.outdoors) {
        const float end = std::max(std::min(inputs.daylight.fogEnd, options.farDistance), 1.0F);
        uniforms.fogStart = std::min(inputs.daylight.fogStart, 0.75F * end);
        uniforms.fogPerMetre = 1 / (end - uniforms.fogStart);
        uniforms.skyFog = inputs.scene.fogOverride ? inputs.scene.fogOverride->share : 0;
    }
    return uniforms;
}

} // namespace ps::render
