#include "views/render/passes/MeshPass.h"

namespace ps::render {

MeshPass::MeshPass(Gl& gl)
    : m_gl(gl),
      m_repeat(makeSampler(gl, Wrap::Repeat)),
      m_clamp(makeSampler(gl, Wrap::Clamp)),
      m_layout(gl, GlObject::Kind::VertexArray),
      m_instances(gl, GL_ARRAY_BUFFER),
      m_commands(gl, GL_DRAW_INDIRECT_BUFFER),
      m_lights(gl, GL_TEXTURE_BUFFER),
      m_lightTexture(gl, GlObject::Kind::Texture) {
    if (gl.multiDrawIndirect == nullptr) {
        m_merger.emplace(gl);
    }
}

void MeshPass::load(const DrawList& list, const MeshCache& meshes) {
    using Vertex = world::MeshVertex;
    m_gl.glBindVertexArray(m_layout.name());
    m_gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, meshes.indices().name());
    m_gl.glBindBuffer(GL_ARRAY_BUFFER, meshes.vertices().name());
    m_gl.floatAttribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    m_gl.floatAttribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
    m_gl.floatAttribute(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));

    m_instances.fill(list.instances());
    pointAtInstances(0);
    for (GLuint location = 3; location <= 10; ++location) {
        m_gl.glVertexAttribDivisor(location, 1);
    }
    if (m_merger) {
        m_merger->load(list, meshes, m_instances);
    } else {
        m_commands.fill(list.commands());
    }
    const GpuLight none;
    m_lights.fill(list.lights().empty() ? std::span(&none, 1) : list.lights());
    bindTexture(m_gl, TextureUnit::Lights, GL_TEXTURE_BUFFER, m_lightTexture.name());
    m_gl.glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, m_lights.name());
}

void MeshPass::draw(const DrawList& list, Stage stage) {
    m_gl.glBindVertexArray(m_layout.name());
    m_instances.bind();
    m_gl.glEnable(GL_CULL_FACE);
    for (const DrawCall& call : list.calls()) {
        if (call.state.stage != stage) {
            continue;
        }
        apply(call.state);
        if (m_merger) {
            drawDirectly(call.state, list.commands().subspan(call.firstCommand, call.commandCount));
        } else {
            drawIndirectly(call);
        }
    }
    m_gl.glDepthMask(GL_TRUE);
    m_gl.glDisable(GL_BLEND);
}

void MeshPass::pointAtInstances(std::size_t first) {
    constexpr std::size_t stride = sizeof(Instance);
    const std::size_t start = first * stride;
    m_gl.floatAttribute(3, 4, GL_FLOAT, stride, start + offsetof(Instance, originAndLayer));
    m_gl.floatAttribute(4, 4, GL_FLOAT, stride, start + offsetof(Instance, orientation));
    m_gl.floatAttribute(5, 4, GL_FLOAT, stride, start + offsetof(Instance, scaleAndOpacity));
    m_gl.floatAttribute(6, 4, GL_UNSIGNED_BYTE, stride, start + offsetof(Instance, colour));
    m_gl.floatAttribute(7, 4, GL_UNSIGNED_BYTE, stride, start + offsetof(Instance, tint));
    m_gl.floatAttribute(8, 4, GL_FLOAT, stride, start + offsetof(Instance, uvShift));
    m_gl.integerAttribute(9, 4, GL_INT, stride, start + offsetof(Instance, lights));
    m_gl.floatAttribute(10, 2, GL_FLOAT, stride, start + offsetof(Instance, sunlit));
}

/// A shader that can discard loses the early depth test, and in software every branch costs as if it were taken.
const Program& MeshPass::programFor(const DrawState& state, Corners corners) {
    constexpr std::array fragmentKinds{"", "#define CUT_OUT", "#define CUT_OUT\n#define BLENDED"};
    constexpr std::array lightKinds{"", "#define INDOORS\n", "#define POOLS\n"};
    const auto light = static_cast<std::size_t>(state.lamplight);
    const auto kind = static_cast<std::size_t>(std::min(state.shading, Shading::Alpha));
    const bool merged = corners == Corners::Merged;
    std::optional<Program>& program = m_programs[2 * (lightKinds.size() * kind + light) + (merged ? 1 : 0)];
    if (!program) {
        program.emplace(m_gl, "mesh.vert", "mesh.frag",
                        std::string(merged ? "#define MERGED\n" : "") + lightKinds[light] + fragmentKinds[kind]);
    }
    return *program;
}

void MeshPass::apply(const DrawState& state) {
    bindTexture(m_gl, TextureUnit::Images, GL_TEXTURE_2D_ARRAY, state.array,
                (state.wrap == Wrap::Repeat ? m_repeat : m_clamp).name());
    m_gl.glDepthMask(state.writesDepth ? GL_TRUE : GL_FALSE);
    m_gl.setEnabled(GL_BLEND, !isSolid(state.shading));
    switch (state.shading) {
    case Shading::InverseAlpha: m_gl.setBlend(GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA); break;
    case Shading::Additive: m_gl.setBlend(GL_ONE, GL_ONE); break;
    case Shading::AdditiveAlpha: m_gl.setBlend(GL_SRC_ALPHA, GL_ONE); break;
    case Shading::AdditiveInverseAlpha: m_gl.setBlend(GL_ONE_MINUS_SRC_ALPHA, GL_ONE); break;
    default: m_gl.setBlend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA); break;
    }
}

void MeshPass::drawIndirectly(const DrawCall& call) {
    programFor(call.state, Corners::FromAttributes).use();
    m_gl.multiDrawIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, bufferOffset(call.firstCommand * sizeof(DrawCommand)),
                           static_cast<GLsizei>(call.commandCount), 0);
    m_gl.countDraw(call.triangles, call.commandCount);
}

void MeshPass::drawDirectly(const DrawState& state, std::span<const DrawCommand> commands) {
    for (const DrawCommand& command : commands) {
        if (commands.size() > 1 && m_merger->accepts(command)) {
            m_merger->add(command);
            continue;
        }
        if (!isSolid(state.shading) || !state.writesDepth) { // their order shows
            drawMerged(state);
        }
        programFor(state, Corners::FromAttributes).use();
        pointAtInstances(command.firstInstance);
        m_gl.glDrawElementsInstancedBaseVertex(GL_TRIANGLES, static_cast<GLsizei>(command.indexCount), GL_UNSIGNED_INT,
                                               bufferOffset(command.firstIndex * sizeof(std::uint32_t)),
                                               static_cast<GLsizei>(command.instanceCount), command.baseVertex);
        m_gl.countDraw(std::size_t{command.indexCount} / 3 * command.instanceCount);
    }
    drawMerged(state);
}

void MeshPass::drawMerged(const DrawState& state) {
    if (!m_merger->empty()) {
        programFor(state, Corners::Merged).use();
        m_merger->draw();
        m_gl.glBindVertexArray(m_layout.name());
        m_instances.bind();
    }
}

} // namespace ps::render
