#pragma once

#include "views/render/frame/FramePlan.h"
#include "views/render/gl/Program.h"

namespace ps::render {

/// Darkens what has been drawn under each figure, in one call.
///
/// It finds the ground in a copy of the picture's depth, so a shadow lies on any slope or stair and no floor is ever
/// searched for. The figures must be drawn afterwards, or their feet would count as ground.
class ShadowPass {
public:
    explicit ShadowPass(Gl& gl);

    void draw(std::span<const Shadow> shadows, const View& view);
    std::size_t bytes() const { return std::size_t{4} * m_size.width() * m_size.height(); }

private:
    void copyDepth(QSize size, const QRect& part);

    Gl& m_gl;
    Program m_program;
    GlObject m_layout;
    StreamBuffer m_instances;
    GlObject m_framebuffer;
    GlObject m_depth;
    QSize m_size{0, 0};
};

} // namespace ps::render
