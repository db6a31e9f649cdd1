#pragma once

#include "core/world/World.h"

#include <functional>

namespace ps::world {

/// An object's box, turned and scaled with it, in the space of a landblock.
class Extent {
public:
    Extent(const Box& local, const Frame& frame, float scale);

    /// Whether any of it lies beyond the portal's plane.
    bool crosses(const Portal& portal) const;

    bool meets(const Box& box) const;
    bool meets(const Portal& portal) const;
    bool meets(const EnvCell& cell) const;

private:
    /// How far it reaches in front of a plane; negative if it lies wholly behind.
    float reachBeyond(const Plane& plane) const;

    Frame m_frame;
    Vec3 m_centre;
    Vec3 m_half;
    Box m_bounds;
};

/// Whether an object at `position` is in a cell that is `wanted`, or pokes into one through portals and doorways.
/// `local` is its box before `scale`. The outdoors is asked about as no cell.
bool reaches(const World& world, const Position& position, const Box& local, float scale,
             const std::function<bool(CellId)>& wanted);

} // namespace ps::world
