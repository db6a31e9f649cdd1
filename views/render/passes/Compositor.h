#pragma once

#include "views/render/passes/DoorwayPass.h"
#include "views/render/passes/MeshPass.h"
#include "views/render/passes/OverlayPass.h"
#include "views/render/passes/ShadowPass.h"
#include "views/render/passes/TerrainPass.h"

namespace ps::render {

/// Runs the passes of one picture in their order, into a framebuffer with depth and stencil.
class Compositor {
public:
    explicit Compositor(Gl& gl);

    /// `penScale` is the picture's pixels to each of a pen's. Leaves OpenGL's state as QPainter expects it.
    void draw(const FramePlan& plan, const PlanInputs& inputs, GpuWorld& world, float penScale);

    /// Of GPU memory.
    std::size_t bytes() const { return m_shadows ? m_shadows->bytes() : 0; }

private:
    void begin(const FramePlan& plan, const PlanInputs& inputs);
    void drawOutdoors(const FramePlan& plan, const DrawOptions& options, const TerrainCache& terrain);
    void drawShadows(const FramePlan& plan, const View& view);
    void drawTunnel(const Scene& scene);
    void end();

    Gl& m_gl;
    StreamBuffer m_uniforms;
    MeshPass m_meshes;
    TerrainPass m_terrain;
    DoorwayPass m_doorways;
    OverlayPass m_overlay;
    std::optional<ShadowPass> m_shadows;
    std::optional<Program> m_tunnel;
    GlObject m_noVertices;
};

} // namespace ps::render
