#pragma once

#include "core/base/Geometry.h"

#include <optional>
#include <span>
#include <vector>

namespace ps::visibility {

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

/// One line that does pass.
struct SightLine {
    Vec3 from{0};     ///< In the first aperture.
    Vec3 to{0};       ///< In the last, amid what can be seen of it.
    float spread = 0; ///< Roughly the solid angle of that.
};

/// Geometry for lines through portals. It keeps its scratch memory, so use one for each thread.
class SightLines {
public:
    /// Moves each edge inward. Nothing may be left.
    Aperture inset(const Plane& plane, std::span<const Vec3> corners, float metres);

    /// Sets `narrowed` to the lines of `beam` that also pass `next`. False if there are certainly none.
    bool extend(const Beam& beam, const Aperture& next, Beam& narrowed);

    /// Points of the beam's source that are worth trying as the start of a line, the likeliest first.
    static std::vector<Vec3> starts(const Beam& beam);

    /// Exact: the line from that point through all of the later apertures, if there is one.
    std::optional<SightLine> lineFrom(const Vec3& start, std::span<const Aperture* const> later);

    /// Finds a line however narrow the slot, by halving `source` until a part has one or is shown to have none.
    /// All of `source` must lie in front of the later apertures, as that of a beam through them does.
    std::optional<SightLine> anyLineFrom(const Aperture& source, std::span<const Aperture* const> later);

private:
    bool mayHaveLine(const Aperture& source, std::span<const Aperture* const> later);
    bool keepInFront(std::vector<Vec3>& corners, const Vec3& normal, const Vec3& through);
    bool keepInShadow(std::vector<Vec3>& corners, const Aperture& first, const Aperture& second, float side);

    std::vector<Vec3> m_scratch;
    std::vector<Vec3> m_seen;
};

} // namespace ps::visibility
