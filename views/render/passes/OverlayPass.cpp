#include "views/render/passes/OverlayPass.h"

#include "core/base/Position.h"

namespace ps::render {

OverlayPass::OverlayPass(Gl& gl)
    : m_gl(gl),
      m_program(gl, "overlay.vert", "overlay.frag"),
      m_layout(gl, GlObject::Kind::VertexArray),
      m_buffer(gl, GL_ARRAY_BUFFER) {
    gl.glBindVertexArray(m_layout.name());
    m_buffer.bind();
    gl.floatAttribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    gl.floatAttribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, otherEnd));
    gl.floatAttribute(2, 1, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, halfWidth));
    gl.floatAttribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
    gl.glBindVertexArray(0);
}

void OverlayPass::draw(const Overlay& overlay, LandblockId origin, float penScale) {
    m_program.use();
    m_gl.glBindVertexArray(m_layout.name());
    m_gl.glDisable(GL_CULL_FACE);
    m_gl.glDepthMask(GL_FALSE);
    m_gl.glEnable(GL_BLEND);
    m_gl.setBlend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (const Pen::Depth depth : {Pen::Depth::Tested, Pen::Depth::Faded, Pen::Depth::OnTop}) {
        collect(overlay, depth, origin, penScale);
        if (m_vertices.empty()) {
            continue;
        }
        m_buffer.fill<Vertex>(m_vertices);
        if (depth == Pen::Depth::Faded) {
            submit(GL_GREATER, 0.3F);
        }
        submit(depth == Pen::Depth::OnTop ? GL_ALWAYS : GL_LEQUAL, 1);
    }
}

void OverlayPass::collect(const Overlay& overlay, Pen::Depth depth, LandblockId origin, float penScale) {
    m_vertices.clear();
    for (const auto& [pen, corners] : overlay.triangles()) {
        if (pen.depth == depth) {
            for (const Vec3& corner : corners) {
                m_vertices.push_back({.position = corner + landblockOffset(origin, pen.block), .colour = pen.colour});
            }
        }
    }
    for (const auto& [pen, ends] : overlay.lines()) {
        if (pen.depth == depth) {
            const Vec3 from = ends[0] + landblockOffset(origin, pen.block);
            const Vec3 to = ends[1] + landblockOffset(origin, pen.block);
            const float half = std::max(pen.width * penScale, 1.0F) / 2;
            const Vertex fromRight{from, to, -half, pen.colour};
            const Vertex toLeft{to, from, -half, pen.colour};
            m_vertices.insert(m_vertices.end(), {{from, to, half, pen.colour}, fromRight, toLeft});
            m_vertices.insert(m_vertices.end(), {{to, from, half, pen.colour}, toLeft, fromRight});
        }
    }
}

void OverlayPass::submit(GLenum depthTest, float opacity) {
    m_gl.glDepthFunc(depthTest);
    m_gl.glUniform1f(m_program.uniform("uOpacity"), opacity);
    m_gl.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(m_vertices.size()));
    m_gl.countDraw(m_vertices.size() / 3);
}

} // namespace ps::render
