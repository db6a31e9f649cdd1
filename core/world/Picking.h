#pragma once

#include "core/world/World.h"

#include <functional>

namespace ps::world {

struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 1, 0}; ///< Of unit length.
    float length = std::numeric_limits<float>::max();
};

struct Hit {
    enum class Kind { Terrain, Cell, Static, Building };

    Kind kind = Kind::Terrain;
    CellId cell;             ///< The cell that was hit, or the one that owns the static or building.
    std::uint32_t index = 0; ///< Into the statics or buildings of that cell's landblock.
    DataId surface;          ///< None for terrain.
    float distance = 0;
    Vec3 point{0}; ///< Measured from that cell's landblock.
};

/// What is on show, so that only that can be picked.
struct PickFilter {
    bool outdoors = true;
    std::function<bool(CellId)> showsCell; ///< Unset shows every EnvCell.
};

/// The nearest drawn front face along a ray measured from `block`. Terrain does not hide a cellar from a ray that
/// is inside an EnvCell where it crosses the ground.
std::optional<Hit> pick(const World& world, LandblockId block, const Ray& ray, const PickFilter& filter = {});

/// How far along the ray a mesh, or a model at rest, is hit.
std::optional<float> hitDistance(const Ray& ray, const Mesh& mesh, const Frame& frame);
std::optional<float> hitDistance(const Ray& ray, const Model& model, const Frame& frame, float scale = 1);

/// The height of the highest upward-facing solid surface at most `depth` under a point: of the cells that lie there,
/// of their statics, and with `outdoors` of the terrain, buildings and outdoor statics.
std::optional<float> floorUnder(const LandblockSnapshot& block, const Vec3& point, float depth, bool outdoors);

} // namespace ps::world
