#pragma once

#include "views/render/frame/DrawList.h"

namespace ps::render {

/// Draws many small surfaces in one call where there is no indirect drawing.
///
/// They are cut into pieces of a few triangles, and each piece is one instance of a draw without vertices. The shader,
/// compiled with MERGED, looks its corners up in the buffers. That shades a shared corner once for each triangle, so a
/// large surface is better off with a call of its own.
class SurfaceMerger {
public:
    explicit SurfaceMerger(Gl& gl);

    /// Shows the frame's buffers to the shader.
    void load(const DrawList& list, const MeshCache& meshes, const StreamBuffer& instances);

    bool accepts(const DrawCommand& command) const;
    void add(const DrawCommand& command);
    bool empty() const { return m_pieces.empty(); }

    /// All that were added since the last time, in their order. Leaves its own vertex array bound.
    void draw();

private:
    /// As mesh.vert reads it.
    struct Piece {
        std::uint32_t firstIndex = 0;
        std::uint32_t indexCount = 0;
        std::int32_t baseVertex = 0;
        std::uint32_t instance = 0;
    };

    Gl& m_gl;
    GlObject m_layout;
    GlObject m_vertices;
    GlObject m_indices;
    GlObject m_instances;
    StreamBuffer m_buffer;
    GLint m_mostTexels = 0;
    bool m_reachesAll = false; ///< No buffer is too long to be read as a texture.
    std::vector<Piece> m_pieces;
    std::size_t m_surfaces = 0;
    std::size_t m_triangles = 0;
};

} // namespace ps::render
