#pragma once

#include "views/render/frame/DrawList.h"
#include "views/render/gl/Program.h"

namespace ps::render {

/// Draws a DrawList, one stage at a time.
class MeshPass {
public:
    explicit MeshPass(Gl& gl);

    /// Sends the list to the GPU. Do it once the frame's meshes are all in the cache.
    void load(const DrawList& list, const MeshCache& meshes);
    void draw(const DrawList& list, Stage stage);

private:
    void pointAtInstances(std::size_t first);
    const Program& programFor(const DrawState& state);
    void apply(const DrawState& state);
    void submit(const DrawList& list, const DrawCall& call);

    Gl& m_gl;
    std::array<std::optional<Program>, 9> m_programs; ///< Compiled when first needed.
    GlObject m_repeat;
    GlObject m_clamp;
    GlObject m_layout;
    StreamBuffer m_instances;
    StreamBuffer m_commands;
    StreamBuffer m_lights;
    GlObject m_lightTexture;
};

} // namespace ps::render
