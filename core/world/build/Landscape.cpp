#include "core/dat/records/Region.h"
#include "core/world/assets/Records.h"
#include "core/world/build/Stages.h"

namespace ps::world {
namespace {

Split splitOf(LandblockId block, int column, int row) {
    const auto x = static_cast<std::uint32_t>(block.x() * Terrain::cellsPerSide + column);
    const auto y = static_cast<std::uint32_t>(block.y() * Terrain::cellsPerSide + row);
    const std::uint32_t hash = y * (214614067 * x + 1813693831) - 1109124029 * x - 1369149221;
    return hashFraction(hash) >= 0.5 ? Split::SouthWestToNorthEast : Split::NorthWestToSouthEast;
}

Water waterAmong(std::span<const TerrainVertex> vertices) {
    const auto wet = std::ranges::count_if(vertices, &TerrainVertex::water);
    return wet == 0 ? Water::None : wet == std::ssize(vertices) ? Water::Entirely : Water::Partly;
}

/// From the heights on either side of each vertex, which at the block's edges are its neighbours'.
void smoothNormals(Terrain& terrain, const Assets& assets) {
    constexpr int last = Terrain::cellsPerSide;
    const auto neighbour = [&](int east, int north) {
        Problems theirs;
        const auto id = terrain.landblock.neighbour(east, north);
        return id ? readRecord<dat::LandBlock>(assets.data(), id->terrainRecord(), theirs) : std::nullopt;
    };
    const std::array beside{neighbour(-1, 0), neighbour(1, 0), neighbour(0, -1), neighbour(0, 1)};
    const auto heightAt = [&](int column, int row) {
        const int ownColumn = std::clamp(column, 0, last);
        const int ownRow = std::clamp(row, 0, last);
        const auto& other = beside[column != ownColumn ? (column < 0 ? 0 : 1) : (row < 0 ? 2 : 3)];
        if ((column == ownColumn && row == ownRow) || !other) {
            return terrain.vertex(ownColumn, ownRow).height;
        }
        const auto index = dat::LandBlock::index(column - (column - ownColumn) * last, row - (row - ownRow) * last);
        return assets.region().land.heights[other->heights[index]];
    };
    for (int column = 0; column <= last; ++column) {
        for (int row = 0; row <= last; ++row) {
            terrain.vertices[dat::LandBlock::index(column, row)].normal =
                glm::normalize(Vec3(heightAt(column - 1, row) - heightAt(column + 1, row),
                                    heightAt(column, row - 1) - heightAt(column, row + 1), 2 * landCellSide));
        }
    }
}

void fillTerrainCell(Terrain& terrain, int column, int row, const dat::TerrainArt& art) {
    const std::array corners{terrain.vertex(column, row), terrain.vertex(column + 1, row),
                             terrain.vertex(column + 1, row + 1), terrain.vertex(column, row + 1)};
    TerrainCell& cell = terrain.cells[column * Terrain::cellsPerSide + row];
    cell.split = splitOf(terrain.landblock, column, row);
    cell.water = waterAmong(corners);
    cell.blend = blendFor(art, corners);
    std::ranges::transform(terrain.triangles(column, row), cell.planes.begin(), [&](const Terrain::Triangle& triangle) {
        const Vec3 first = terrain.position(triangle[0]);
        const Vec3 normal =
            glm::normalize(glm::cross(terrain.position(triangle[1]) - first, terrain.position(triangle[2]) - first));
        return Plane{normal, -glm::dot(normal, first)};
    });
}

} // namespace

Terrain buildTerrain(const Assets& assets, LandblockId id, const dat::LandBlock& record) {
    Terrain terrain{.landblock = id};
    for (int i = 0; i < std::ssize(terrain.vertices); ++i) {
        const dat::TerrainPoint point = record.terrain[i];
        terrain.vertices[i] = {.height = assets.region().land.heights[record.heights[i]],
                               .type = static_cast<std::uint8_t>(point.type()),
                               .road = static_cast<std::uint8_t>(point.road()),
                               .scenery = static_cast<std::uint8_t>(point.scenery())};
        terrain.bounds.extend(terrain.position(i));
    }
    terrain.water = waterAmong(terrain.vertices);
    smoothNormals(terrain, assets);
    for (int column = 0; column < Terrain::cellsPerSide; ++column) {
        for (int row = 0; row < Terrain::cellsPerSide; ++row) {
            fillTerrainCell(terrain, column, row, assets.region().terrainArt);
        }
    }
    return terrain;
}

bool isSealedDungeon(LandblockId id, const dat::LandBlock* terrain, const dat::LandBlockInfo& info) {
    const bool northWestIslands = id.x() < 0x08 && id.y() > 0xF8;
    const bool flat = terrain == nullptr || std::ranges::max(terrain->heights) == 0;
    return flat && !northWestIslands && info.cellCount != 0 && info.buildings.empty();
}

} // namespace ps::world
