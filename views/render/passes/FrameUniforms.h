#pragma once

#include "views/render/frame/FramePlan.h"

namespace ps::render {

/// The Frame block of common.glsl, in its std140 layout.
struct FrameUniforms {
    struct Padded {
        Vec3 xyz{0};
        float w = 0;
    };

    std::array<float, 16> projection{};
    Padded eye;
    Padded toSun;
    Padded sunColour;
    Padded landAmbient; ///< W is how much water is coloured.
    Padded outdoorAmbient;
    Padded indoorAmbient;
    Padded lantern; ///< W is its intensity.
    Padded fogColour;
    float fogStart = 0;
    float fogPerMetre = 0;
    Vec2 pixels{1};
    Vec2 origin{0};
    float cutAway = 0;
    float skyFog = 0;
};

FrameUniforms frameUniforms(const PlanInputs& inputs, const FramePlan& plan);

} // namespace ps::render
