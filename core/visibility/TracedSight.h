#pragma once

#include "core/visibility/Sight.h"

namespace ps::visibility {

enum class Verdict : std::uint8_t {
    Passed,
    FacesAway,
    ClippedAway,
    NotListed, ///< It is in view, but the stored visible list lacks the cell behind it: a hole.
    NeighbourMissing,
    NeighbourNotLoaded,
    NoPolygon,
};

/// "passed", "faces away", "clipped away", "not in the stored list", and so on.
std::string toString(Verdict verdict);

/// One portal, tried against one view of its cell. A cell that is seen by several routes has steps for each.
struct Step {
    static constexpr std::int32_t none = -1;

    const world::Portal* portal = nullptr;
    CellId from;             ///< The EnvCell, or for a building's doorway its land cell.
    std::uint16_t index = 0; ///< Among the cell's portals or the building's doorways.
    std::uint16_t depth = 0; ///< How many steps lead to it.
    std::int32_t parent = none;
    std::uint32_t firstChild = 0; ///< Children lie side by side in `steps`.
    std::uint32_t childCount = 0;
    std::uint32_t firstPoint = 0; ///< See Sight::outline().
    std::uint32_t pointCount = 0;
    float area = 0; ///< Pixels left after clipping.
    Verdict verdict = Verdict::Passed;
    bool beyondList = false; ///< It lies behind a NotListed step, and is walked only to find what is reachable.

    CellId to() const { return portal->to; }
    bool isDoorway() const { return from.isOutdoor(); }

    /// Whether the view goes on through it when the stored list is ignored.
    bool open() const { return verdict == Verdict::Passed || verdict == Verdict::NotListed; }
    bool drawn() const { return verdict == Verdict::Passed && !beyondList; }
};

/// What one eye sees, and by which routes.
struct TracedSight : Sight {
    std::vector<Step> steps;     ///< A parent comes before its children.
    std::uint32_t rootSteps = 0; ///< The first so many have no parent.
    std::vector<Vec2> points;

    /// What is left of a step's portal on the screen: convex and counter-clockwise.
    std::span<const Vec2> outline(const Step& step) const { return {points.data() + step.firstPoint, step.pointCount}; }
    std::span<const Step> children(const Step& step) const { return {steps.data() + step.firstChild, step.childCount}; }
};

} // namespace ps::visibility
