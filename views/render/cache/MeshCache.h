#pragma once

#include "core/world/Mesh.h"
#include "views/render/Colour.h"
#include "views/render/cache/TextureCache.h"
#include "views/render/gl/Arena.h"

#include <unordered_map>

namespace ps::render {

/// How a surface joins what is already drawn.
enum class Shading : std::uint8_t {
    Opaque,
    CutOut,
    Alpha,
    InverseAlpha,
    Additive,
    AdditiveAlpha,
    AdditiveInverseAlpha
};

constexpr bool isSolid(Shading shading) {
    return shading == Shading::Opaque || shading == Shading::CutOut;
}

constexpr bool isAdditive(Shading shading) {
    return shading >= Shading::Additive;
}

/// The triangles of one material, as they lie in the shared buffers.
struct GpuSurface {
    std::uint32_t firstIndex = 0;
    std::uint32_t indexCount = 0;
    std::int32_t baseVertex = 0;
    TexturePtr texture; ///< Null for a solid colour.
    Colour colour;
    float luminosity = 0;
    Shading shading = Shading::Opaque;
    bool alphaTest = false;
    bool fogged = true;
    Wrap wrap = Wrap::Repeat;
};

struct GpuMesh {
    std::weak_ptr<const world::Mesh> source; ///< Once it has gone, its address may be another's.
    Arena::Lease vertices;
    Arena::Lease indices;
    std::vector<GpuSurface> surfaces;
    mutable std::uint64_t lastWanted = 0; ///< The frame.

    std::size_t bytes() const {
        return vertices.count() * sizeof(world::MeshVertex) + indices.count() * sizeof(std::uint32_t);
    }
};

enum class MeshForm { AsStored, Tessellated };

/// Keeps the recently used meshes in one vertex buffer and one index buffer.
class MeshCache {
public:
    MeshCache(Gl& gl, TextureCache& textures, ProblemLog& problems, std::size_t limit);

    /// Stores it if need be, for the next send(). The result holds until the next trim() or sweep().
    const GpuMesh& find(const std::shared_ptr<const world::Mesh>& mesh, MeshForm form = MeshForm::AsStored);

    void send();

    /// For meshes that were drawn in that frame without being found anew.
    static void noteWanted(std::span<const GpuMesh* const> meshes, std::uint64_t frame);

    /// While one picture needs more than the limit, this is so only now and then.
    bool needsTrim() const { return usedBytes() > m_limit && (usedBytes() > m_trimmedTo || m_frame >= m_nextTrim); }

    /// Gets back under the limit, by freeing all that were last wanted before the frame that it gives.
    std::uint64_t trim();

    /// Frees the meshes whose source has gone.
    void sweep();
    void beginFrame() { ++m_frame; }
    std::uint64_t frame() const { return m_frame; }

    const Arena& vertices() const { return m_vertices; }
    const Arena& indices() const { return m_indices; }
    std::size_t count() const { return m_meshes[0].size() + m_meshes[1].size(); }
    std::size_t usedBytes() const { return m_vertices.usedBytes() + m_indices.usedBytes(); }

private:
    GpuMesh upload(const world::Mesh& mesh);

    TextureCache& m_textures;
    ProblemLog& m_problems;
    std::size_t m_limit;
    std::uint64_t m_frame = 1;
    std::size_t m_trimmedTo = 0;
    std::uint64_t m_nextTrim = 0;
    Arena m_vertices;
    Arena m_indices;
    std::array<std::unordered_map<const world::Mesh*, GpuMesh>, 2> m_meshes; ///< By MeshForm.
};

} // namespace ps::render
