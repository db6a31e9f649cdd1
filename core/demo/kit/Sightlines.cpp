#include "core/demo/kit/Sightlines.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace ps::demo {
namespace {

/// A passage as seen from above by someone going through it.
struct PortalEnds {
    Vec2 left;
    Vec2 right;
};

/// Nothing for a hatch or a leaning portal, which hides nothing on a plan.
std::optional<PortalEnds> endsOf(const Outline& outline) {
    const Vec3 normal = planeOf(outline).normal;
    if (std::abs(normal.z) > 0.001F) {
        return std::nullopt;
    }
    const auto [left, right] =
        std::ranges::minmax(outline, {}, [&](const Vec3& point) { return normal.x * point.y - normal.y * point.x; });
    return PortalEnds{Vec2(left), Vec2(right)};
}

/// The line on the plan that lies `offset + slope * ahead` to the right of the first passage's left post.
struct Sightline {
    double offset;
    double slope;
};

/// The lines that pass a row of passages form a convex polygon in offset and slope.
using Sightlines = std::vector<Sightline>;

class SightSearch {
public:
    SightSearch(const std::vector<std::vector<Passage>>& passages, std::set<std::size_t>& seen)
        : m_passages(passages), m_seen(seen) {}

    void lookFrom(std::size_t cell) {
        constexpr double steepest = 1000;
        m_path.push_back(cell);
        for (const Passage& passage : m_passages[cell]) {
            if (onPath(passage.leadsTo)) {
                continue;
            }
            m_seen.insert(passage.leadsTo);
            if (const auto posts = endsOf(passage.outline)) {
                const double width = glm::distance(posts->left, posts->right);
                m_origin = posts->left;
                m_rightward = glm::normalize(posts->right - posts->left);
                follow(passage.leadsTo, {{0, -steepest}, {width, -steepest}, {width, steepest}, {0, steepest}});
            } else {
                lookFrom(passage.leadsTo);
            }
        }
        m_path.pop_back();
    }

private:
    bool onPath(std::size_t cell) const { return std::ranges::find(m_path, cell) != m_path.end(); }

    void follow(std::size_t cell, const Sightlines& lines) {
        m_seen.insert(cell);
        m_path.push_back(cell);
        for (const Passage& passage : m_passages[cell]) {
            if (onPath(passage.leadsTo)) {
                continue;
            }
            const auto posts = endsOf(passage.outline);
            const Sightlines through = posts ? passing(passing(lines, posts->left, 1), posts->right, -1) : lines;
            if (through.size() >= 3) {
                follow(passage.leadsTo, through);
            }
        }
        m_path.pop_back();
    }

    /// The lines that pass to the right of a post (`side` 1) or to its left (-1).
    Sightlines passing(const Sightlines& lines, const Vec2& post, double side) const {
        constexpr double grazing = 0.0005;
        const Vec2 fromOrigin = post - m_origin;
        const double across = glm::dot(fromOrigin, m_rightward);
        const double ahead = m_rightward.x * fromOrigin.y - m_rightward.y * fromOrigin.x;
        const auto clearance = [&](const Sightline& l) {
            return side * (l.offset + l.slope * ahead - across) - grazing;
        };
        Sightlines kept;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const Sightline& a = lines[i];
            const Sightline& b = lines[(i + 1) % lines.size()];
            const double from = clearance(a);
            const double to = clearance(b);
            if (from > 0) {
                kept.push_back(a);
            }
            if ((from > 0) != (to > 0)) {
                const double t = from / (from - to);
                kept.push_back({std::lerp(a.offset, b.offset, t), std::lerp(a.slope, b.slope, t)});
            }
        }
        return kept;
    }

    const std::vector<std::vector<Passage>>& m_passages;
    std::set<std::size_t>& m_seen;
    std::vector<std::size_t> m_path;
    Vec2 m_origin{0};
    Vec2 m_rightward{0};
};

} // namespace

std::set<std::size_t> cellsInSight(const std::vector<std::vector<Passage>>& passages, std::size_t cell) {
    std::set<std::size_t> seen;
    SightSearch(passages, seen).lookFrom(cell);
    for (const Passage& first : passages[cell]) {
        for (const Passage& second : passages[first.leadsTo]) {
            seen.insert(second.leadsTo);
        }
    }
    seen.erase(cell);
    return seen;
}

} // namespace ps::demo
