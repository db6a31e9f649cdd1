#include "core/formats/map/Survey.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ps::formats {
namespace {

using EdgeKind = FloorEdge::Kind;

constexpr float rimProbe = 0.06F; // metres beyond a rim at which we look
constexpr float rimSampling = 0.4F;

/// Numbers in sets that can be joined.
class JoinedSets {
public:
    explicit JoinedSets(std::size_t count) : m_parents(count) {
        std::iota(m_parents.begin(), m_parents.end(), std::size_t{0});
    }

    void join(std::size_t a, std::size_t b) { m_parents[root(a)] = root(b); }

    std::map<std::size_t, std::vector<std::size_t>> sets() {
        std::map<std::size_t, std::vector<std::size_t>> members;
        for (std::size_t i = 0; i < m_parents.size(); ++i) {
            members[root(i)].push_back(i);
        }
        return members;
    }

private:
    std::size_t root(std::size_t member) {
        while (m_parents[member] != member) {
            member = m_parents[member] = m_parents[m_parents[member]];
        }
        return member;
    }

    std::vector<std::size_t> m_parents;
};

/// Zero if it is nearly level.
Vec2 uphillOf(const FloorPiece& piece) {
    return piece.walkable && piece.plane.normal.z < 0.98F ? -glm::normalize(Vec2(piece.plane.normal)) : Vec2(0);
}

/// Walks round each piece of floor, and finds what lies just beyond.
class RimWalker {
public:
    RimWalker(const world::LandblockSnapshot& block, Survey& survey)
        : m_block(block), m_survey(survey), m_slopes(survey.pieces.size()) {
        std::ranges::transform(survey.pieces, std::back_inserter(m_boxes), &FloorPiece::bounds);
        m_tree = world::BoxTree(m_boxes);
    }

    void walkRound(std::size_t index) {
        m_piece = index;
        Box reach = m_boxes[index].grownBy(mapStepHeight);
        reach.min.z = std::numeric_limits<float>::lowest();
        m_nearby.clear();
        m_tree.forEachOverlapping(reach, [this](std::size_t other) { m_nearby.push_back(other); });
        std::ranges::sort(m_nearby);
        Vec2 from = m_survey.pieces[index].outline.back();
        for (const Vec2& to : m_survey.pieces[index].outline) {
            if (glm::distance(from, to) > 0.02F) {
                walkAlong({from, to});
            }
            from = to;
        }
    }

    /// The pieces that touch and rise the same way.
    JoinedSets& slopes() { return m_slopes; }

private:
    struct Beyond {
        EdgeKind kind;
        std::size_t piece = 0;
    };

    void walkAlong(const PlanLine& rim) {
        const Vec2 along = rim.to - rim.from;
        const Vec2 outward = glm::normalize(Vec2(along.y, -along.x));
        const auto look = [&](float part) { return beyond(rim.from + along * part, outward); };
        const int samples = static_cast<int>(std::clamp(glm::length(along) / rimSampling, 1.0F, 500.0F));
        const float stride = 1 / static_cast<float>(samples);
        float start = 0;
        Beyond current = look(stride / 2);
        const auto endAt = [&](float end) {
            if (current.kind != EdgeKind::Open) {
                m_survey.edges.push_back(
                    {current.kind, {rim.from + along * start, rim.from + along * end}, m_piece, current.piece});
            }
            start = end;
        };
        for (int i = 1; i < samples; ++i) {
            float change = static_cast<float>(i) * stride;
            const Beyond next = look(change + stride / 2);
            if (next.kind != current.kind) {
                for (const float part : {4.0F, 8.0F, 16.0F, 32.0F}) {
                    change += look(change).kind == current.kind ? stride / part : -stride / part;
                }
                endAt(change);
                current = next;
            }
        }
        endAt(1);
    }

    /// The highest face that is not above the point.
    std::optional<std::size_t> pieceUnder(const Vec3& point) const {
        std::optional<std::size_t> best;
        float highest = std::numeric_limits<float>::lowest();
        for (const std::size_t index : m_nearby) {
            const FloorPiece& piece = m_survey.pieces[index];
            if (m_boxes[index].contains({Vec2(point), m_boxes[index].min.z}) &&
                visibility::convexContains(piece.outline, Vec2(point))) {
                if (const float height = piece.heightAt(Vec2(point)); height <= point.z && height > highest) {
                    highest = height;
                    best = index;
                }
            }
        }
        return best;
    }

    bool leadsOutdoors(const Vec3& point) const {
        return std::ranges::any_of(m_block.cell(m_survey.pieces[m_piece].cell)->portals, [&](const world::Portal& way) {
            Box box;
            std::ranges::for_each(way.polygon, [&box](const Vec3& corner) { box.extend(corner); });
            return way.leadsOutdoors() && std::abs(way.plane.distanceTo(point)) < 2 * rimProbe &&
                   box.grownBy(rimProbe).contains(point);
        });
    }

    Beyond beyond(const Vec2& rim, const Vec2& outward) {
        const FloorPiece& piece = m_survey.pieces[m_piece];
        const Vec2 step = outward * rimProbe;
        if (std::ranges::any_of(
                piece.walls, [&](const PlanLine& wall) { return rayMeets(rim - step, step, wall).value_or(3) < 2; })) {
            return {EdgeKind::Wall};
        }
        const float height = piece.heightAt(rim);
        const Vec3 probe(rim + step + Vec2(0.0013F, 0.0007F), height + mapStepHeight); // off the seams between pieces
        const std::optional<std::size_t> under = pieceUnder(probe);
        const FloorPiece* const other = under ? &m_survey.pieces[*under] : nullptr;
        const float rise = other != nullptr ? other->heightAt(rim) - height : 0;
        if (other != nullptr && other->walkable && rise > -mapStepHeight) {
            // A cave's floor twists within a cell.
            if (glm::dot(uphillOf(piece), uphillOf(*other)) > (other->cell == piece.cell ? 0.5F : 0.98F)) {
                m_slopes.join(m_piece, *under);
            }
            if (m_survey.levelOf(*other) != m_survey.levelOf(piece)) {
                return {EdgeKind::Way, *under};
            }
            return {rise < -0.1F ? EdgeKind::Step : EdgeKind::Open};
        }
        if (leadsOutdoors({rim, height + mapStepHeight / 2})) {
            return {EdgeKind::Exit};
        }
        const bool fallsAway =
            other != nullptr && (rise <= -mapStepHeight || glm::dot(Vec2(other->plane.normal), outward) > 0);
        return fallsAway && m_block.cellAt(probe) != nullptr ? Beyond{EdgeKind::Drop, *under} : Beyond{EdgeKind::Wall};
    }

    const world::LandblockSnapshot& m_block;
    Survey& m_survey;
    JoinedSets m_slopes;
    std::vector<Box> m_boxes;
    world::BoxTree m_tree;
    std::size_t m_piece = 0;
    std::vector<std::size_t> m_nearby;
};

/// Uphill through the middle of the pieces, for as long as it stays on them. Nothing if they are level.
std::optional<PlanLine> axisOfSlope(const std::vector<std::size_t>& pieces, const Survey& survey) {
    Vec2 uphill(0);
    Vec2 middle(0);
    float area = 0;
    for (const std::size_t index : pieces) {
        const FloorPiece& piece = survey.pieces[index];
        uphill += uphillOf(piece) * piece.area();
        middle += piece.middle() * piece.area();
        area += piece.area();
    }
    if (glm::length(uphill) < 0.1F) {
        return std::nullopt;
    }
    const Vec2 across = glm::normalize(Vec2(-uphill.y, uphill.x));
    Path ends;
    for (const std::size_t index : pieces) {
        if (const auto line = survey.pieces[index].section({Vec3(across, 0), -glm::dot(across, middle / area)})) {
            ends.insert(ends.end(), {line->from, line->to});
        }
    }
    if (ends.empty()) {
        return std::nullopt;
    }
    const auto [foot, head] = std::ranges::minmax(ends, {}, [&](const Vec2& end) { return glm::dot(end, uphill); });
    return PlanLine{foot, head};
}

/// Nothing for what is only uneven ground.
std::optional<Flight> flightOf(const std::vector<std::size_t>& pieces, const Survey& survey) {
    Flight flight{pieces};
    Box extent;
    for (const std::size_t index : pieces) {
        flight.levels.push_back(survey.levelOf(survey.pieces[index]));
        extent.extend(survey.pieces[index].bounds());
    }
    const std::optional<PlanLine> axis = extent.size().z >= 1 ? axisOfSlope(pieces, survey) : std::nullopt;
    if (!axis) {
        return std::nullopt;
    }
    flight.upward = *axis;
    for (const FloorEdge& edge : survey.edges) {
        if (edge.kind == EdgeKind::Way && std::ranges::binary_search(pieces, edge.piece)) {
            flight.levels.push_back(survey.levelOf(survey.pieces[edge.beyond]));
        }
    }
    return flight;
}

/// One for each unbroken rim that leads to a lower level, at its middle.
std::vector<LevelLink> levelLinksOf(const Survey& survey) {
    std::vector<LevelLink> stretches;
    std::vector<PlanLine> lines;
    for (const FloorEdge& edge : survey.edges) {
        const FloorPiece& from = survey.pieces[edge.piece];
        const FloorPiece& to = survey.pieces[edge.beyond];
        if ((edge.kind == EdgeKind::Way || edge.kind == EdgeKind::Drop) && survey.levelOf(from) < survey.levelOf(to)) {
            const Vec2 at = (edge.line.from + edge.line.to) / 2.0F;
            const Vec2 along = glm::normalize(edge.line.to - edge.line.from);
            const float fall = std::max(mapStepHeight, from.heightAt(at) - to.heightAt(at));
            stretches.push_back({survey.levelOf(from),
                                 survey.levelOf(to),
                                 at,
                                 {along.y, -along.x},
                                 edge.kind == EdgeKind::Drop ? fall : 0});
            lines.push_back(edge.line);
        }
    }
    JoinedSets rims(stretches.size());
    const auto kindOf = [&](std::size_t i) {
        return std::tuple(stretches[i].upper, stretches[i].lower, stretches[i].fall > 0);
    };
    for (std::size_t i = 0; i < lines.size(); ++i) {
        for (std::size_t j = 0; j < lines.size(); ++j) {
            if (glm::distance(lines[i].to, lines[j].from) < 1 && kindOf(i) == kindOf(j)) {
                rims.join(i, j);
            }
        }
    }
    std::vector<LevelLink> links;
    for (const auto& [root, members] : rims.sets()) {
        Box box;
        for (const std::size_t i : members) {
            box.extend(Vec3(lines[i].from, 0));
            box.extend(Vec3(lines[i].to, 0));
        }
        const Vec2 centre(box.centre());
        LevelLink link = stretches[std::ranges::min(
            members, {}, [&](std::size_t i) { return glm::distance(stretches[i].at, centre); })];
        link.at = centre - link.outward * glm::dot(centre - link.at, link.outward);
        if (glm::length(box.size()) > 0.5F) { // a body passes no narrower gap
            links.push_back(link);
        }
    }
    std::ranges::sort(links, {}, [](const LevelLink& link) {
        return std::tuple(link.upper, -std::round(link.at.y), link.at.x, link.lower, link.fall);
    });
    return links;
}

} // namespace

Survey surveyOf(const world::LandblockSnapshot& block) {
    Survey survey{mapLevelsOf(block)};
    RimWalker walker(block, survey);
    for (std::size_t i = 0; i < survey.pieces.size(); ++i) {
        if (survey.pieces[i].walkable) {
            walker.walkRound(i);
        }
    }
    for (const auto& [root, pieces] : walker.slopes().sets()) {
        if (std::optional<Flight> flight = flightOf(pieces, survey)) {
            survey.flights.push_back(std::move(*flight));
        }
    }
    survey.links = levelLinksOf(survey);
    return survey;
}

} // namespace ps::formats
