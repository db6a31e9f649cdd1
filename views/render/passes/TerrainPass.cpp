#include "views/render/passes/TerrainPass.h"

#include "core/base/Format.h"

#include <algorithm>
#include <numeric>

namespace ps::render {

TerrainPass::TerrainPass(Gl& gl)
    : m_gl(gl),
      m_repeat(makeSampler(gl, Wrap::Repeat)),
      m_clamp(makeSampler(gl, Wrap::Clamp)),
      m_layout(gl, GlObject::Kind::VertexArray) {}

void TerrainPass::draw(const FramePlan& plan, const TerrainCache& terrain) {
    if (plan.terrain.empty()) {
        return;
    }
    bind(terrain);
    drawLit(plan, terrain);
    for (std::size_t layers = 0; layers <= mostTerrainLayers; ++layers) {
        m_firsts.clear();
        m_counts.clear();
        for (const auto& [distance, block] : plan.terrain) {
            const std::span<const int> counts = block->vertexCounts;
            if (counts[layers] > 0) {
                const auto simpler = counts.first(layers);
                addUnlit(std::accumulate(simpler.begin(), simpler.end(), static_cast<GLint>(block->vertices.first())),
                         counts[layers], plan.litGround);
            }
        }
        if (!m_counts.empty()) {
            useProgram(layers, false, terrain);
            m_gl.glMultiDrawArrays(GL_TRIANGLES, m_firsts.data(), m_counts.data(),
                                   static_cast<GLsizei>(m_counts.size()));
            m_gl.countDraw(std::accumulate(m_counts.begin(), m_counts.end(), 0) / 3, m_counts.size());
        }
    }
}

/// Adds a run of vertices to the next call, but for the cells that are `lit`.
void TerrainPass::addUnlit(GLint first, GLsizei count, std::span<const LitGround> lit) {
    const GLint end = first + count;
    for (auto gap = std::ranges::lower_bound(lit, first, {}, &LitGround::firstVertex); first < end;) {
        const GLint until = gap != lit.end() ? std::min((gap++)->firstVertex, end) : end;
        if (until > first) {
            m_firsts.push_back(first);
            m_counts.push_back(until - first);
        }
        first = until + GpuTerrain::verticesPerCell;
    }
}

/// Each cell's lamps are uniforms, which software OpenGL reads far faster than anything that may vary by pixel.
void TerrainPass::drawLit(const FramePlan& plan, const TerrainCache& terrain) {
    for (const LitGround& cell : plan.litGround) {
        const Program& program = useProgram(cell.layers, true, terrain);
        const GpuLight& first = plan.meshes.lights()[static_cast<std::size_t>(cell.lamps.first)];
        m_gl.glUniform1i(program.uniform("uLampCount"), cell.lamps.count);
        m_gl.glUniform4fv(program.uniform("uLamps"), 2 * cell.lamps.count, &first.position.x);
        m_gl.glDrawArrays(GL_TRIANGLES, cell.firstVertex, GpuTerrain::verticesPerCell);
        m_gl.countDraw(GpuTerrain::verticesPerCell / 3);
    }
}

void TerrainPass::bind(const TerrainCache& terrain) {
    constexpr std::size_t stride = sizeof(TerrainVertex);
    m_gl.glBindVertexArray(m_layout.name());
    m_gl.glBindBuffer(GL_ARRAY_BUFFER, terrain.vertices().name());
    m_gl.floatAttribute(0, 2, GL_UNSIGNED_SHORT, stride, offsetof(TerrainVertex, grid));
    m_gl.floatAttribute(1, 1, GL_FLOAT, stride, offsetof(TerrainVertex, height));
    m_gl.floatAttribute(2, 4, GL_BYTE, stride, offsetof(TerrainVertex, normalAndWater));
    for (GLuint i = 0; i < 3; ++i) {
        m_gl.integerAttribute(3 + i, 4, GL_UNSIGNED_BYTE, stride, offsetof(TerrainVertex, corner) + std::size_t{4} * i);
    }
    bindTexture(m_gl, TextureUnit::Images, GL_TEXTURE_2D_ARRAY, terrain.images(), m_repeat.name());
    bindTexture(m_gl, TextureUnit::Masks, GL_TEXTURE_2D_ARRAY, terrain.masks(), m_clamp.name());
    m_gl.glEnable(GL_CULL_FACE);
}

const Program& TerrainPass::useProgram(std::size_t layers, bool pools, const TerrainCache& terrain) {
    std::optional<Program>& program = m_programs[2 * layers + (pools ? 1 : 0)];
    if (!program) {
        program.emplace(
            m_gl, "terrain.vert", "terrain.frag",
            fmt::format("#define LAYERS {}\n#define MOST_LAMPS {}", layers, pools ? mostLampsOnOneThing : 0));
        m_gl.glUniform1fv(program->uniform("uTiling"), static_cast<GLsizei>(terrain.tilings().size()),
                          terrain.tilings().data());
    }
    program->use();
    return *program;
}

} // namespace ps::render
