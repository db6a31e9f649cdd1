#pragma once

#include "views/render/frame/FramePlan.h"
#include "views/render/gl/Program.h"

namespace ps::render {

/// Draws all the ground in one call for each number of blended layers, and one for each land cell in lamplight.
class TerrainPass {
public:
    explicit TerrainPass(Gl& gl);

    void draw(const FramePlan& plan, const TerrainCache& terrain);

private:
    void bind(const TerrainCache& terrain);
    void addUnlit(GLint first, GLsizei count, std::span<const LitGround> lit);
    void drawLit(const FramePlan& plan, const TerrainCache& terrain);
    const Program& useProgram(std::size_t layers, bool pools, const TerrainCache& terrain);

    Gl& m_gl;
    std::array<std::optional<Program>, 2 * (mostTerrainLayers + 1)> m_programs; ///< Compiled when first needed.
    GlObject m_repeat;
    GlObject m_clamp;
    GlObject m_layout;
    std::vector<GLint> m_firsts;
    std::vector<GLsizei> m_counts;
};

} // namespace ps::render
