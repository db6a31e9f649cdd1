#pragma once

#include "views/render/gl/Gl.h"

#include <QSize>

namespace ps::render {

/// The framebuffer that a picture is drawn in, with the depth, stencil and samples that the caller's may lack.
class RenderTarget {
public:
    explicit RenderTarget(Gl& gl);

    /// Also sets the viewport.
    void bind(QSize size, int samples);

    /// Stretches the picture over another framebuffer, and leaves that one bound.
    void copyTo(GLuint framebuffer, QSize size);

    std::size_t bytes() const;

private:
    void allocate();
    void blit(GLuint from, GLuint to, QSize toSize);

    Gl& m_gl;
    QSize m_size{0, 0};
    int m_samples = 0;
    GlObject m_framebuffer;
    GlObject m_colour;
    GlObject m_depthStencil;
    GlObject m_resolvedFramebuffer; ///< Samples cannot be resolved and stretched in one step.
    GlObject m_resolvedColour;
};

} // namespace ps::render
