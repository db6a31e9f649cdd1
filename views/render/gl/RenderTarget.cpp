#include "views/render/gl/RenderTarget.h"

#include "core/base/Error.h"

namespace ps::render {

RenderTarget::RenderTarget(Gl& gl)
    : m_gl(gl),
      m_framebuffer(gl, GlObject::Kind::Framebuffer),
      m_colour(gl, GlObject::Kind::Renderbuffer),
      m_depthStencil(gl, GlObject::Kind::Renderbuffer),
      m_resolvedFramebuffer(gl, GlObject::Kind::Framebuffer),
      m_resolvedColour(gl, GlObject::Kind::Renderbuffer) {}

void RenderTarget::bind(QSize size, int samples) {
    if (size != m_size || samples != m_samples) {
        m_size = size;
        m_samples = samples;
        allocate();
    }
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.name());
    m_gl.glViewport(0, 0, size.width(), size.height());
}

void RenderTarget::copyTo(GLuint framebuffer, QSize size) {
    if (m_samples > 0) {
        blit(m_framebuffer.name(), m_resolvedFramebuffer.name(), m_size);
    }
    blit(m_samples > 0 ? m_resolvedFramebuffer.name() : m_framebuffer.name(), framebuffer, size);
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    m_gl.glViewport(0, 0, size.width(), size.height());
}

std::size_t RenderTarget::bytes() const {
    const std::size_t planes = m_samples > 0 ? 2 * m_samples + 1 : 2;
    return planes * 4 * m_size.width() * m_size.height();
}

void RenderTarget::allocate() {
    const auto attach = [this](const GlObject& buffer, GLenum format, GLenum attachment, int samples) {
        m_gl.glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        m_gl.glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, m_size.width(), m_size.height());
        m_gl.glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    if (m_samples > 0) {
        m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_resolvedFramebuffer.name());
        attach(m_resolvedColour, GL_RGBA8, GL_COLOR_ATTACHMENT0, 0);
    }
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.name());
    attach(m_colour, GL_RGBA8, GL_COLOR_ATTACHMENT0, m_samples);
    attach(m_depthStencil, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT, m_samples);
    if (m_gl.glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        const QSize refused = std::exchange(m_size, QSize(0, 0));
        throw Error("{} cannot draw a picture of {}x{} pixels", m_gl.deviceName, refused.width(), refused.height());
    }
}

void RenderTarget::blit(GLuint from, GLuint to, QSize toSize) {
    m_gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    m_gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    m_gl.glBlitFramebuffer(0, 0, m_size.width(), m_size.height(), 0, 0, toSize.width(), toSize.height(),
                           GL_COLOR_BUFFER_BIT, toSize == m_size ? GL_NEAREST : GL_LINEAR);
}

} // namespace ps::render
