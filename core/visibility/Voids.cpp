#include "core/visibility/Voids.h"

#include "core/base/Format.h"
#include "core/visibility/ViewClipper.h"
#include "core/world/Picking.h"

#include <algorithm>
#include <cmath>
#include <numeric>

// A line of sight is followed from cell to cell by the portals' real shapes, whatever their flags and the lists say,
// until it meets a face or comes to something that is not drawn.

namespace ps::visibility {
namespace {

constexpr float endless = std::numeric_limits<float>::max();

/// How far along the ray it passes through the portal, from either side.
std::optional<float> crossingOf(const world::Ray& ray, const world::Portal& portal) {
    const float approach = -glm::dot(portal.plane.normal, ray.direction);
    if (portal.polygon.empty() || std::abs(approach) < 1e-6F) {
        return std::nullopt;
    }
    const float distance = portal.plane.distanceTo(ray.origin) / approach;
    const Vec3 point = ray.origin + ray.direction * distance;
    Vec3 from = portal.polygon.back();
    for (const Vec3& to : portal.polygon) {
        if (glm::dot(glm::cross(to - from, portal.plane.normal), point - from) > 0.001F * glm::distance(from, to)) {
            return std::nullopt;
        }
        from = to;
    }
    return distance > -0.001F ? std::optional(distance) : std::nullopt;
}

const world::Portal* answerTo(const world::World& world, const world::Portal& portal) {
    const world::EnvCell* const next = world.cell(portal.to);
    const bool named = next != nullptr && portal.partner >= 0 && portal.partner < std::ssize(next->portals);
    return named && !next->portals[portal.partner].polygon.empty() ? &next->portals[portal.partner] : nullptr;
}

bool isOffItsAnswer(const world::World& world, const world::Portal& portal) {
    const world::Portal* const answer = answerTo(world, portal);
    return answer != nullptr && !portal.polygon.empty() && glm::distance(portal.centre(), answer->centre()) > 0.05F;
}

std::string problemText(const world::Problems& problems, DataId record) {
    const auto problem = std::ranges::find(problems, record, &world::Problem::record);
    return problem != problems.end() ? problem->message : fmt::format("{} cannot be used", record);
}

/// A cell's hull may take in rock. From there, the first face on the way to the cell's centre is met from behind.
bool isInOpenSpace(const world::EnvCell& cell, const Vec3& point) {
    const float distance = glm::distance(point, cell.centre());
    const Vec3 inward = (cell.centre() - point) / std::max(distance, 0.001F);
    const float clear =
        world::hitDistance({point, inward, distance}, *cell.shell, cell.frame).value_or(distance) - 0.01F;
    return cell.contains(point) &&
           !world::hitDistance({point + inward * clear, -inward, clear}, *cell.shell, cell.frame);
}

std::optional<Void> voidOfEye(const TracedSight& sight) {
    const Position& eye = sight.eye.position;
    const world::EnvCell* const root = sight.world.cell(eye.cell);
    if (eye.cell.isIndoor() && root == nullptr) {
        return Void{VoidCause::NotLoaded, eye.cell,
                    fmt::format("Nothing is drawn: the eye's cell, {}, is not loaded.", eye.cell)};
    }
    if (root != nullptr && !root->shape->placeholder && !isInOpenSpace(*root, eye.frame.origin)) {
        return Void{VoidCause::EyeOutside, eye.cell,
                    fmt::format("The eye is outside its cell, {}, where no player can be. Walls are not drawn from "
                                "behind.",
                                eye.cell)};
    }
    return std::nullopt;
}

class VoidTracer {
public:
    VoidTracer(const TracedSight& sight, const Vec2& screenPoint)
        : m_sight(sight),
          m_screenPoint(screenPoint),
          m_direction(glm::normalize(sight.eye.directionThrough(screenPoint))) {}

    /// For speed it heeds only the shell of the last cell on the way. Ask isCovered() about the rest.
    std::optional<Void> trace() {
        constexpr int mostCells = 256; // bad data can lead round a ring
        m_cell = m_sight.world.cell(m_sight.eye.position.cell);
        for (int passed = 0; passed < mostCells && !m_ended; ++passed) {
            if (m_cell != nullptr) {
                crossCell();
            } else {
                crossOutdoors();
            }
        }
        return m_found;
    }

    bool endedOutdoors() const { return m_cell == nullptr; }
    const Vec3& direction() const { return m_direction; }

    std::optional<world::Hit> drawnWithin(float length) const {
        const world::EnvCell* const root = m_sight.world.cell(m_sight.eye.position.cell);
        const LandblockId block = m_sight.eye.position.landblock();
        return world::pick(m_sight.world, block, rayIn(block, length),
                           {m_sight.outside && (root == nullptr || root->seenOutside),
                            [this](CellId cell) { return m_sight.isDrawn(cell); }});
    }

    /// Whether something is drawn in front of it. What lies behind a crack or a gap may close that too.
    bool isCovered(const Void& found) const {
        const bool open = found.cause == VoidCause::Crack || found.cause == VoidCause::ShellGap;
        const ScreenRect& sky = m_sight.outsideRect;
        if (found.cause == VoidCause::ShellGap && m_sight.outside &&
            glm::max(sky.min, glm::min(m_screenPoint, sky.max)) == m_screenPoint) {
            return true;
        }
        return drawnWithin(open ? endless : found.distance - 0.01F).has_value();
    }

private:
    world::Ray rayIn(LandblockId block, float length = endless) const {
        return {m_sight.eye.position.originIn(block), m_direction, length};
    }

    void end(VoidCause cause, CellId cell, std::string sentence) {
        m_found = Void{cause, cell, std::move(sentence), m_portal, m_owner.landblock(), m_distance};
        m_ended = true;
    }

    std::string portalText() const {
        return m_owner.isOutdoor() ? fmt::format("doorway {} of the building in {}", m_index, m_owner)
                                   : fmt::format("portal {} of {}", m_index, m_owner);
    }

    void standIn(CellId owner, std::size_t index, const world::Portal& portal, float distance) {
        m_owner = owner;
        m_index = index;
        m_portal = &portal;
        m_distance = distance;
    }

    void crossOutdoors() {
        const Step* nearest = nullptr;
        float least = endless;
        for (const Step& step : m_sight.steps) {
            if (step.isDoorway() && glm::dot(step.portal->plane.normal, m_direction) < 0) {
                const auto distance = crossingOf(rayIn(step.from.landblock()), *step.portal);
                if (distance && *distance > m_distance - 0.05F && *distance < least && step.area > 0) {
                    nearest = &step;
                    least = *distance;
                }
            }
        }
        m_ended = nearest == nullptr;
        if (nearest != nullptr) {
            standIn(nearest->from, nearest->index, *nearest->portal, least);
            passPortal(false);
        }
    }

    void crossCell() {
        const world::EnvCell& cell = *m_cell;
        if (cell.shape->placeholder) {
            end(VoidCause::EnvironmentMissing, cell.id,
                fmt::format("{} has no walls to draw: {}.", cell.id,
                            problemText(cell.shape->problems, cell.shape->environment)));
            return;
        }
        const world::Ray ray = rayIn(cell.id.landblock());
        const world::Portal* exit = nullptr;
        float least = endless;
        for (const world::Portal& portal : cell.portals) {
            const auto distance = crossingOf(ray, portal);
            if (distance && *distance < least &&
                (glm::dot(portal.plane.normal, m_direction) < 0) != facesOutward(cell, portal)) {
                exit = &portal;
                least = *distance;
            }
        }
        if (exit != nullptr) {
            standIn(cell.id, static_cast<std::size_t>(exit - cell.portals.data()), *exit, least);
            passPortal(facesOutward(cell, *exit));
        } else if (world::hitDistance(ray, *cell.shell, cell.frame)) {
            m_ended = true;
        } else {
            leaveThroughNothing(cell);
        }
    }

    void leaveThroughNothing(const world::EnvCell& cell) {
        const auto shapeless = std::ranges::find_if(cell.portals, [&](const world::Portal& portal) {
            const world::Portal* const answer = answerTo(m_sight.world, portal);
            return portal.polygon.empty() && portal.to != m_owner &&
                   (answer == nullptr || crossingOf(rayIn(cell.id.landblock()), *answer));
        });
        if (shapeless != cell.portals.end()) {
            m_portal = answerTo(m_sight.world, *shapeless);
            m_owner = cell.id;
            m_distance = m_portal != nullptr ? *crossingOf(rayIn(cell.id.landblock()), *m_portal) : endless;
            end(VoidCause::PolygonMissing, shapeless->to ? shapeless->to : cell.id,
                fmt::format("Portal {} of {} names polygon {}, which its structure lacks, so nothing is seen "
                            "through it.",
                            shapeless - cell.portals.begin(), cell.id, shapeless->polygonId));
        } else if (m_portal != nullptr && missesAnswer()) {
            endInCrack();
        } else {
            m_portal = nullptr;
            end(VoidCause::ShellGap, cell.id,
                fmt::format("The shell of {} has a gap here: it has no face to draw, and no portal.", cell.id));
        }
    }

    bool missesAnswer() const {
        const world::Portal* const answer = answerTo(m_sight.world, *m_portal);
        return answer != nullptr && !crossingOf(rayIn(m_owner.landblock()), *answer);
    }

    void endInCrack() {
        end(VoidCause::Crack, m_portal->to,
            fmt::format("This is a crack: {} does not meet portal {} of {} here.", portalText(), m_portal->partner,
                        m_portal->to));
    }

    void passPortal(bool wrongSide) {
        const CellId to = m_portal->to;
        const world::EnvCell* const root = m_sight.world.cell(m_sight.eye.position.cell);
        m_cell = m_sight.world.cell(to);
        if (to && m_cell == nullptr) {
            const world::Problems& problems = m_sight.world.landblock(to.landblock())->problems;
            const auto problem = std::ranges::find(problems, to.record(), &world::Problem::record);
            const bool bad = problem != problems.end() && problem->kind == world::Problem::Kind::Bad;
            end(VoidCause::TargetMissing, to,
                fmt::format("Nothing lies behind {}: it leads to {}, which {}.", portalText(), to,
                            bad ? "cannot be read" : "does not exist"));
        } else if (wrongSide && !(to ? m_sight.isDrawn(to) : m_sight.outside)) {
            end(VoidCause::SideFlag, to ? to : m_owner,
                fmt::format("The side flag (0x2) of {} is wrong: it faces away from its own cell, so {} is not drawn.",
                            portalText(), to ? toString(to) : "the landscape"));
        } else if (!to && root != nullptr && !root->seenOutside) {
            end(VoidCause::OutdoorsNotDrawn, root->id,
                fmt::format("No landscape is drawn behind {}: the eye's cell, {}, lacks the seen-outside flag.",
                            portalText(), root->id));
        } else if (to && !m_sight.isDrawn(to)) {
            endAtUndrawnCell();
        }
    }

    void endAtUndrawnCell() {
        const CellId to = m_portal->to;
        if (std::ranges::binary_search(m_sight.unlisted, to)) {
            end(VoidCause::Unlisted, to,
                fmt::format("{} is in view through {}, but is not on the stored visible list.", to, portalText()));
        } else if (missesAnswer()) {
            endInCrack();
        } else if (m_sight.limit != Limit::None) {
            end(VoidCause::NotLoaded, to, fmt::format("The walk reached its limit of steps before {}.", to));
        } else {
            m_ended = true; // the line only grazes the portal
        }
    }

    const TracedSight& m_sight;
    Vec2 m_screenPoint;
    Vec3 m_direction;
    const world::EnvCell* m_cell = nullptr; ///< Null outdoors.
    bool m_ended = false;
    std::optional<Void> m_found;

    // The last portal that was passed.
    const world::Portal* m_portal = nullptr;
    CellId m_owner;
    std::size_t m_index = 0;
    float m_distance = 0;
};

std::optional<Void> voidOfFace(const TracedSight& sight, const world::Hit& hit) {
    const world::EnvCell* const cell = hit.kind == world::Hit::Kind::Cell ? sight.world.cell(hit.cell) : nullptr;
    if (cell == nullptr || std::ranges::none_of(cell->shell->batches, [&](const world::MeshBatch& batch) {
            return batch.material.placeholder && batch.material.surface == hit.surface;
        })) {
        return std::nullopt;
    }
    return Void{VoidCause::SurfaceMissing, cell->id,
                fmt::format("This face of {} is drawn in magenta: {}.", cell->id,
                            problemText(cell->shell->problems, hit.surface))};
}

std::optional<Void> voidOfLandscape(const TracedSight& sight, const Vec3& direction,
                                    const std::optional<world::Hit>& hit, float farDistance) {
    if (hit && hit->distance > farDistance) {
        return Void{VoidCause::TooFar, hit->cell,
                    fmt::format("{} is {:.0f} m away, and the landscape is drawn only to {:.0f} m.", hit->cell,
                                hit->distance, farDistance)};
    }
    if (hit || direction.z >= 0) {
        return std::nullopt;
    }
    const Position& eye = sight.eye.position;
    if (const auto ground = sight.world.ground(eye.landblock(), eye.frame.origin);
        ground && eye.cell.isOutdoor() && eye.frame.origin.z < ground->z) {
        return Void{VoidCause::EyeOutside, {}, "The eye is under the ground, which is not drawn from below."};
    }
    return Void{VoidCause::NotLoaded, {}, "No ground is loaded in that direction: it lies beyond the view distance."};
}

/// Points amid, and just within the corners of, what is seen of each portal that may be at fault.
std::vector<Vec2> suspectPoints(const TracedSight& sight) {
    constexpr std::array<Vec2, 4> screen{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    constexpr std::size_t mostPoints = 500;
    const world::EnvCell* const root = sight.world.cell(sight.eye.position.cell);
    std::vector<Vec2> points;
    ViewClipper clipper;
    clipper.aim(sight.eye);
    for (const Step& step : sight.steps) {
        const world::EnvCell* const from = sight.world.cell(step.from);
        const world::EnvCell* const to = sight.world.cell(step.to());
        const world::Portal* const shape =
            step.portal->polygon.empty() ? answerTo(sight.world, *step.portal) : step.portal;
        if (step.beyondList || shape == nullptr || points.size() > mostPoints) {
            continue;
        }
        const bool leadsNowhere = step.to() ? to == nullptr || to->shape->placeholder : root && !root->seenOutside;
        if (shape == step.portal && !leadsNowhere && !isOffItsAnswer(sight.world, *shape) &&
            (from == nullptr || !facesOutward(*from, *shape))) {
            continue;
        }
        clipper.measureFrom(step.from.landblock());
        clipper.start(step.parent == Step::none ? screen : sight.outline(sight.steps[step.parent]));
        if (clipper.narrowTo(clipper.openingOf(*shape))) {
            const std::span<const Vec2> view = clipper.view();
            const Vec2 middle = std::accumulate(view.begin(), view.end(), Vec2(0)) / static_cast<float>(view.size());
            points.push_back(middle);
            std::ranges::transform(view, std::back_inserter(points),
                                   [&](const Vec2& corner) { return glm::mix(corner, middle, 0.03F); });
        }
    }
    return points;
}

} // namespace

std::string toString(VoidCause cause) {
    constexpr std::array names{
        "unlisted cell",   "wrong side flag", "missing cell", "missing polygon", "missing environment",
        "missing surface", "crack",           "shell gap",    "blank exit",      "the eye is outside its cell",
        "not loaded",      "too far"};
    return names.at(static_cast<std::size_t>(cause));
}

bool facesOutward(const world::EnvCell& cell, const world::Portal& portal) {
    const Vec3 step = portal.plane.normal * 0.02F;
    if (cell.contains(portal.centre() + step)) {
        return false;
    }
    return cell.contains(portal.centre() - step) || portal.plane.distanceTo(cell.centre()) < -0.01F;
}

std::optional<Void> voidAt(const TracedSight& sight, const Vec2& screenPoint, float farDistance) {
    VoidTracer tracer(sight, screenPoint);
    const std::optional<world::Hit> hit = tracer.drawnWithin(endless);
    if (auto ofEye = voidOfEye(sight)) {
        return hit ? voidOfFace(sight, *hit) : ofEye;
    }
    if (auto found = tracer.trace(); found && !tracer.isCovered(*found)) {
        return found;
    }
    if (hit && hit->kind == world::Hit::Kind::Cell) {
        return voidOfFace(sight, *hit);
    }
    return tracer.endedOutdoors() ? voidOfLandscape(sight, tracer.direction(), hit, farDistance) : std::nullopt;
}

std::vector<Void> voidsInView(const TracedSight& sight) {
    constexpr int gridSide = 20;
    if (auto ofEye = voidOfEye(sight)) {
        return {std::move(*ofEye)};
    }
    std::vector<Void> voids;
    voids.reserve(sight.unlisted.size());
    for (const CellId cell : sight.unlisted) {
        voids.push_back(
            {VoidCause::Unlisted, cell, fmt::format("{} is in view, but is not on the stored visible list.", cell)});
    }
    std::vector<Vec2> points = suspectPoints(sight);
    for (int i = 0; i < gridSide * gridSide && !sight.drawn.empty(); ++i) {
        points.push_back((Vec2(i % gridSide, i / gridSide) + 0.5F) * (2.0F / gridSide) - 1.0F);
    }
    for (const Vec2& point : points) {
        VoidTracer tracer(sight, point);
        std::optional<Void> found = tracer.trace();
        const auto same = [&](const Void& other) { return other.cause == found->cause && other.cell == found->cell; };
        if (found && found->isFault() && std::ranges::none_of(voids, same) && !tracer.isCovered(*found)) {
            voids.push_back(std::move(*found));
        }
    }
    std::ranges::sort(voids, {}, [](const Void& each) { return std::pair(each.cause, each.cell); });
    return voids;
}

} // namespace ps::visibility
