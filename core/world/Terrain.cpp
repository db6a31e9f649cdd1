#include "core/world/Terrain.h"

#include <algorithm>
#include <cmath>

namespace ps::world {
namespace {

/// A point as its land cell sees it.
struct CellSpot {
    CellId cell;
    int column = 0;
    int row = 0;
    float east = 0; ///< Metres from the cell's south-west corner.
    float north = 0;

    CellSpot(LandblockId block, const Vec3& point)
        : cell(landCellAt(block, point)),
          column((cell.number() - 1) / Terrain::cellsPerSide),
          row((cell.number() - 1) % Terrain::cellsPerSide),
          east(point.x - static_cast<float>(column) * landCellSide),
          north(point.y - static_cast<float>(row) * landCellSide) {}
};

} // namespace

Vec3 Terrain::position(int vertexIndex) const {
    const int column = vertexIndex / verticesPerSide;
    const int row = vertexIndex % verticesPerSide;
    return {Vec2(column, row) * landCellSide, vertices[vertexIndex].height};
}

std::array<Terrain::Triangle, 2> Terrain::triangles(int column, int row) const {
    const int southWest = column * verticesPerSide + row;
    const int northWest = southWest + 1;
    const int southEast = southWest + verticesPerSide;
    const int northEast = southEast + 1;
    if (cell(column, row).split == Split::SouthWestToNorthEast) {
        return {{{southWest, southEast, northEast}, {southWest, northEast, northWest}}};
    }
    return {{{southWest, southEast, northWest}, {northEast, northWest, southEast}}};
}

Ground Terrain::groundAt(const Vec3& point) const {
    const CellSpot spot(landblock, point);
    const TerrainCell& land = cell(spot.column, spot.row);
    const float diagonal = land.split == Split::SouthWestToNorthEast ? spot.east : landCellSide - spot.east;
    const Plane& plane = land.planes[spot.north > diagonal ? 1 : 0];
    Ground ground{spot.cell, -plane.distanceTo({point.x, point.y, 0}) / plane.normal.z, plane};
    if (land.water == Water::Entirely) {
        ground.waterDepth = 0.9F;
    } else if (land.water == Water::Partly) {
        const auto nearest = [](float metres) { return metres >= landCellSide / 2 ? 1 : 0; };
        ground.waterDepth =
            vertex(spot.column + nearest(spot.east), spot.row + nearest(spot.north)).water() ? 0.45F : 0.1F;
    }
    return ground;
}

bool Terrain::onRoad(const Vec3& point) const {
    constexpr float halfWidth = 5;
    const CellSpot spot(landblock, point);
    const auto paved = [&](int east, int north) { return vertex(spot.column + east, spot.row + north).road != 0; };

    // Anticlockwise from the south-west. Side i runs from corner i to the next.
    const std::array corners{paved(0, 0), paved(1, 0), paved(1, 1), paved(0, 1)};
    const std::array toSide{spot.north, landCellSide - spot.east, landCellSide - spot.north, spot.east};
    const auto count = std::ranges::count(corners, true);
    for (std::size_t i = 0; i < 4; ++i) {
        const float toPrevious = toSide[(i + 3) % 4];
        const bool alongSide = corners[(i + 1) % 4] && toSide[i] < halfWidth;
        const bool alongDiagonal = count == 2 && corners[(i + 2) % 4] && std::abs(toSide[i] - toPrevious) < halfWidth;
        const bool atEnd = count == 1 && toSide[i] + toPrevious < halfWidth;
        if (corners[i] && (alongSide || alongDiagonal || atEnd)) {
            return true;
        }
    }
    return count == 4;
}

} // namespace ps::world
