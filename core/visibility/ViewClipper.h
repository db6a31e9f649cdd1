#pragma once

#include "core/base/Lanes.h"
#include "core/visibility/Sight.h"

namespace ps::visibility {

/// Narrows a convex piece of the screen to what a portal covers of it.
///
/// Each of the portal's edges spans a plane with the eye, which is a line on the screen, and the view is cut along
/// those lines. So there is no near plane to lose a doorway behind, and no error builds up. Only a portal that lies
/// wholly in the view is projected.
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
        std::uint32_t first = 0; ///< In m_edges, as is the next.
        std::uint32_t count = 0;
        std::int32_t quad = -1; ///< In m_quads, if it has four corners and all are on the screen.
        bool shut = false;      ///< The eye is in its plane, and beside it.
    };

    /// From whichever side the eye is on. An eye in the opening keeps its whole view.
    Opening openingOf(const world::Portal& portal);

    /// It is not copied, and must hold until the next start().
    void start(std::span<const Vec2> view) { m_view = view; }

    /// False if nothing is left.
    bool narrowTo(const Opening& opening);

    std::span<const Vec2> view() const { return m_view; }

    /// In pixels; zero for a sliver that only rounding has made.
    float area() const;

private:
    /// Counter-clockwise on the screen.
    struct Quad {
        Lanes x{};
        Lanes y{};
    };

    std::int32_t keepIfOnScreen(const FourVectors& corners, bool fromFront);
    bool holds(const Quad& quad) const;
    std::vector<Vec2>& roomFor(std::size_t corners);
    bool cutAlong(const Vec3& line);
    bool cutAcrossQuad(const Vec3& line, Vec2* cut) const;
    bool standsIn(const world::Portal& portal) const;
    FourVectors homogeneous(const FourVectors& points) const;

    Eye m_eye;
    Vec3 m_origin{0};
    std::array<Vec3, 3> m_axes{};     ///< They give a direction's screen X, Y and divisor.
    Vec2 m_halfSize{1};               ///< Pixels.
    std::vector<FourVectors> m_edges; ///< Of all openings, as lines on the screen. Spare ones cut nothing off.
    std::vector<Quad> m_quads;
    std::span<const Vec2> m_view;
    std::array<std::vector<Vec2>, 2> m_cuts; ///< Room for views, used in turn.
    std::size_t m_lastCut = 0;
};

} // namespace ps::visibility
