#pragma once

#include "core/base/Lanes.h"

#include <span>

namespace ps::audit {

constexpr float clearOfPlane = 0.001F; // metres; nearer than this, two apertures are in one plane

/// The planes through four edges of one outline that touch another. Finding them is most of an audit's work, so it is
/// done for all four at once.
class Tangents {
public:
    static constexpr std::size_t count = 4;

    /// Through the edges that end at the corners of `outline` from `first` on, with all of `others` on their `side`.
    Tangents(std::span<const Vec3> outline, std::size_t first, std::span<const Vec3> others, float side);

    /// A bit for each plane that may cut something off the polygon, if what lies on its `side` is kept. Left out are
    /// the edges that have no such plane, and those where rounding would decide which way it points.
    unsigned cutting(std::span<const Vec3> corners, float side) const;

    Vec3 normal(int edge) const { return m_normal.at(edge); }
    Vec3 through(int edge) const { return m_from.at(edge); }

private:
    FourVectors m_from;
    FourVectors m_normal;
    unsigned m_found = 0; ///< A bit for each edge.
};

} // namespace ps::audit
