#include "core/audit/checks/Doorways.h"

#include "core/audit/checks/Inspection.h"
#include "core/audit/sight/SightLines.h"
#include "core/base/Format.h"
#include "core/world/Picking.h"

#include <algorithm>
#include <cmath>

namespace ps::audit {
namespace {

constexpr float doorwayTolerance = 0.05F; // metres

bool liesInPlane(std::span<const Vec3> corners, const Plane& plane) {
    return std::ranges::all_of(
        corners, [&](const Vec3& corner) { return std::abs(plane.distanceTo(corner)) <= doorwayTolerance; });
}

bool liesWithin(const world::Portal& inner, const world::Portal& outer) {
    std::vector<Vec3> kept = inner.polygon;
    SightLines().keepWithin(kept, outer.plane, outer.polygon, -doorwayTolerance);
    return kept == inner.polygon && liesInPlane(kept, outer.plane);
}

bool areOfOneSize(const world::Portal& first, const world::Portal& second) {
    const auto radii = [](const world::Portal& portal) {
        std::vector<float> all;
        all.reserve(portal.polygon.size());
        for (const Vec3& corner : portal.polygon) {
            all.push_back(glm::distance(corner, portal.centre()));
        }
        std::ranges::sort(all);
        return all;
    };
    return std::ranges::equal(radii(first), radii(second), [](float a, float b) { return std::abs(a - b) < 0.005F; });
}

} // namespace

bool isSoundExit(const world::EnvCell& cell, const world::Portal& portal) {
    return portal.leadsOutdoors() && !portal.polygon.empty() && portal.plane.distanceTo(cell.centre()) > 0;
}

const world::Portal* exitBehind(const world::LandblockSnapshot& block, const world::Portal& doorway) {
    const world::Portal* const exit = partnerOf(block, doorway);
    return exit != nullptr && isSoundExit(*block.cell(doorway.to), *exit) ? exit : nullptr;
}

bool openingsMeet(const world::Portal& doorway, const world::Portal& exit) {
    if ((doorway.exactMatch() && exit.exactMatch()) || areOfOneSize(doorway, exit)) {
        return liesWithin(doorway, exit) || liesWithin(exit, doorway);
    }
    std::vector<Vec3> shared = doorway.polygon;
    return SightLines().keepWithin(shared, exit.plane, exit.polygon, 0.001F) && liesInPlane(shared, exit.plane);
}

bool isSoundDoorway(const world::LandblockSnapshot& block, const world::Portal& doorway) {
    const world::EnvCell* const room = block.cell(doorway.to);
    if (room == nullptr || doorway.polygon.empty()) {
        return false;
    }
    if (doorway.partner < 0) {
        return doorway.plane.distanceTo(room->centre()) < 0;
    }
    const world::Portal* const exit = exitBehind(block, doorway);
    return exit != nullptr && openingsMeet(doorway, *exit);
}

Vec3 eyeOutdoors(const world::LandblockSnapshot& block, const Vec3& point, const Vec3& back, float farthest) {
    constexpr float clearance = 0.1F; // metres
    for (const float share : {1.0F, 0.5F, 0.25F, 0.1F, 0.03F}) {
        const float metres = farthest * share;
        const Vec3 eye = point + back * metres;
        const auto isInTheWay = [&](const world::Building& building) {
            return world::hitDistance({eye, -back, metres - clearance}, *building.model, building.frame).has_value();
        };
        if ((!block.terrain || eye.z > block.terrain->groundAt(eye).z + clearance) && block.cellAt(eye) == nullptr &&
            std::ranges::none_of(block.buildings, isInTheWay)) {
            return eye;
        }
    }
    return point + back * doorwayTolerance;
}

std::string buildingText(const world::LandblockSnapshot& block, int index) {
    const world::Building& building = block.buildings[index];
    return fmt::format("building {} ({}, in {})", index, building.model->id, building.landCell);
}

} // namespace ps::audit
