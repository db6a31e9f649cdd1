#include "core/audit/routes/Frontier.h"

#include "core/world/StandingSpots.h"

#include <algorithm>

namespace ps::audit::routes {

/// `floorless` is how many cells without a floor, such as those of a shaft, may still be passed.
bool Frontier::leadsOn(CellId cell, int rings, int floorless) {
    const world::EnvCell* const room = m_world.cell(cell);
    if (m_wanted.contains(cell) || (!cell && !reached(cell))) {
        return true;
    }
    if (room == nullptr) {
        return false;
    }
    if (reached(cell)) {
        --rings;
    } else {
        const auto [known, added] = m_floored.try_emplace(cell);
        if (added) {
            known->second = world::findStandingSpot(*m_world.landblock(cell.landblock()), *room).has_value();
        }
        if (known->second) {
            return true;
        }
        --floorless;
    }
    return rings >= 0 && floorless >= 0 && std::ranges::any_of(room->portals, [&](const world::Portal& portal) {
               return leadsOn(portal.to, rings, floorless);
           });
}

bool Frontier::isNear(const Position& position, int rings) {
    constexpr int floorless = 3;
    constexpr float porch = 5; // metres
    if (position.cell.isIndoor()) {
        return leadsOn(position.cell, rings, floorless);
    }
    const auto opensNearby = [&](const world::Doorway& doorway) {
        return !doorway.portal.polygon.empty() &&
               glm::distance(doorway.portal.centre(), position.frame.origin) < porch &&
               leadsOn(doorway.portal.to, rings - 1, floorless);
    };
    return std::ranges::any_of(
        m_world.landblock(position.landblock())->buildings,
        [&](const world::Building& building) { return std::ranges::any_of(building.doorways, opensNearby); });
}

} // namespace ps::audit::routes
