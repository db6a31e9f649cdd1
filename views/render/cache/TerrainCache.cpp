#include "views/render/cache/TerrainCache.h"

#include "core/dat/records/Region.h"
#include "core/world/Assets.h"

#include <algorithm>

namespace ps::render {
namespace {

constexpr std::size_t mostTerrainImages = 64; // the length of uTiling, and all that a vertex can name of masks
constexpr int largestTerrainSide = 512;

float tilingOf(std::uint32_t stored) {
    return static_cast<float>(std::max(stored, 1U));
}

/// Each list is brought to the size of its largest.
std::vector<MipChain> decodeTerrainArt(const world::Assets* assets, const std::array<std::vector<DataId>, 2>& lists) {
    std::vector<MipChain> chains;
    for (const std::vector<DataId>& ids : lists) {
        int side = 0;
        for (const DataId id : ids) {
            side = std::max(side, squareSideFor(*assets->image({id}), largestTerrainSide));
        }
        for (const DataId id : ids) {
            chains.push_back(makeMipChain(*assets->image({id}), side));
        }
        chains.back().problems.clear(); // that one is a placeholder on purpose
    }
    return chains;
}

void placeTerrainVertex(TerrainVertex& vertex, const world::Terrain& terrain, int index, int column, int row) {
    const world::TerrainVertex& source = terrain.vertices[index];
    const int x = index / world::Terrain::verticesPerSide;
    const int y = index % world::Terrain::verticesPerSide;
    const Vec3 normal = source.normal * 127.0F;
    vertex.grid = {static_cast<std::uint16_t>(terrain.landblock.x() * world::Terrain::cellsPerSide + x),
                   static_cast<std::uint16_t>(terrain.landblock.y() * world::Terrain::cellsPerSide + y)};
    vertex.height = source.height;
    vertex.normalAndWater = {static_cast<std::int8_t>(normal.x), static_cast<std::int8_t>(normal.y),
                             static_cast<std::int8_t>(normal.z), static_cast<std::int8_t>(source.water() ? 127 : 0)};
    vertex.corner = static_cast<std::uint8_t>(y == row ? x - column : 3 - (x - column));
}

} // namespace

TerrainCache::TerrainCache(Gl& gl, const world::Assets& assets, ProblemLog& problems)
    : m_gl(gl), m_assets(assets), m_problems(problems), m_vertices(gl, sizeof(TerrainVertex), 1 << 17) {
    const dat::TerrainArt& art = assets.region().terrainArt;
    for (const dat::TerrainTexture& texture : art.textures) {
        if (imageIndex(texture.texture, texture.tiling) == m_tilings.size()) {
            m_imageIds.push_back(texture.texture);
            m_tilings.push_back(tilingOf(texture.tiling));
        }
    }
    for (const auto* masks : {&art.cornerMasks, &art.sideMasks, &art.roadMasks}) {
        for (const dat::TerrainMask& mask : *masks) {
            m_maskIds.push_back(mask.texture);
        }
    }
    for (auto* ids : {&m_imageIds, &m_maskIds}) {
        ids->resize(std::min(ids->size() + 1, mostTerrainImages));
        ids->back() = {};
    }
    m_tilings.resize(m_imageIds.size() - 1);
}

GpuTerrain TerrainCache::store(const world::Terrain& terrain) {
    if (!m_images && !m_worker.valid()) {
        m_worker = std::async(std::launch::async, decodeTerrainArt, &m_assets, std::array{m_imageIds, m_maskIds});
    }
    constexpr int side = world::Terrain::cellsPerSide;
    std::vector<TerrainVertex> vertices;
    vertices.reserve(GpuTerrain::verticesPerCell * terrain.cells.size());
    std::array<int, mostTerrainLayers + 1> counts{};
    decltype(GpuTerrain::starts) starts{};
    for (int layers = 0; layers < std::ssize(counts); ++layers) {
        for (int cell = 0; cell < side * side; ++cell) {
            const world::TerrainBlend& blend = terrain.cells[cell].blend;
            if (blend.overlayCount + blend.roadCount != layers) {
                continue;
            }
            starts[cell] = static_cast<std::uint16_t>(vertices.size());
            const TerrainVertex shared = blendOf(blend);
            for (const world::Terrain::Triangle& triangle : terrain.triangles(cell / side, cell % side)) {
                for (const int index : triangle) {
                    placeTerrainVertex(vertices.emplace_back(shared), terrain, index, cell / side, cell % side);
                }
            }
            counts[layers] += GpuTerrain::verticesPerCell;
        }
    }
    return {m_vertices.store(vertices.data(), vertices.size()), counts, starts};
}

void TerrainCache::uploadArt(RemainingBudget& budget) {
    if (hasArrived(m_worker, budget)) {
        m_decoded = m_worker.get();
        m_images.emplace(m_gl, m_decoded.front().shape, static_cast<int>(m_imageIds.size()));
        m_masks.emplace(m_gl, m_decoded.back().shape, static_cast<int>(m_maskIds.size()));
    }
    for (; m_uploaded < m_decoded.size(); ++m_uploaded) {
        const bool isMask = m_uploaded >= m_imageIds.size();
        const auto layer = static_cast<int>(m_uploaded - (isMask ? m_imageIds.size() : 0));
        if (!(isMask ? m_masks : m_images)->upload(layer, m_decoded[m_uploaded], m_progress, budget)) {
            return;
        }
        m_problems.add(m_decoded[m_uploaded].problems);
        m_decoded[m_uploaded] = {};
        m_progress = {};
    }
}

std::size_t TerrainCache::bytes() const {
    return m_vertices.bytes() + (m_images ? m_images->bytes() + m_masks->bytes() : 0);
}

TerrainVertex TerrainCache::blendOf(const world::TerrainBlend& blend) const {
    TerrainVertex vertex{.baseImage = imageIndex(blend.base.texture, blend.base.tiling)};
    for (int i = 0; i < blend.overlayCount + blend.roadCount; ++i) {
        const world::BlendLayer& layer = blend.layers[i];
        const auto mask = std::find(m_maskIds.begin(), m_maskIds.end() - 1, layer.mask) - m_maskIds.begin();
        vertex.layers[i] = {imageIndex(layer.terrain.texture, layer.terrain.tiling),
                            static_cast<std::uint8_t>(mask * 4 + layer.rotation % 4)};
    }
    return vertex;
}

std::uint8_t TerrainCache::imageIndex(DataId texture, std::uint32_t tiling) const {
    std::uint8_t index = 0;
    while (index < std::min(m_tilings.size(), mostTerrainImages) &&
           (m_imageIds[index] != texture || m_tilings[index] != tilingOf(tiling))) {
        ++index;
    }
    return index;
}

} // namespace ps::render
