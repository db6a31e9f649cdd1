#include "views/render/passes/SurfaceMerger.h"

#include "views/render/gl/Program.h"

namespace ps::render {
namespace {

constexpr std::uint32_t cornersInPiece = 24;
constexpr std::size_t mostPiecesOfSurface = 64; // all its copies together
constexpr std::size_t texelBytes = 16;

static_assert(sizeof(world::MeshVertex) == 2 * texelBytes && sizeof(Instance) == 6 * texelBytes, "see mesh.vert");

} // namespace

SurfaceMerger::SurfaceMerger(Gl& gl)
    : m_gl(gl),
      m_layout(gl, GlObject::Kind::VertexArray),
      m_vertices(gl, GlObject::Kind::Texture),
      m_indices(gl, GlObject::Kind::Texture),
      m_instances(gl, GlObject::Kind::Texture),
      m_buffer(gl, GL_ARRAY_BUFFER) {
    gl.glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &m_mostTexels);
    gl.glBindVertexArray(m_layout.name());
    m_buffer.bind();
    gl.integerAttribute(0, 4, GL_INT, sizeof(Piece), 0);
    gl.glVertexAttribDivisor(0, 1);
    gl.glBindVertexArray(0);
}

void SurfaceMerger::load(const DrawList& list, const MeshCache& meshes, const StreamBuffer& instances) {
    const std::size_t texels =
        std::max({meshes.vertices().bytes() / texelBytes, meshes.indices().bytes() / sizeof(std::uint32_t),
                  list.instances().size_bytes() / texelBytes});
    m_reachesAll = std::cmp_less_equal(texels, m_mostTexels) && !list.instances().empty();
    if (!m_reachesAll) {
        return;
    }
    const auto show = [this](TextureUnit unit, const GlObject& texture, GLenum format, GLuint buffer) {
        bindTexture(m_gl, unit, GL_TEXTURE_BUFFER, texture.name());
        m_gl.glTexBuffer(GL_TEXTURE_BUFFER, format, buffer);
    };
    show(TextureUnit::Vertices, m_vertices, GL_RGBA32F, meshes.vertices().name());
    show(TextureUnit::Indices, m_indices, GL_R32I, meshes.indices().name());
    show(TextureUnit::Instances, m_instances, GL_RGBA32I, instances.name());
}

bool SurfaceMerger::accepts(const DrawCommand& command) const {
    const std::size_t pieces = (command.indexCount + cornersInPiece - 1) / cornersInPiece;
    return m_reachesAll && pieces * command.instanceCount <= mostPiecesOfSurface;
}

void SurfaceMerger::add(const DrawCommand& command) {
    for (std::uint32_t copy = 0; copy < command.instanceCount; ++copy) {
        for (std::uint32_t done = 0; done < command.indexCount; done += cornersInPiece) {
            m_pieces.push_back({command.firstIndex + done, std::min(command.indexCount - done, cornersInPiece),
                                command.baseVertex, command.firstInstance + copy});
        }
    }
    ++m_surfaces;
    m_triangles += std::size_t{command.indexCount} / 3 * command.instanceCount;
}

void SurfaceMerger::draw() {
    m_gl.glBindVertexArray(m_layout.name());
    m_buffer.fill(std::span<const Piece>(m_pieces));
    m_gl.glDrawArraysInstanced(GL_TRIANGLES, 0, cornersInPiece, static_cast<GLsizei>(m_pieces.size()));
    m_gl.countDraw(std::exchange(m_triangles, 0), std::exchange(m_surfaces, 0));
    m_pieces.clear();
}

} // namespace ps::render
