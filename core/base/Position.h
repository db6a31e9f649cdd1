#pragma once

#include "core/base/Geometry.h"
#include "core/base/Ids.h"

namespace ps {

constexpr float landblockSide = 192;
constexpr float landCellSide = 24;

/// A cell, and a frame measured from the south-west corner of that cell's landblock.
///
/// The cell alone says which landblock this is. Indoors the frame may be negative or a kilometre from the block.
struct Position {
    CellId cell;
    Frame frame;

    LandblockId landblock() const { return cell.landblock(); }

    /// The origin as measured from another landblock's corner.
    Vec3 originIn(LandblockId block) const;

    bool operator==(const Position&) const = default;
};

/// Where the corner of `to` lies, as measured from the corner of `from`.
inline Vec3 landblockOffset(LandblockId from, LandblockId to) {
    return Vec3(to.x() - from.x(), to.y() - from.y(), 0) * landblockSide;
}

inline Vec3 Position::originIn(LandblockId block) const {
    return frame.origin + landblockOffset(block, landblock());
}

/// The land cell of `block` under a point, or the nearest one. Only for points known to be outdoors.
CellId landCellAt(LandblockId block, const Vec3& point);

/// The game's /loc text: "0x8C0401AD [12.3 -30.4 0.005] 1 0 0 0", with W first.
std::string toString(const Position& position);

} // namespace ps
