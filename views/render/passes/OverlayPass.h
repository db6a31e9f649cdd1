#pragma once

#include "views/render/Overlay.h"
#include "views/render/gl/Program.h"

namespace ps::render {

/// Draws an Overlay. Lines are made of triangles, because the core profile has no wide ones.
class OverlayPass {
public:
    explicit OverlayPass(Gl& gl);

    /// `penScale` is the picture's pixels to each of a pen's.
    void draw(const Overlay& overlay, LandblockId origin, float penScale);

private:
    struct Vertex {
        Vec3 position{0};
        Vec3 otherEnd{0};
        float halfWidth = 0; ///< Its sign says which edge of the line.
        Colour colour;
    };

    void collect(const Overlay& overlay, Pen::Depth depth, LandblockId origin, float penScale);
    void submit(GLenum depthTest, float opacity);

    Gl& m_gl;
    Program m_program;
    GlObject m_layout;
    StreamBuffer m_buffer;
    std::vector<Vertex> m_vertices;
};

} // namespace ps::render
