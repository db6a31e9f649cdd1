#include "core/visibility/Joining.h"

namespace ps::visibility {
namespace {

/// What rounding leaves between corners that were cut apart: a 300th of a pixel on a screen 640 wide.
constexpr float rounding = 1e-5F;

bool coincide(const Vec2& one, const Vec2& other) {
    const Vec2 gap = one - other;
    return glm::dot(gap, gap) <= rounding * rounding;
}

/// An index that may have run once past the end.
const Vec2& cornerOf(std::span<const Vec2> outline, std::size_t index) {
    return outline[index < outline.size() ? index : index - outline.size()];
}

/// Adds the corner at which two outlines meet, unless it lies on a straight edge. False if it is a dent.
bool addMeeting(const Vec2& before, const Vec2& corner, const Vec2& after, std::vector<Vec2>& joined) {
    const Vec2 in = corner - before;
    const Vec2 out = after - corner;
    const Vec2 chord = after - before;
    const float turn = in.x * out.y - in.y * out.x;
    if (turn * turn <= rounding * rounding * glm::dot(chord, chord) && glm::dot(in, out) > 0) {
        return true;
    }
    joined.push_back(corner);
    return turn > 0;
}

/// Adds an outline from the end of its edge `shared` until just before that edge's start.
bool addSide(const Vec2& before, std::span<const Vec2> outline, std::size_t shared, std::vector<Vec2>& joined) {
    if (!addMeeting(before, cornerOf(outline, shared + 1), cornerOf(outline, shared + 2), joined)) {
        return false;
    }
    for (std::size_t corner = 2; corner < outline.size(); ++corner) {
        joined.push_back(cornerOf(outline, shared + corner));
    }
    return true;
}

} // namespace

bool joinOutlines(std::span<const Vec2> one, std::span<const Vec2> other, std::vector<Vec2>& joined) {
    for (std::size_t edge = 0; edge < one.size(); ++edge) {
        const Vec2& end = cornerOf(one, edge + 1);
        for (std::size_t twin = 0; twin < other.size(); ++twin) {
            if (coincide(end, other[twin]) && coincide(one[edge], cornerOf(other, twin + 1))) {
                joined.clear();
                return addSide(cornerOf(other, twin + other.size() - 1), one, edge, joined) &&
                       addSide(cornerOf(one, edge + one.size() - 1), other, twin, joined) && joined.size() >= 3;
            }
        }
    }
    return false;
}

} // namespace ps::visibility
