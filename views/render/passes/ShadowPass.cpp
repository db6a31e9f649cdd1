#include "views/render/passes/ShadowPass.h"

#include "core/base/Format.h"

namespace ps::render {
namespace {

/// The pixels in which any of them can show. In software, copying the others' depth would cost more than the shadows.
QRect pixelsOfShadows(std::span<const Shadow> shadows, const View& view) {
    const std::array<float, 16> matrix = view.projection();
    visibility::ScreenRect all;
    for (const Shadow& shadow : shadows) {
        const Box bounds = shadow.bounds();
        const Vec3 fromEye = bounds.centre() - view.eye();
        Vec3 centre(0); // right, up and ahead
        Vec3 half(0);
        for (int axis = 0; axis < 3; ++axis) {
            const auto column = std::span(matrix).subspan(4 * static_cast<std::size_t>(axis));
            const Vec3 perMetre(column[0], column[1], column[3]);
            centre += perMetre * fromEye[axis];
            half += glm::abs(perMetre) * (bounds.size()[axis] / 2);
        }
        const float nearest = std::max(centre.z - half.z, Projection::nearDistance);
        const float furthest = std::max(centre.z + half.z, nearest);
        const Vec2 low(centre - half);
        const Vec2 high(centre + half);
        all.min = glm::min(all.min, glm::min(low / nearest, low / furthest));
        all.max = glm::max(all.max, glm::max(high / nearest, high / furthest));
    }
    return view.through(all).scissor();
}

} // namespace

ShadowPass::ShadowPass(Gl& gl)
    : m_gl(gl),
      m_program(gl, "shadow.vert", "shadow.frag",
                fmt::format("const float rise = {:f};\nconst float drop = {:f};", Shadow::rise, Shadow::drop)),
      m_layout(gl, GlObject::Kind::VertexArray),
      m_instances(gl, GL_ARRAY_BUFFER),
      m_framebuffer(gl, GlObject::Kind::Framebuffer),
      m_depth(gl, GlObject::Kind::Texture) {}

void ShadowPass::draw(std::span<const Shadow> shadows, const View& view) {
    constexpr GLsizei boxStrip = 14;
    const QRect pixels = pixelsOfShadows(shadows, view);
    if (pixels.isEmpty()) {
        return;
    }
    copyDepth(view.pixels(), pixels);

    m_program.use();
    m_gl.glBindVertexArray(m_layout.name());
    m_instances.fill(shadows);
    m_gl.floatAttribute(0, 4, GL_FLOAT, sizeof(Shadow), offsetof(Shadow, foot));
    m_gl.floatAttribute(1, 4, GL_FLOAT, sizeof(Shadow), offsetof(Shadow, forward));
    m_gl.glVertexAttribDivisor(0, 1);
    m_gl.glVertexAttribDivisor(1, 1);

    m_gl.glDisable(GL_DEPTH_TEST);
    m_gl.glEnable(GL_CULL_FACE);
    m_gl.glEnable(GL_BLEND);
    m_gl.setBlend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    m_gl.glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, boxStrip, static_cast<GLsizei>(shadows.size()));
    m_gl.countDraw((boxStrip - 2) * shadows.size());
    m_gl.glDisable(GL_BLEND);
    m_gl.glEnable(GL_DEPTH_TEST);
    bindTexture(m_gl, TextureUnit::Depth, GL_TEXTURE_2D, 0);
}

/// Leaves the copy bound. With its stencil it is a plain copy of memory.
void ShadowPass::copyDepth(QSize size, const QRect& part) {
    GLint picture = 0;
    m_gl.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &picture);
    m_gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_framebuffer.name());
    bindTexture(m_gl, TextureUnit::Depth, GL_TEXTURE_2D, m_depth.name());
    if (size != m_size) {
        m_size = size;
        m_gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, size.width(), size.height(), 0, GL_DEPTH_STENCIL,
                          GL_UNSIGNED_INT_24_8, nullptr);
        m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        m_gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        m_gl.glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, m_depth.name(), 0);
        m_gl.glDrawBuffer(GL_NONE);
    }
    const int right = part.x() + part.width();
    const int top = part.y() + part.height();
    m_gl.glBlitFramebuffer(part.x(), part.y(), right, top, part.x(), part.y(), right, top,
                           GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
    m_gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(picture));
}

} // namespace ps::render
