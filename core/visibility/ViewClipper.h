#pragma once

#include "core/visibility/Sight.h"

namespace ps::visibility {

/// Narrows a convex piece of the screen to what a portal covers of it.
///
/// The portal is never projected. Each of its edges spans a plane with the eye, which is a line on the screen, and
/// the view is cut along those lines. So there is no near plane to lose a doorway behind, and no error builds up.
class ViewClipper {
public:
    /// An eye this near a portal's plane, in metres, is in it.
    static constexpr float inPlane = 0.0002F;

    void aim(const Eye& eye);

    /// Portals are measured from `block` until the next call.
    void measureFrom(LandblockId block) { m_origin = m_eye.position.originIn(block); }
    const Vec3& origin() const { return m_origin; }

    /// A portal as the eye sees it, which holds until the next aim(). One that many routes lead to is worked out once.
    struct Opening {
        std::uint32_t firstEdge = 0;
        std::uint32_t edgeCount = 0;
        bool shut = false; ///< The eye is in its plane, and beside it.
    };

    /// From whichever side the eye is on. An eye in the opening keeps its whole view.
    Opening openingOf(const world::Portal& portal);

    void start(std::span<const Vec2> view) { m_view.assign(view.begin(), view.end()); }

    /// False if nothing is left.
    bool narrowTo(const Opening& opening);

    std::span<const Vec2> view() const { return m_view; }

    /// In pixels; zero for a sliver that only rounding has made.
    float area() const;

private:
    bool standsIn(const world::Portal& portal) const;
    Vec3 homogeneous(const Vec3& point) const;

    Eye m_eye;
    Vec3 m_origin{0};
    std::array<Vec3, 3> m_axes{}; ///< They give a direction's screen X, Y and divisor.
    std::vector<Vec3> m_edges;    ///< Of all openings, as lines on the screen.
    std::vector<Vec2> m_view;
    std::vector<Vec2> m_scratch;
};

} // namespace ps::visibility
