#include "core/audit/checks/Destinations.h"

#include "core/base/Error.h"
#include "core/world/Picking.h"
#include "core/world/Places.h"

#include <algorithm>

namespace ps::audit {
namespace {

constexpr Vec3 toBodyCentre{0, 0, 0.475F}; // the game takes the cell from the centre of the lower sphere
constexpr float longestDrop = 10;          // metres; a portal may well set players down in the air

std::string wrongCellFault(const world::World& world, const Position& feet) {
    const Position body{feet.cell, {feet.frame.origin + toBodyCentre}};
    const world::EnvCell* const named = world.cell(feet.cell);
    if (named != nullptr && (named->contains(body.frame.origin) || named->contains(feet.frame.origin))) {
        return {};
    }
    const auto found = world.locate(body);
    const auto ground = world.ground(feet.landblock(), feet.frame.origin);
    const bool buried = found && found->cell.isOutdoor() && ground && body.frame.origin.z < ground->z;
    if (!found || (buried && named != nullptr)) {
        return fmt::format("the point lies outside {} and every other cell", feet.cell);
    }
    return found->cell == feet.cell ? "" : fmt::format("the point lies in {}, not in {}", found->cell, feet.cell);
}

std::string floorFault(const world::LandblockSnapshot& block, const Position& feet) {
    const Vec3 body = feet.frame.origin + toBodyCentre;
    if (feet.cell.isOutdoor()) {
        const world::Ground ground = block.terrain->groundAt(body);
        if (body.z + ground.waterDepth < ground.z) {
            return fmt::format("the point lies {:.1f} m under the ground", ground.z - feet.frame.origin.z);
        }
        if (body.z < ground.z) {
            return {};
        }
    }
    const bool floored =
        world::floorUnder(block, body, longestDrop + toBodyCentre.z, feet.cell.isOutdoor()).has_value();
    return floored ? "" : fmt::format("there is no floor within {} m under the point", longestDrop);
}

/// Moves `feet` from the location as it is given to where that leads.
std::optional<Finding> checkDestination(world::World& world, const world::Assets& assets,
                                        const Destination& destination, Position& feet) {
    const auto finding = [&](FindingKind kind, std::string_view fault) {
        return Finding{.kind = kind,
                       .landblock = feet.landblock(),
                       .cell = feet.cell.isIndoor() || feet.cell.isOutdoor() ? feet.cell : CellId(),
                       .message = fmt::format("{}, {}: {}.", destination.name, destination.location, fault),
                       .eye = {feet.cell, {feet.frame.origin + toBodyCentre, feet.frame.orientation}},
                       .focus = feet.frame.origin};
    };
    try {
        world::loadAround(world, assets, feet.landblock());
        feet = world::resolveLocation(world, destination.location);
    } catch (const Error& error) {
        return finding(FindingKind::DestinationCellMissing, error.what());
    }
    if (const std::string fault = wrongCellFault(world, feet); !fault.empty()) {
        return finding(FindingKind::DestinationWrongCell, fault);
    }
    if (const std::string fault = floorFault(*world.landblock(feet.landblock()), feet); !fault.empty()) {
        return finding(FindingKind::DestinationNoFloor, fault);
    }
    return std::nullopt;
}

} // namespace

AuditResult auditDestinations(const world::Assets& assets, std::vector<Destination> destinations) {
    const auto landblockOf = [](const Destination& destination) { return destination.location.position.landblock(); };
    std::ranges::sort(destinations, {}, landblockOf);
    AuditResult result;
    world::World world;
    for (const Destination& destination : destinations) {
        if (result.landblocks.empty() || result.landblocks.back() != landblockOf(destination)) {
            result.landblocks.push_back(landblockOf(destination));
            world = {};
        }
        Position& feet = result.destinations.emplace_back(destination.location.position);
        if (auto finding = checkDestination(world, assets, destination, feet)) {
            result.findings.push_back(std::move(*finding));
        }
    }
    sortFindings(result.findings);
    return result;
}

} // namespace ps::audit
