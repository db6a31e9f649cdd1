#pragma once

#include "core/visibility/TracedSight.h"

namespace ps::visibility {

/// Why a part of the picture shows nothing, or only a placeholder.
enum class VoidCause : std::uint8_t {
    Unlisted,
    SideFlag,
    TargetMissing,
    PolygonMissing,
    EnvironmentMissing,
    SurfaceMissing,
    Crack,
    ShellGap,
    OutdoorsNotDrawn,

    // These are no fault of the data's.
    EyeOutside,
    NotLoaded,
    TooFar,
};

/// "wrong side flag".
std::string toString(VoidCause cause);

struct Void {
    VoidCause cause = VoidCause::ShellGap;
    CellId cell; ///< The one that should be seen there, or else the one at fault. May be none.
    std::string sentence;
    const world::Portal* portal = nullptr; ///< Where it opens, if at a portal. It leads into the sight's world.
    LandblockId block;                     ///< Of that portal.
    float distance = 0;                    ///< Metres from the eye at which it begins.

    bool isFault() const { return cause < VoidCause::EyeOutside; }
};

/// The void at a screen point. Nothing where the world or the sky is drawn. The landscape ends at `farDistance`.
std::optional<Void> voidAt(const TracedSight& sight, const Vec2& screenPoint, float farDistance);

/// The faults that leave voids, each once and by cause; or the one reason why the eye sees nothing as it should. Those
/// at portals are all found. A gap in a shell is sought on a grid, so one under a twentieth of the view may be missed.
std::vector<Void> voidsInView(const TracedSight& sight);

/// Whether the side flag turns the portal away from its own cell. It must have a polygon.
bool facesOutward(const world::EnvCell& cell, const world::Portal& portal);

} // namespace ps::visibility
