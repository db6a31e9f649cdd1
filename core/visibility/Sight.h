#pragma once

#include "core/world/World.h"

namespace ps::visibility {

/// A camera. It looks along its frame's +Y with +Z up, and its cell is the root of the walk.
struct Eye {
    Position position;
    float verticalFov = 60; ///< Degrees.
    int width = 640;        ///< Pixels.
    int height = 480;

    /// Tangents of half the field of view, across and up.
    Vec2 halfExtent() const;

    /// The direction through a screen point, one unit deep.
    Vec3 directionThrough(const Vec2& screenPoint) const;

    bool operator==(const Eye&) const = default;
};

/// Screen points run from -1 to 1, rightward and upward.
struct ScreenRect {
    Vec2 min{1};
    Vec2 max{-1};

    bool empty() const { return min.x > max.x; }

    void extend(std::span<const Vec2> points) {
        for (const Vec2& point : points) {
            min = glm::min(min, point);
            max = glm::max(max, point);
        }
    }
};

struct DrawnCell {
    const world::EnvCell* cell = nullptr;
    ScreenRect scissor; ///< Around all its views.
};

/// Cells that are drawn together: those around the eye, or those seen through one building's doorways.
struct Interior {
    const world::LandblockSnapshot* block = nullptr;
    const world::Building* building = nullptr;  ///< Null for the eye's own.
    std::vector<DrawnCell> cells;               ///< Each once, fewest portals from the eye first.
    std::vector<std::uint32_t> statics;         ///< Each once: all that reach those cells, as indices into the block's.
    std::vector<const world::Portal*> doorways; ///< Each once: the building's doorways that are looked into.
    std::vector<const world::Portal*> exits;    ///< Each once: the portals through which the outdoors is seen.
    float distance = 0;                         ///< From the eye to the building's origin.
};

enum class Limit : std::uint8_t { None, Steps };

/// What one eye sees. Its pointers lead into `world`, which it keeps alive, so it can be copied and kept.
///
/// To draw it as the game does: if `outside`, draw the landscape; then for each of `buildings` push its doorways to
/// far depth and draw its cells; then the shells. If the eye is indoors, clear depth, write `home.exits` to depth,
/// and draw `home`.
struct Sight {
    world::World world;
    Eye eye;

    // EnvCells, by ascending id.
    std::vector<CellId> listed;    ///< The stored visible list of the eye's cell.
    std::vector<CellId> reachable; ///< What the walk finds when it ignores stored lists, the eye's cell included.
    std::vector<CellId> drawn;
    std::vector<CellId> unlisted; ///< In view, but missing from the stored list that governs it, lifted or not.

    bool outside = false;            ///< The landscape is in view.
    ScreenRect outsideRect;          ///< Around all that is seen of it.
    Interior home;                   ///< No cells if the eye is outdoors or its cell is not loaded.
    std::vector<Interior> buildings; ///< Farthest first.

    Limit limit = Limit::None; ///< If one was reached, far cells may be missing.

    bool isListed(CellId cell) const;
    bool isReachable(CellId cell) const;
    bool isDrawn(CellId cell) const;
};

} // namespace ps::visibility
