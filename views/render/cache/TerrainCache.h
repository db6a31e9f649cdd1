#pragma once

#include "core/world/Terrain.h"
#include "views/render/cache/ProblemLog.h"
#include "views/render/cache/TextureArray.h"
#include "views/render/gl/Arena.h"

#include <optional>

namespace ps::world {
class Assets;
}

namespace ps::render {

constexpr std::size_t mostTerrainLayers = std::tuple_size_v<decltype(world::TerrainBlend::layers)>;

/// As terrain.vert reads it.
struct TerrainVertex {
    struct Layer {
        std::uint8_t image = 0;
        std::uint8_t maskAndTurns = 0; ///< Mask * 4 + quarter turns.
    };

    std::array<std::uint16_t, 2> grid{}; ///< Land cells from the world's corner.
    float height = 0;
    std::array<std::int8_t, 4> normalAndWater{};
    std::uint8_t corner = 0; ///< Of its cell: SW, SE, NE, NW.
    std::uint8_t baseImage = 0;
    std::array<Layer, mostTerrainLayers> layers{};
};

/// One landblock's ground, with its cells in order of how many layers they blend.
struct GpuTerrain {
    static constexpr int verticesPerCell = 6;

    Arena::Lease vertices;
    std::array<int, mostTerrainLayers + 1> vertexCounts{}; ///< By number of layers.
    std::array<std::uint16_t, 64> starts{};                ///< Each cell's first vertex, by cell number - 1.
};

/// The Region's ground textures and masks, which are loaded once, and the buffer that all terrain shares.
class TerrainCache {
public:
    TerrainCache(Gl& gl, const world::Assets& assets, ProblemLog& problems);

    /// The first one also starts the textures loading.
    GpuTerrain store(const world::Terrain& terrain);
    void send() { m_vertices.send(); }

    void uploadArt(RemainingBudget& budget);
    bool artReady() const { return m_uploaded == m_imageIds.size() + m_maskIds.size(); }
    bool artQueued() const { return (m_worker.valid() || m_images) && !artReady(); }

    GLuint images() const { return m_images->name(); }
    GLuint masks() const { return m_masks->name(); }
    std::span<const float> tilings() const { return m_tilings; } ///< By image, but for the last.
    const Arena& vertices() const { return m_vertices; }
    std::size_t bytes() const;

private:
    TerrainVertex blendOf(const world::TerrainBlend& blend) const;
    std::uint8_t imageIndex(DataId texture, std::uint32_t tiling) const;

    Gl& m_gl;
    const world::Assets& m_assets;
    ProblemLog& m_problems;
    Arena m_vertices;
    std::vector<DataId> m_imageIds; ///< The last of each list is none, for what the Region lacks.
    std::vector<DataId> m_maskIds;
    std::vector<float> m_tilings;
    std::future<std::vector<MipChain>> m_worker; ///< The images, then the masks.
    std::vector<MipChain> m_decoded;
    std::optional<TextureArray> m_images;
    std::optional<TextureArray> m_masks;
    std::size_t m_uploaded = 0;
    TextureArray::Progress m_progress;
};

} // namespace ps::render
