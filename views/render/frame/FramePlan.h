#pragma once

#include "views/render/Daylight.h"
#include "views/render/Scene.h"
#include "views/render/cache/GpuWorld.h"
#include "views/render/frame/DrawList.h"
#include "views/render/frame/Shadow.h"
#include "views/render/frame/View.h"

namespace ps::render {

constexpr std::int32_t mostLampsOnOneThing = 16;

/// A land cell on which lamplight falls.
struct LitGround {
    int firstVertex = 0; ///< In the buffer of all terrain.
    std::size_t layers = 0;
    LightRun lamps;
};

/// What a picture holds, after culling. It is kept between frames for its memory.
struct FramePlan {
    FramePlan(const Gl& gl, TextureCache& textures) : meshes(gl, textures) {}

    DrawList meshes;
    std::vector<std::pair<float, const GpuTerrain*>> terrain; ///< With its distance, nearest first.
    std::vector<LitGround> litGround;                         ///< Cells of that terrain, by first vertex.
    std::vector<Shadow> shadows;

    // Those that may shine on something in view, nearest first.
    std::vector<GpuLight> carriedLights; ///< Of objects indoors.
    std::vector<GpuLight> lamps;         ///< Of statics and objects outdoors, with intensities of 0 to 1.

    /// Triangles of the drawn cells' portals to the outdoors, counter-clockwise from within.
    std::vector<Vec3> doorways;

    std::vector<std::shared_ptr<const world::Model>> skyModels; ///< Held while their meshes are on the list.

    std::optional<QRect> outdoors; ///< The pixels where the landscape may show.
    bool cameraIndoors = false;
    bool cameraSealed = false; ///< Its cell is one that daylight does not reach.
    std::size_t cells = 0;
};

struct PlanInputs {
    const Scene& scene;
    const View& view;
    const Daylight& daylight;
    const world::Assets& assets;
    float smallestPixels = 1; ///< Outdoor statics that would be smaller are left out.
};

/// Replaces `plan`. Meshes that are not on the GPU are stored for it, and textures asked for. It calls no OpenGL.
void planFrame(FramePlan& plan, GpuWorld& world, const PlanInputs& inputs);

} // namespace ps::render
