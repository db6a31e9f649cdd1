#pragma once

#include "core/formats/map/Drawing.h"
#include "core/visibility/FloorPlan.h"

namespace ps::formats {

using visibility::PlanLine;

/// Metres that a body steps up or down. Walls are what stands higher.
constexpr float mapStepHeight = 0.7F;

/// A convex part of a cell's upward faces, in landblock space.
struct FloorPiece {
    Path outline; ///< Anticlockwise.
    Plane plane;
    CellId cell;
    bool walkable = true;
    std::vector<PlanLine> walls; ///< Those that touch it.

    float heightAt(const Vec2& point) const;
    Vec3 at(const Vec2& point) const { return {point, heightAt(point)}; }
    Box bounds() const;
    float area() const;
    Vec2 middle() const;
    std::optional<PlanLine> section(const Plane& cut) const;
};

/// Cut along the cell's walls, and without what lies behind them or inside a pier.
std::vector<FloorPiece> floorPiecesOf(const world::EnvCell& cell);

/// Where a plane cuts a convex polygon.
std::optional<PlanLine> sectionOf(std::span<const Vec3> corners, const Plane& cut);

/// How far along the ray from `start`, in lengths of `step`, it meets the line.
std::optional<float> rayMeets(const Vec2& start, const Vec2& step, const PlanLine& line);

} // namespace ps::formats
