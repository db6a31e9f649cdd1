#pragma once

#include "views/render/frame/DrawList.h"
#include "views/render/gl/Program.h"
#include "views/render/passes/SurfaceMerger.h"

namespace ps::render {

/// Draws a DrawList, one stage at a time.
class MeshPass {
public:
    explicit MeshPass(Gl& gl);

    /// Sends the list to the GPU. Do it once the frame's meshes are all in the cache.
    void load(const DrawList& list, const MeshCache& meshes);
    void draw(const DrawList& list, Stage stage);

private:
    enum class Corners { FromAttributes, Merged };

    void pointAtInstances(std::size_t first);
    const Program& programFor(const DrawState& state, Corners corners);
    void apply(const DrawState& state);
    void drawIndirectly(const DrawCall& call);
    void drawDirectly(const DrawState& state, std::span<const DrawCommand> commands);
    void drawMerged(const DrawState& state);

    Gl& m_gl;
    std::array<std::optional<Program>, 18> m_programs; ///< Compiled when first needed.
    GlObject m_repeat;
    GlObject m_clamp;
    GlObject m_layout;
    StreamBuffer m_instances;
    StreamBuffer m_commands;
    StreamBuffer m_lights;
    GlObject m_lightTexture;
    std::optional<SurfaceMerger> m_merger; ///< Without indirect drawing.
};

} // namespace ps::render
