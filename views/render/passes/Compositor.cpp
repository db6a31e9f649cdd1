#include "views/render/passes/Compositor.h"

#include "views/render/passes/FrameUniforms.h"

namespace ps::render {

Compositor::Compositor(Gl& gl)
    : m_gl(gl),
      m_uniforms(gl, GL_UNIFORM_BUFFER),
      m_meshes(gl),
      m_terrain(gl),
      m_doorways(gl),
      m_overlay(gl),
      m_noVertices(gl, GlObject::Kind::VertexArray) {}

void Compositor::draw(const FramePlan& plan, const PlanInputs& inputs, GpuWorld& world, float penScale) {
    const Scene& scene = inputs.scene;
    begin(plan, inputs);
    if (scene.tunnel < 1) {
        m_meshes.load(plan.meshes, world.meshes());
        if (plan.outdoors) {
            drawOutdoors(plan, scene.options, world.terrain());
        }
        m_gl.setEnabled(GL_CLIP_DISTANCE0, scene.options.cutAway.has_value());
        m_meshes.draw(plan.meshes, Stage::Indoors);
        m_gl.glDisable(GL_CLIP_DISTANCE0);
        drawShadows(plan, inputs.view);
        m_gl.setEnabled(GL_CLIP_DISTANCE0, scene.options.cutAway.has_value());
        m_meshes.draw(plan.meshes, Stage::Figures);
        m_meshes.draw(plan.meshes, Stage::Blended);
        m_gl.glDisable(GL_CLIP_DISTANCE0);
        m_overlay.draw(scene.overlay, inputs.view.origin(), penScale);
    }
    if (scene.tunnel > 0) {
        drawTunnel(scene);
    }
    end();
}

void Compositor::begin(const FramePlan& plan, const PlanInputs& inputs) {
    const FrameUniforms uniforms = frameUniforms(inputs, plan);
    m_uniforms.fill(std::span(&uniforms, 1));
    m_gl.glBindBufferBase(GL_UNIFORM_BUFFER, 0, m_uniforms.name());

    for (const GLenum capability : {GL_BLEND, GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_DITHER}) {
        m_gl.glDisable(capability);
    }
    m_gl.glEnable(GL_DEPTH_TEST);
    m_gl.glDepthFunc(GL_LEQUAL);
    m_gl.glDepthMask(GL_TRUE);
    m_gl.glStencilMask(0xFF);
    m_gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    const Vec3 background = plan.outdoors ? inputs.daylight.fogColour : Vec3(0);
    m_gl.glClearColor(background.r, background.g, background.b, 1);
    m_gl.glClearDepth(1);
    m_gl.glClearStencil(DoorwayPass::startingCount(plan));
    m_gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

/// Near things first and the sky last, so that few pixels are shaded twice.
void Compositor::drawOutdoors(const FramePlan& plan, const DrawOptions& options, const TerrainCache& terrain) {
    m_gl.glEnable(GL_SCISSOR_TEST);
    m_gl.glScissor(plan.outdoors->x(), plan.outdoors->y(), plan.outdoors->width(), plan.outdoors->height());
    m_gl.setEnabled(GL_CLIP_DISTANCE0, options.cutAway.has_value());
    m_meshes.draw(plan.meshes, Stage::Outdoors);
    m_terrain.draw(plan, terrain);
    m_gl.glDisable(GL_CLIP_DISTANCE0);
    m_meshes.draw(plan.meshes, Stage::Sky);
    if (options.xray) {
        m_gl.glClear(GL_DEPTH_BUFFER_BIT);
    } else {
        m_doorways.draw(plan);
    }
    m_gl.glDisable(GL_SCISSOR_TEST);
}

void Compositor::drawShadows(const FramePlan& plan, const View& view) {
    if (plan.shadows.empty()) {
        return;
    }
    if (!m_shadows) {
        m_shadows.emplace(m_gl);
    }
    m_shadows->draw(plan.shadows, view);
}

void Compositor::drawTunnel(const Scene& scene) {
    constexpr double period = 1000; // every motion in the shader repeats within it, and floats stay precise
    if (!m_tunnel) {
        m_tunnel.emplace(m_gl, "screen.vert", "tunnel.frag");
    }
    m_tunnel->use();
    m_gl.glUniform1f(m_tunnel->uniform("uSeconds"), static_cast<float>(std::fmod(scene.seconds, period)));
    m_gl.glUniform1f(m_tunnel->uniform("uCover"), scene.tunnel);
    m_gl.glDisable(GL_DEPTH_TEST);
    m_gl.glEnable(GL_BLEND);
    m_gl.setBlend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    m_gl.glBindVertexArray(m_noVertices.name());
    m_gl.drawScreen();
}

void Compositor::end() {
    m_gl.glDepthFunc(GL_LESS);
    m_gl.glDepthMask(GL_TRUE);
    m_gl.glClearStencil(0);
    for (const GLenum capability : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST}) {
        m_gl.glDisable(capability);
    }
    for (const TextureUnit unit : {TextureUnit::Masks, TextureUnit::Images}) {
        bindTexture(m_gl, unit, GL_TEXTURE_2D_ARRAY, 0);
    }
    m_gl.glBindVertexArray(0);
    m_gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
    m_gl.glUseProgram(0);
}

} // namespace ps::render
