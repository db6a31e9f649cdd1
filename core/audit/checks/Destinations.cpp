#include "core/audit/checks/Destinations.h"

#include "core/audit/checks/EachLandblock.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/world/Picking.h"
#include "core/world/Places.h"

#include <algorithm>
#include <map>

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

struct Landing {
    std::string fault; ///< Empty if the body stays.
    bool minor = false;
    std::vector<Vec3> path;
};

/// Sets a player's body down as a teleport does, and lets it come to rest.
Landing landingAt(const world::World& world, const Position& feet) {
    constexpr float unnoticed = 0.5F; // metres
    constexpr float farthestSlide = 2;
    constexpr int settlingSeconds = 8;
    constexpr physics::BodyShape shape = physics::BodyShape::human();
    const physics::Placement placement = physics::place({feet.cell, {feet.frame.origin}}, shape, world);
    if (!placement.placed()) {
        return {placement.outcome == physics::Placement::Outcome::NoRoom
                    ? "a body cannot be set down, for all around the point is solid or sea"
                    : "a body cannot be set down, for no cell holds it"};
    }
    physics::Body body = placement.body;
    std::vector<Vec3> path{feet.frame.origin, body.position.originIn(feet.landblock())};
    for (int ticks = 0; ticks < settlingSeconds * physics::ticksPerSecond && !body.grounded; ++ticks) {
        physics::tick(body, shape, {}, world);
        path.push_back(body.position.originIn(feet.landblock()));
    }
    const Vec3 pushed = path[1] - path[0];
    const Vec3 slid = path.back() - path[1];
    const float slide = std::hypot(slid.x, slid.y);
    if (slide > unnoticed) {
        return {fmt::format("a body does not stay, but slides {:.1f} m away and {:.1f} m down", slide,
                            std::max(0.0F, -slid.z)),
                body.grounded && slide <= farthestSlide, std::move(path)};
    }
    if (!body.grounded) {
        return {fmt::format("a body has found no footing after {} s", settlingSeconds), false, std::move(path)};
    }
    if (std::hypot(pushed.x, pushed.y) > unnoticed || pushed.z > shape.stepUp) {
        return {fmt::format("a body does not fit, and is moved {:.1f} m to {}", glm::length(pushed), body.position),
                true, std::move(path)};
    }
    return {};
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
                       .focus = feet.frame.origin,
                       .weenie = destination.weenie,
                       .source = destination.source};
    };
    try {
        world::loadAround(world, assets, feet.landblock());
        if (destination.location.kind == Location::Kind::Exact && !feet.cell.isIndoor() && !feet.cell.isOutdoor()) {
            throw Error("no cell has the number 0x{:04X}", feet.cell.number());
        }
        feet = world::resolveLocation(world, destination.location);
    } catch (const Error& error) {
        return finding(FindingKind::DestinationCellMissing, error.what());
    }
    if (destination.weenie && feet.cell.isOutdoor()) {
        const auto found = world.locate({feet.cell, {feet.frame.origin + toBodyCentre}});
        if (found && found->cell.isOutdoor()) {
            feet = {found->cell, {feet.originIn(found->landblock()), feet.frame.orientation}};
        }
    }
    if (const std::string fault = wrongCellFault(world, feet); !fault.empty()) {
        return finding(FindingKind::DestinationWrongCell, fault);
    }
    if (const std::string fault = floorFault(*world.landblock(feet.landblock()), feet); !fault.empty()) {
        return finding(FindingKind::DestinationNoFloor, fault);
    }
    Landing landing = landingAt(world, feet);
    if (landing.fault.empty()) {
        return std::nullopt;
    }
    Finding noRoom = finding(FindingKind::DestinationNoRoom, landing.fault);
    noRoom.minor = landing.minor;
    noRoom.path = std::move(landing.path);
    return noRoom;
}

} // namespace

std::vector<Destination> readDestinations(const std::string& fileName, std::span<const std::string> lines) {
    const auto file = std::make_shared<const std::string>(fileName);
    std::vector<Destination> destinations;
    int number = 0;
    for (const std::string& line : lines) {
        ++number;
        const QString place = qstr(line).section('#', 0, 0);
        if (QString(place).remove(',').remove(';').trimmed().isEmpty()) { // as a spreadsheet saves an empty row
            continue;
        }
        const std::string label = plainText(qstr(line).section('#', 1).trimmed().toStdString());
        Destination& destination = destinations.emplace_back();
        destination.name = fmt::format("Line {}{}", number, label.empty() ? "" : " (" + label + ")");
        destination.source = {file, number};
        try {
            destination.location = parseLocation(place.trimmed().toStdString());
        } catch (const Error& error) {
            destination.unreadable = error.what();
        }
    }
    return destinations;
}

AuditResult auditDestinations(const world::Assets& assets, const std::vector<Destination>& destinations,
                              const AuditOptions& options) {
    AuditResult unread;
    std::map<LandblockId, std::vector<const Destination*>> byLandblock;
    for (const Destination& destination : destinations) {
        if (destination.unreadable.empty()) {
            byLandblock[destination.location.position.landblock()].push_back(&destination);
        } else {
            unread.findings.push_back({.kind = FindingKind::ContentUnreadable,
                                       .message = fmt::format("{}: {}.", destination.name, destination.unreadable),
                                       .source = destination.source});
        }
    }
    std::vector<LandblockId> landblocks;
    landblocks.reserve(byLandblock.size());
    for (const auto& entry : byLandblock) {
        landblocks.push_back(entry.first);
    }
    AuditResult result = checkEachLandblock(landblocks, options, [&](LandblockId id) {
        AuditResult part;
        world::World world;
        for (const Destination* const destination : byLandblock.at(id)) {
            Position& feet = part.destinations.emplace_back(destination->location.position);
            if (auto finding = checkDestination(world, assets, *destination, feet)) {
                part.findings.push_back(std::move(*finding));
            }
        }
        return part;
    });
    result.merge(std::move(unread));
    return result;
}

} // namespace ps::audit
