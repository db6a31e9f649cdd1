#pragma once

#include "core/base/Position.h"

#include <array>
#include <span>

namespace ps::world {

/// A terrain type's picture.
struct TerrainTexture {
    static constexpr std::uint8_t roadType = 32;

    DataId texture;           ///< A SurfaceTexture; none if the Region has no such type.
    std::uint16_t tiling = 1; ///< Repeats across one land cell.
    std::uint8_t type = 0;
};

/// A texture laid over part of a land cell, with weight 1 - mask.
struct BlendLayer {
    TerrainTexture terrain;
    DataId mask;               ///< A SurfaceTexture.
    std::uint8_t corners = 0;  ///< Those it covers: 1 SW, 2 SE, 4 NE, 8 NW.
    std::uint8_t rotation = 0; ///< Quarter turns of the mask, anticlockwise from above.
};

/// The textures of one land cell: the base, then the overlays, then the roads.
struct TerrainBlend {
    TerrainTexture base;
    std::array<BlendLayer, 5> layers{};
    std::uint8_t overlayCount = 0; ///< Up to 3.
    std::uint8_t roadCount = 0;    ///< Up to 2.

    std::span<const BlendLayer> overlays() const { return {layers.data(), overlayCount}; }
    std::span<const BlendLayer> roads() const { return {layers.data() + overlayCount, roadCount}; }
};

struct TerrainVertex {
    float height = 0;
    Vec3 normal{0, 0, 1}; ///< Smoothed, for lighting, and equal on both sides of a landblock's edge.
    std::uint8_t type = 0;
    std::uint8_t road = 0;
    std::uint8_t scenery = 0;

    bool water() const { return type >= 16 && type <= 20; }
};

enum class Split : std::uint8_t { SouthWestToNorthEast, NorthWestToSouthEast };
enum class Water : std::uint8_t { None, Partly, Entirely };

struct TerrainCell {
    Split split = Split::SouthWestToNorthEast;
    Water water = Water::None;
    std::array<Plane, 2> planes; ///< Of Terrain::triangles(), in landblock space.
    TerrainBlend blend;
};

/// The terrain at one point.
struct Ground {
    CellId cell;
    float z = 0;
    Plane plane;          ///< Of the triangle there.
    float waterDepth = 0; ///< How far a body sinks below it.
};

/// One landblock's 9 by 9 vertices and 8 by 8 cells. Columns count eastward and rows northward.
struct Terrain {
    static constexpr int cellsPerSide = CellId::landCellsPerSide;
    static constexpr int verticesPerSide = cellsPerSide + 1;

    /// Indices into `vertices`, counter-clockwise from above.
    using Triangle = std::array<int, 3>;

    LandblockId landblock;
    std::array<TerrainVertex, std::size_t{verticesPerSide} * verticesPerSide> vertices; ///< 9 * column + row.
    std::array<TerrainCell, std::size_t{cellsPerSide} * cellsPerSide> cells;            ///< By cell number - 1.
    Water water = Water::None; ///< A block that is entirely water cannot be entered.
    Box bounds;

    const TerrainVertex& vertex(int column, int row) const { return vertices[column * verticesPerSide + row]; }
    const TerrainCell& cell(int column, int row) const { return cells[column * cellsPerSide + row]; }
    Vec3 position(int vertexIndex) const;

    /// The southern triangle of a cell, then the northern.
    std::array<Triangle, 2> triangles(int column, int row) const;

    /// Ignores the point's height. Beyond the block's edge it extends the nearest cell.
    Ground groundAt(const Vec3& point) const;

    /// Within 5 m of a road's centre line.
    bool onRoad(const Vec3& point) const;
};

} // namespace ps::world
