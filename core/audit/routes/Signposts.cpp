#include "core/audit/routes/Signposts.h"

#include <algorithm>
#include <map>

namespace ps::audit::routes {
namespace {

CellId roomOrOutdoors(CellId cell) {
    return cell.isIndoor() ? cell : CellId();
}

struct WayIn {
    CellId from;
    Vec3 threshold{0};
    float penalty = 0;
};

/// Metres added for a portal that looks too small for a body, so that doors come before windows.
float penaltyOf(const world::Portal& portal) {
    Box box;
    for (const Vec3& corner : portal.polygon) {
        box.extend(corner);
    }
    const bool upright = std::abs(portal.plane.normal.z) < 0.5F;
    return glm::length(Vec2(box.size())) < 0.96F || (upright && box.size().z < 1.83F) ? 200.0F : 0.0F;
}

std::unordered_multimap<CellId, WayIn> waysInto(const world::World& world, LandblockId space) {
    std::unordered_multimap<CellId, WayIn> ways;
    for (const world::SnapshotPtr& block : world.landblocks()) {
        const auto add = [&](CellId from, const Vec3& middle, const world::Portal& portal) {
            const Vec3 threshold = portal.polygon.empty() ? middle : thresholdOf(portal);
            ways.emplace(portal.to, WayIn{from, threshold + landblockOffset(space, block->id), penaltyOf(portal)});
        };
        for (const world::EnvCell& cell : block->cells) {
            for (const world::Portal& portal : cell.portals) {
                add(cell.id, cell.centre(), portal);
            }
        }
        for (const world::Building& building : block->buildings) {
            for (const world::Doorway& doorway : building.doorways) {
                add({}, building.frame.origin, doorway.portal);
            }
        }
    }
    return ways;
}

} // namespace

Vec3 thresholdOf(const world::Portal& portal) {
    Vec3 point = portal.centre();
    for (const Vec3& corner : portal.polygon) {
        point.z = std::min(point.z, corner.z);
    }
    return point;
}

Signposts::Signposts(const world::World& world, LandblockId space, const Position& goal) {
    const auto ways = waysInto(world, space);
    std::multimap<float, std::pair<CellId, Vec3>> open{{0.0F, {roomOrOutdoors(goal.cell), goal.originIn(space)}}};
    while (!open.empty()) {
        const auto nearest = open.extract(open.begin());
        const auto& [cell, point] = nearest.mapped();
        if (!m_signs.try_emplace(cell, Sign{point, nearest.key()}).second) {
            continue;
        }
        const auto [first, last] = ways.equal_range(cell);
        for (auto entry = first; entry != last; ++entry) {
            const WayIn& way = entry->second;
            open.emplace(nearest.key() + glm::distance(point, way.threshold) + way.penalty,
                         std::pair(way.from, way.threshold));
        }
    }
}

const Signposts::Sign* Signposts::in(CellId cell) const {
    const auto found = m_signs.find(roomOrOutdoors(cell));
    return found == m_signs.end() ? nullptr : &found->second;
}

float Signposts::metresLeft(CellId cell, const Vec3& feet) const {
    constexpr float unknown = 1e5F;
    const Sign* const sign = in(cell);
    return sign != nullptr ? sign->beyond + glm::distance(feet, sign->next) : unknown;
}

} // namespace ps::audit::routes
