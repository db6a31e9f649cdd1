#pragma once

#include "core/audit/sight/Tangents.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace ps::audit {

/// A convex opening that lines of sight pass from its positive side, from which it runs counter-clockwise.
struct Aperture {
    Plane plane;
    std::vector<Vec3> corners;

    Vec3 centre() const;
};

/// The lines that pass through a sequence of apertures, held as the parts of the first and the last that they use.
/// It may include lines that do not exist, but leaves none out.
struct Beam {
    Aperture source;
    Aperture pass;
    bool single = true; ///< There is only one aperture so far.
};

/// An opaque triangle, counter-clockwise from the positive side. From behind it is not drawn, and so hides nothing.
struct Wall {
    Plane plane;
    std::array<Vec3, 3> corners;
};

/// One line that does pass.
struct SightLine {
    static constexpr float stepBack = 2; ///< Metres before `from`, where a viewer would stand.

    Vec3 from{0};    ///< In the first aperture.
    Vec3 to{0};      ///< In the last, amid what can be seen of it.
    float width = 0; ///< Roughly the narrower extent of that, across the line.

    /// 1 for a view that is half a metre or one degree wide, whichever is less.
    float clarity() const;
    bool isSliver() const { return clarity() < 1; }
};

/// Geometry for lines through portals. It keeps its scratch memory, so use one for each thread.
class SightLines {
public:
    /// Cuts `corners` down to what lies `inset` metres or more inside the outline, seen along the plane's normal.
    /// False if nothing is left.
    bool keepWithin(std::vector<Vec3>& corners, const Plane& plane, std::span<const Vec3> outline, float inset);

    /// Sets `narrowed` to the lines of `beam` that also pass `next`. False if there are certainly none.
    bool extend(const Beam& beam, const Aperture& next, Beam& narrowed);

    /// Points of the beam's source that are worth trying as the start of a line, the likeliest first.
    static std::vector<Vec3> starts(const Beam& beam);

    /// Exact: the line from that point through all of the later apertures and past the walls, if there is one.
    std::optional<SightLine> lineFrom(const Vec3& start, std::span<const Aperture* const> later,
                                      std::span<const Wall> walls = {});

    /// Finds a line however narrow the slot, by halving `source` until a part has one or is shown to have none.
    /// All of `source` must lie in front of the later apertures, as that of a beam through them does.
    /// It gives up once walls have stopped the lines from many points spread over the source.
    std::optional<SightLine> anyLineFrom(const Aperture& source, std::span<const Aperture* const> later,
                                         std::span<const Wall> walls = {});

    /// How many parts the last call of anyLineFrom() tried.
    int partsTried() const { return m_partsTried; }

private:
    using Polygons = std::vector<std::vector<Vec3>>;

    /// The planes that bound the lines through two outlines.
    struct Shadow {
        std::vector<Vec3> first;
        std::vector<Vec3> second;
        std::vector<Tangents> bounds;
    };

    /// Sets `m_seen` to the part of the last aperture that shows through the others.
    bool lookFrom(const Vec3& start, std::span<const Aperture* const> later);

    /// The line to the widest part of `m_seen` that no wall hides.
    std::optional<SightLine> linePast(const Vec3& start, std::span<const Wall> walls);
    void cutOutShadow(Polygons& pieces, const Vec3& start, const Wall& wall);
    bool mayHaveLine(const Aperture& source, std::span<const Aperture* const> later);
    bool keepInFront(std::vector<Vec3>& corners, const Vec3& normal, const Vec3& through);
    bool keepInShadow(std::vector<Vec3>& corners, const Aperture& first, const Aperture& second, float side);

    std::array<Shadow, 2>
        m_shadows; ///< The last forward and backward: a beam is tried against several portals in turn.
    std::vector<Vec3> m_scratch;
    std::vector<Vec3> m_seen;
    int m_partsTried = 0;
};

} // namespace ps::audit
