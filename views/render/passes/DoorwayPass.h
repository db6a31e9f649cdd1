#pragma once

#include "views/render/frame/FramePlan.h"
#include "views/render/gl/Program.h"

namespace ps::render {

/// Keeps the outdoors from covering interiors: the ground runs straight through a cellar, and a bough through a wall.
///
/// With the outdoors drawn, the stencil counts for each pixel how often the line of sight enters and leaves an
/// interior before it meets that surface. If it is still inside, the surface is not really there, and its depth is
/// wiped. The one rule covers looking in, looking out, and looking out of one building into another.
class DoorwayPass {
public:
    explicit DoorwayPass(Gl& gl);

    /// What the stencil must have been cleared to.
    static GLint startingCount(const FramePlan& plan) { return outdoorCount + (plan.cameraIndoors ? 1 : 0); }

    void draw(const FramePlan& plan);

private:
    static constexpr GLint outdoorCount = 128;

    void drawDoorways(const FramePlan& plan);

    Gl& m_gl;
    Program m_doorways;
    Program m_screen;
    GlObject m_layout;
    StreamBuffer m_vertices;
};

} // namespace ps::render
