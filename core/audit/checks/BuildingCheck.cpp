#include "core/audit/checks/Advice.h"
#include "core/audit/checks/Doorways.h"
#include "core/audit/checks/Inspection.h"
#include "core/base/Format.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

// A building's shell and its rooms are placed by different records, and only their openings tie them together.

namespace ps::audit {
namespace {

/// A doorway, and the room's portal that it should meet.
struct Joint {
    int index = 0;
    const world::Portal* doorway = nullptr;
    const world::Portal* exit = nullptr;

    float gap() const { return glm::distance(doorway->centre(), exit->centre()); }
};

/// Whether the room is out of place among the other rooms, which the check of portals has reported.
bool isRoomAdrift(const Inspection& inspection, const world::EnvCell& room) {
    const world::LandblockSnapshot& block = inspection.block;
    for (std::size_t i = 0; i < room.portals.size(); ++i) {
        const world::EnvCell* const neighbour = block.cell(room.portals[i].to);
        if (neighbour != nullptr && inspection.misplaced[block.indexOf(*neighbour)] &&
            !inspection.soundPortals[inspection.portalNumber(room, i)]) {
            return true;
        }
    }
    return inspection.misplaced[block.indexOf(room)];
}

/// The doorway as it would lie with its building at `frame`.
world::Portal doorwayAt(world::Portal doorway, const world::Building& building, const Frame& frame) {
    for (Vec3& corner : doorway.polygon) {
        corner = frame.toParent(building.frame.toLocal(corner));
    }
    const Vec3 normal = frame.directionToParent(building.frame.directionToLocal(doorway.plane.normal));
    doorway.plane = {normal, -glm::dot(normal, doorway.centre())};
    return doorway;
}

/// Where the building would meet all of its rooms, if there is such a place.
std::optional<Frame> fittingFrame(const world::LandblockSnapshot& block, const world::Building& building,
                                  std::span<const Joint> joints) {
    // The game's rooms share their building's frame. Failing that, each doorway suggests a turn and a shift.
    std::vector<Frame> candidates{block.cell(joints.front().doorway->to)->frame};
    for (const Joint& joint : joints) {
        const Vec3 inward = joint.exit->plane.normal;
        const bool upright = std::abs(inward.z) < 0.9F;
        const float turn = upright ? headingOf(-inward) - headingOf(joint.doorway->plane.normal) : 0;
        for (const float degrees : {turn, turn + 180}) {
            Frame frame{.orientation = facing(degrees) * building.frame.orientation};
            frame.origin = joint.exit->centre() - frame.toParent(building.frame.toLocal(joint.doorway->centre()));
            candidates.push_back(frame);
        }
    }
    const auto found = std::ranges::find_if(candidates, [&](const Frame& frame) {
        return std::ranges::all_of(joints, [&](const Joint& joint) {
            return openingsMeet(doorwayAt(*joint.doorway, building, frame), *joint.exit);
        });
    });
    return found != candidates.end() ? std::optional(*found) : std::nullopt;
}

/// "1.50 m west and 0.20 m up"; empty for no shift worth telling.
std::string buildingMoveAdvice(const Frame& from, const Frame& to) {
    std::vector<std::string> steps;
    if (const std::string shift = shiftText(to.origin - from.origin); !shift.empty()) {
        steps.push_back("move it " + shift);
    }
    if (const float turn = std::remainder(to.heading() - from.heading(), 360.0F); std::abs(turn) >= 0.05F) {
        steps.push_back(fmt::format("turn it {:.1f}° {}", std::abs(turn), turn > 0 ? "clockwise" : "anticlockwise"));
    }
    const Vec3 up(0, 0, 1);
    if (std::abs(from.directionToParent(up).z - to.directionToParent(up).z) > 1e-5F) {
        steps.emplace_back("tilt it");
    }
    const auto& [origin, turn] = to;
    return fmt::format("For the building to meet its rooms, {}: to [{:.3f} {:.3f} {:.3f}] {:.6f} {:.6f} {:.6f} {:.6f}.",
                       fmt::join(steps, " and "), origin.x, origin.y, origin.z, turn.w, turn.x, turn.y, turn.z);
}

std::string doorwayMoveAdvice(const Joint& joint) {
    const std::string shift = shiftText(joint.doorway->centre() - joint.exit->centre());
    return fmt::format("No one move of the building makes all of its doorways meet. Check its model, or {}.",
                       shift.empty() ? fmt::format("turn {} to face doorway {}", joint.doorway->to, joint.index)
                                     : fmt::format("move {} {}", joint.doorway->to, shift));
}

void reportMisalignedBuilding(Inspection& inspection, int index, std::span<const Joint> joints,
                              std::span<const Joint> apart) {
    constexpr float viewDistance = 6; // metres
    const world::LandblockSnapshot& block = inspection.block;
    const world::Building& building = block.buildings[index];
    // A door shows it better than a window, so take the largest opening.
    const Joint& shown = *std::ranges::max_element(apart, {}, [](const Joint& joint) {
        return std::lround(10 * glm::distance(joint.doorway->polygon.front(), joint.doorway->centre()));
    });
    const auto fit = fittingFrame(block, building, joints);
    const Vec3 focus = shown.doorway->centre();
    const Vec3 outward = fit ? building.frame.directionToParent(fit->directionToLocal(-shown.exit->plane.normal))
                             : shown.doorway->plane.normal;
    const Vec3 eye = eyeOutdoors(block, focus, glm::normalize(outward + Vec3(0, 0, 0.1F)), viewDistance);
    Finding finding{
        .kind = FindingKind::BuildingMisaligned,
        .cell = building.landCell,
        .portal = shown.index,
        .record = building.model->id,
        .related = {shown.doorway->to},
        .message = fmt::format("Doorway {} of {} {} portal {} of {}.", shown.index, buildingText(block, index),
                               shown.gap() < 0.05F ? "is turned against" : fmt::format("is {:.2f} m off", shown.gap()),
                               shown.doorway->partner, shown.doorway->to),
        .eye = lookingAt(landCellAt(block.id, eye), eye, focus),
        .focus = focus,
        .advice = fit ? buildingMoveAdvice(building.frame, *fit) : doorwayMoveAdvice(shown),
        .item = index};
    for (const Joint& joint : apart) {
        if (std::ranges::count(finding.related, joint.doorway->to) == 0) {
            finding.related.push_back(joint.doorway->to);
        }
    }
    if (apart.size() > 1) {
        finding.message +=
            fmt::format(" In all, {} of its {} doorways are off.", apart.size(), building.doorways.size());
    }
    inspection.add(std::move(finding));
}

/// True if the doorway meets another of its room's exits, so that only its index is wrong.
bool reportWrongExit(Inspection& inspection, int index, const Joint& joint) {
    const world::EnvCell& room = *inspection.block.cell(joint.doorway->to);
    const auto met = std::ranges::find_if(room.portals, [&](const world::Portal& portal) {
        return isSoundExit(room, portal) && openingsMeet(*joint.doorway, portal);
    });
    if (met == room.portals.end()) {
        return false;
    }
    inspection.add(
        {.kind = FindingKind::PortalNotReciprocal,
         .cell = inspection.block.buildings[index].landCell,
         .portal = joint.index,
         .related = {room.id},
         .message = fmt::format("Doorway {} of {} names portal {} of {}, which is another opening.", joint.index,
                                buildingText(inspection.block, index), joint.doorway->partner, room.id),
         .focus = joint.doorway->centre(),
         .advice = repairAdvice(fmt::format("names portal {}, which it meets", met - room.portals.begin())),
         .item = index});
    return true;
}

void checkBuilding(Inspection& inspection, int index) {
    const world::LandblockSnapshot& block = inspection.block;
    const std::vector<world::Doorway>& doorways = block.buildings[index].doorways;
    std::vector<Joint> joints;
    std::vector<Joint> apart;
    for (int i = 0; i < std::ssize(doorways); ++i) {
        const Joint joint{i, &doorways[i].portal, exitBehind(block, doorways[i].portal)};
        if (joint.exit == nullptr || isRoomAdrift(inspection, *block.cell(joint.doorway->to))) {
            continue;
        }
        if (openingsMeet(*joint.doorway, *joint.exit)) {
            joints.push_back(joint);
        } else if (!reportWrongExit(inspection, index, joint)) {
            joints.push_back(joint);
            apart.push_back(joint);
        }
    }
    if (!apart.empty()) {
        reportMisalignedBuilding(inspection, index, joints, apart);
    }
}

} // namespace

void checkBuildings(Inspection& inspection) {
    for (int index = 0; index < std::ssize(inspection.block.buildings); ++index) {
        checkBuilding(inspection, index);
    }
}

} // namespace ps::audit
