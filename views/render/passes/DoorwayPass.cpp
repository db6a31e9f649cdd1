#include "views/render/passes/DoorwayPass.h"

namespace ps::render {

DoorwayPass::DoorwayPass(Gl& gl)
    : m_gl(gl),
      m_doorways(gl, "doorway.vert", "nothing.frag"),
      m_screen(gl, "screen.vert", "nothing.frag"),
      m_layout(gl, GlObject::Kind::VertexArray),
      m_vertices(gl, GL_ARRAY_BUFFER) {}

void DoorwayPass::draw(const FramePlan& plan) {
    if (plan.doorways.empty() && !plan.cameraIndoors) {
        return;
    }
    m_gl.glBindVertexArray(m_layout.name());
    m_gl.glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    m_gl.glDisable(GL_CULL_FACE);
    m_gl.glEnable(GL_STENCIL_TEST);
    m_gl.glEnable(GL_DEPTH_CLAMP); // a doorway between the eye and the near plane counts too

    if (!plan.doorways.empty()) {
        m_vertices.fill<Vec3>(plan.doorways);
        m_gl.floatAttribute(0, 3, GL_FLOAT, sizeof(Vec3), 0);
        m_gl.glDepthMask(GL_FALSE);
        m_gl.glStencilFunc(GL_ALWAYS, 0, 0xFF);
        m_gl.glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_KEEP, GL_DECR_WRAP);
        m_gl.glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_INCR_WRAP);
        drawDoorways(plan);
    }

    m_gl.glDepthMask(GL_TRUE);
    m_gl.glDepthFunc(GL_ALWAYS);
    m_gl.glDepthRange(1, 1);
    m_gl.glStencilFunc(GL_LESS, outdoorCount, 0xFF);
    m_gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    if (plan.cameraIndoors) {
        m_screen.use();
        m_gl.drawScreen();
    } else {
        drawDoorways(plan);
    }

    m_gl.glDepthRange(0, 1);
    m_gl.glDepthFunc(GL_LEQUAL);
    m_gl.glDisable(GL_DEPTH_CLAMP);
    m_gl.glDisable(GL_STENCIL_TEST);
    m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void DoorwayPass::drawDoorways(const FramePlan& plan) {
    m_doorways.use();
    m_gl.glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(plan.doorways.size()));
    m_gl.countDraw(plan.doorways.size() / 3);
}

} // namespace ps::render
