#include "core/audit/Viewpoint.h"

#include "core/audit/checks/Inspection.h"
#include "core/visibility/Framing.h"
#include "core/visibility/Voids.h"
#include "core/world/Picking.h"

#include <algorithm>
#include <cmath>

namespace ps::audit {
namespace {

constexpr float viewerHeight = 1.6F;

Box boundsOfSubject(const Evidence& evidence) {
    Box bounds;
    std::ranges::for_each(evidence.subject, [&](const Vec3& point) { bounds.extend(point); });
    return bounds;
}

/// Tries eyes, and keeps the one that shows the subject best.
class EyeSearch {
public:
    EyeSearch(const Evidence& evidence, const world::LandblockSnapshot& block)
        : m_block(block), m_front(evidence.front), m_bounds(boundsOfSubject(evidence)), m_middle(m_bounds.centre()) {
        constexpr std::size_t mostTargets = 8;
        // A little way in, since the corners of an opening or a face touch the walls beside it.
        const std::size_t stride = (evidence.subject.size() + mostTargets - 1) / mostTargets;
        for (std::size_t i = 0; i < evidence.subject.size(); i += stride) {
            m_targets.push_back(glm::mix(evidence.subject[i], m_middle, 0.15F));
        }
        m_targets.push_back(m_middle);
        m_ideal = std::max(4.0F, glm::length(m_bounds.size()) * 1.4F);
    }

    /// In the cell, and in the neighbours from which it is drawn.
    void tryAround(const world::EnvCell& cell) {
        tryIn(cell, cell);
        for (const world::Portal& portal : cell.portals) {
            const world::EnvCell* const next = m_block.cell(portal.to);
            const world::Portal* const back = partnerOf(m_block, portal);
            if (back != nullptr && back->to == cell.id && !back->polygon.empty() &&
                !visibility::facesOutward(*next, *back) && std::ranges::count(next->visible, cell.id) != 0) {
                tryIn(*next, cell);
            }
        }
    }

    void tryOutdoors() {
        for (int heading = 0; heading < 360; heading += 20) {
            for (const float rise : {0.05F, 0.5F}) {
                Vec3 eye = m_middle + (headingVector(static_cast<float>(heading)) + Vec3(0, 0, rise)) * m_ideal * 1.3F;
                if (m_block.terrain) {
                    eye.z = std::max(eye.z, m_block.terrain->groundAt(eye).z + viewerHeight);
                }
                if (m_block.cellAt(eye) == nullptr) {
                    judge(landCellAt(m_block.id, eye), eye, 0,
                          [&](const world::Ray& ray) { return isHiddenOutdoors(ray); });
                }
            }
        }
    }

    const std::optional<Position>& best() const { return m_best; }
    const Vec3& middle() const { return m_middle; }

    /// Whether the best eye sees a good part of the subject.
    bool succeeded() const { return m_seen > 0.3F; }

private:
    void tryIn(const world::EnvCell& from, const world::EnvCell& home) {
        constexpr int side = 5;
        constexpr float clearance = 0.25F;
        const Box& room = from.shape->bounds;
        const auto hidden = [&](const world::Ray& ray) {
            return isHiddenBy(from, ray) || (&from != &home && isHiddenBy(home, ray));
        };
        for (int i = 0; i < 2 * side * side && !from.shape->placeholder; ++i) {
            const Vec2 across = (Vec2(i % side, i / side % side) + 0.5F) / float{side};
            const bool raised = i >= side * side;
            const float height = raised ? room.size().z * 0.7F : std::min(viewerHeight, room.size().z / 2);
            const Vec3 local = room.min + Vec3(across * Vec2(room.size()), height);
            const Vec3 eye = from.frame.toParent(local);
            if (std::ranges::all_of(from.shape->hull,
                                    [&](const Plane& wall) { return wall.distanceTo(local) > clearance; }) &&
                std::ranges::none_of(from.statics, [&](std::uint32_t index) {
                    return m_block.statics[index].bounds.grownBy(clearance).contains(eye);
                })) {
                judge(from.id, eye, (raised ? 0.2F : 0) + (&from != &home ? 0.2F : 0), hidden);
            }
        }
    }

    bool isHiddenBy(const world::Static& object, const world::Ray& ray) const {
        const Vec3 end = ray.origin + ray.direction * ray.length;
        return !m_bounds.contains(object.bounds.centre()) && // or it is the subject
               object.bounds.overlaps({glm::min(ray.origin, end), glm::max(ray.origin, end)}) &&
               world::hitDistance(ray, *object.model, object.frame, object.scale);
    }

    /// Both ways, since a cell's hull may take in rock, from which its walls are seen from behind.
    bool isHiddenBy(const world::EnvCell& cell, const world::Ray& ray) const {
        const world::Ray back{ray.origin + ray.direction * ray.length, -ray.direction, ray.length};
        return world::hitDistance(ray, *cell.shell, cell.frame) || world::hitDistance(back, *cell.shell, cell.frame) ||
               std::ranges::any_of(cell.statics,
                                   [&](std::uint32_t index) { return isHiddenBy(m_block.statics[index], ray); });
    }

    bool isHiddenOutdoors(const world::Ray& ray) const {
        return std::ranges::any_of(m_block.buildings,
                                   [&](const world::Building& building) {
                                       return !m_bounds.contains(building.bounds.centre()) &&
                                              world::hitDistance(ray, *building.model, building.frame);
                                   }) ||
               std::ranges::any_of(m_block.statics, [&](const world::Static& object) {
                   return object.outdoors && isHiddenBy(object, ray);
               });
    }

    /// What is hidden counts most, then the distance. A flat subject is best seen from a little to one side, which
    /// gives it depth.
    template <class Hidden>
    void judge(CellId cell, const Vec3& eye, float handicap, const Hidden& hidden) {
        constexpr float bestSlant = 0.94F; // the cosine of 20 degrees
        constexpr float hiddenCost = 4;
        const float distance = glm::distance(eye, m_middle);
        if (distance < 0.3F) {
            return;
        }
        const Vec3 away = (eye - m_middle) / distance;
        const float slant = m_front == Vec3(0) ? bestSlant : glm::dot(m_front, away);
        float cost = handicap + std::abs(std::log(distance / m_ideal)) * (distance < m_ideal ? 2.0F : 1.0F) +
                     3 * std::abs(slant - bestSlant) + (std::abs(away.z) > 0.9F ? 2.0F : 0.0F);
        float seen = 1;
        for (auto target = m_targets.begin(); target != m_targets.end() && cost < m_cost; ++target) {
            const float length = glm::distance(eye, *target);
            if (length > 0.1F && hidden(world::Ray{eye, (*target - eye) / length, length - 0.1F})) {
                seen -= 1 / static_cast<float>(m_targets.size());
                cost += hiddenCost / static_cast<float>(m_targets.size());
            }
        }
        if (cost < m_cost) {
            m_cost = cost;
            m_seen = seen;
            m_best = lookingAt(cell, eye, m_middle);
        }
    }

    const world::LandblockSnapshot& m_block;
    Vec3 m_front;
    Box m_bounds;
    Vec3 m_middle;
    std::vector<Vec3> m_targets;
    float m_ideal = 0; ///< The distance from which the subject fills about half of the view.

    std::optional<Position> m_best;
    float m_cost = std::numeric_limits<float>::max();
    float m_seen = 0;
};

/// The cell from which the subject is seen. Null for outdoors, or in the rock.
const world::EnvCell* cellBefore(const Finding& finding, const Evidence& evidence,
                                 const world::LandblockSnapshot& block) {
    const world::EnvCell* const named = block.cell(finding.cell);
    const bool shaped = named != nullptr && !named->shape->placeholder;
    if (shaped && evidence.front != Vec3(0)) {
        return named;
    }
    const world::EnvCell* const holder =
        block.cellAt(boundsOfSubject(evidence).centre() + evidence.front * 0.1F, finding.cell);
    if (holder != nullptr && !finding.cell.isOutdoor()) {
        return holder;
    }
    return shaped ? named : nullptr;
}

Viewpoint fromAbove(CellId cell, const Evidence& evidence, float aspect) {
    constexpr float surroundings = 1.5F; // metres
    constexpr int height = 1000;
    constexpr visibility::ScreenRect underCaption{{-0.75F, -0.8F}, {0.75F, 0.55F}};
    const Box bounds = boundsOfSubject(evidence);
    std::vector<Vec3> points;
    visibility::addCorners(points, bounds.grownBy(surroundings));
    visibility::Eye eye{
        .position = {cell, {Vec3(0), facing(20, -58)}}, .width = static_cast<int>(aspect * height), .height = height};
    eye.position.frame.origin = visibility::originFraming(eye, points, underCaption);
    return {eye.position, std::max(bounds.max.z - 0.3F, bounds.centre().z)};
}

} // namespace

void placeEye(Finding& finding, const world::LandblockSnapshot& block) {
    const bool unfocused = finding.focus == Vec3(0);
    if (unfocused && block.cell(finding.cell) == nullptr) {
        finding.focus = {landblockSide / 2, landblockSide / 2, block.terrain ? block.terrain->bounds.max.z : 0};
    }
    const Evidence evidence = evidenceOf(finding, block);
    EyeSearch search(evidence, block);
    finding.focus = unfocused ? search.middle() : finding.focus;

    const world::EnvCell* cell = cellBefore(finding, evidence, block);
    if (cell == nullptr && block.sealed && !block.cells.empty() && !finding.cell.isOutdoor()) {
        cell = block.cell(finding.cell) != nullptr ? block.cell(finding.cell) : &block.cells.back();
    }
    if (cell != nullptr) {
        search.tryAround(*cell);
    } else {
        search.tryOutdoors();
    }
    if (search.best()) {
        finding.eye = *search.best();
    } else if (cell != nullptr) {
        finding.eye = lookingAt(cell->id, cell->bounds.centre(), search.middle());
    } else {
        const Vec3 eye = search.middle() + Vec3(0, -25, 15);
        finding.eye = lookingAt(landCellAt(block.id, eye), eye, search.middle());
    }
}

Viewpoint viewpointOf(const Finding& finding, const Evidence& evidence, const world::LandblockSnapshot& block,
                      float aspect) {
    const bool eyeCellIsLost = !finding.eye.cell.isOutdoor() && block.cell(finding.eye.cell) == nullptr;
    const CellId anyCell = block.cells.empty() ? landCellAt(block.id, finding.focus) : block.cells.front().id;
    const CellId nearCell = eyeCellIsLost ? anyCell : finding.eye.cell;
    if (evidence.wholeCells) {
        return fromAbove(nearCell, evidence, aspect);
    }
    if (evidence.front != Vec3(0)) { // the check's eye may be the only one from which a hole shows
        return {finding.eye};
    }
    EyeSearch search(evidence, block);
    if (const world::EnvCell* const cell = cellBefore(finding, evidence, block)) {
        search.tryAround(*cell);
    } else if (!block.sealed || finding.cell.isOutdoor()) {
        search.tryOutdoors();
    }
    return search.succeeded() ? Viewpoint{*search.best()} : fromAbove(nearCell, evidence, aspect);
}

} // namespace ps::audit
