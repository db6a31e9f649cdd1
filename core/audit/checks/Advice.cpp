#include "core/audit/checks/Advice.h"

#include "core/audit/checks/Doorways.h"
#include "core/base/Format.h"

#include <fmt/ranges.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace ps::audit {
namespace {

bool faceEachOther(const world::Portal& one, const world::Portal& other) {
    return glm::dot(one.plane.normal, other.plane.normal) < -0.999F;
}

/// Whatever their side flags say.
bool lieTogether(const world::Portal& one, const world::Portal& other) {
    return !one.polygon.empty() && !other.polygon.empty() &&
           std::abs(glm::dot(one.plane.normal, other.plane.normal)) > 0.99F && !mismatchOf(one, other);
}

world::Portal shiftedPortal(world::Portal portal, const Vec3& shift) {
    for (Vec3& corner : portal.polygon) {
        corner += shift;
    }
    portal.plane.d -= glm::dot(portal.plane.normal, shift);
    return portal;
}

std::string adviceOnTurn(const world::EnvCell& cell, const world::Portal& portal, const world::Portal& partner) {
    const Vec3 has = portal.plane.normal;
    const Vec3 needs = -partner.plane.normal;
    const float turn = std::remainder(headingOf(needs) - headingOf(has), 360.0F);
    if (std::abs(has.z - needs.z) > 0.02F || std::abs(has.z) > 0.99F) {
        return fmt::format("Check the orientation of cell {}: its opening is tilted {:.0f}° from the other.", cell.id,
                           glm::degrees(std::acos(std::clamp(glm::dot(has, needs), -1.0F, 1.0F))));
    }
    const Quat spin = facing(turn);
    const Vec3 shift = partner.centre() - (cell.frame.origin + spin * (portal.centre() - cell.frame.origin));
    return fmt::format("Turn cell {} {:.0f}° {} as seen from above{}.", cell.id, std::abs(turn),
                       turn > 0 ? "clockwise" : "anticlockwise",
                       glm::length(shift) < 0.05F ? "" : ", and move it " + shiftText(shift));
}

} // namespace

std::optional<int> rightPartner(const world::LandblockSnapshot& block, CellId owner, int index,
                                const world::Portal& portal) {
    const world::EnvCell* const neighbour = block.cell(portal.to);
    std::vector<int> meeting;
    std::vector<int> answering;
    for (int i = 0; neighbour != nullptr && i < std::ssize(neighbour->portals); ++i) {
        const world::Portal& back = neighbour->portals[i];
        if (back.to != (owner.isIndoor() ? owner : CellId())) {
            continue;
        }
        const bool shaped = !portal.polygon.empty() && !back.polygon.empty();
        if (owner.isOutdoor() && shaped ? openingsMeet(portal, back) : !mismatchOf(portal, back)) {
            meeting.push_back(i);
        } else if (owner.isIndoor() && back.partner == index) {
            answering.push_back(i); // the cell is out of place as well
        }
    }
    const std::vector<int>& best = meeting.empty() ? answering : meeting;
    return best.size() == 1 && best.front() != portal.partner ? std::optional(best.front()) : std::nullopt;
}

std::string repairAdvice(std::string_view deed) {
    return fmt::format("Repair mends this: it {}.", deed);
}

std::string shiftText(const Vec3& shift) {
    constexpr std::array<std::string_view, 3> forward{"east (+X)", "north (+Y)", "up (+Z)"};
    constexpr std::array<std::string_view, 3> back{"west (−X)", "south (−Y)", "down (−Z)"};
    std::vector<std::string> parts;
    for (int axis = 0; axis < 3; ++axis) {
        if (const float metres = std::round(std::abs(shift[axis]) * 100) / 100; metres > 0) {
            parts.push_back(fmt::format("{:g} m {}", metres, (shift[axis] > 0 ? forward : back)[axis]));
        }
    }
    return fmt::format("{}", fmt::join(parts, " and "));
}

std::string adviceOnTarget(const world::LandblockSnapshot& block, CellId owner, int index,
                           const world::Portal& portal) {
    std::string advice;
    Box around;
    std::ranges::for_each(portal.polygon, [&around](const Vec3& corner) { around.extend(corner); });
    block.cellTree.forEachOverlapping(around.grownBy(0.05F), [&](std::uint32_t at) {
        const world::EnvCell& other = block.cells[at];
        for (int i = 0; other.id != owner && other.id != portal.to && i < std::ssize(other.portals); ++i) {
            const world::Portal& there = other.portals[i];
            const bool leadsBack = there.to == (owner.isIndoor() ? owner : CellId());
            if ((advice.empty() || leadsBack) && lieTogether(portal, there) && faceEachOther(portal, there)) {
                advice = fmt::format("Portal {} should lead to {}, whose portal {} lies here.", index, other.id, i);
            }
        }
    });
    return advice;
}

std::string adviceOnPolygon(const world::LandblockSnapshot& block, const world::EnvCell& cell, int index) {
    const world::Portal* const partner = partnerOf(block, cell.portals[index]);
    if (partner == nullptr || partner->polygon.empty() || partner->to != cell.id) {
        return {};
    }
    const auto isCornerOfPartner = [&](const Vec3& vertex) {
        const Vec3 placed = cell.frame.toParent(vertex);
        return std::ranges::any_of(partner->polygon,
                                   [&placed](const Vec3& corner) { return glm::distance(corner, placed) < 0.05F; });
    };
    for (const world::PortalPolygon& polygon : cell.shape->polygons) {
        if (polygon.vertices.size() == partner->polygon.size() &&
            std::ranges::all_of(polygon.vertices, isCornerOfPartner)) {
            return fmt::format("Portal {} of {} should name polygon {}, which fits the opening of {}.", index, cell.id,
                               polygon.id, cell.portals[index].to);
        }
    }
    return {};
}

std::string adviceOnAlignment(const world::LandblockSnapshot& block, const world::EnvCell& cell, int index) {
    const world::Portal& portal = cell.portals[index];
    const world::Portal& partner = *partnerOf(block, portal);
    std::vector<CellId> attached;
    for (const world::Portal& each : cell.portals) {
        if (const world::Portal* const other = partnerOf(block, each); other != nullptr && lieTogether(each, *other)) {
            attached.push_back(each.to);
        }
    }
    // A room that is turned by a right angle fits by another polygon too, but then none of its portals meets.
    if (std::string advice = adviceOnPolygon(block, cell, index); !advice.empty() && !attached.empty()) {
        return advice;
    }
    if (std::string advice = adviceOnPolygon(block, *block.cell(portal.to), portal.partner);
        !advice.empty() && !faceEachOther(portal, partner) && !attached.empty()) {
        return advice;
    }
    if (!faceEachOther(portal, partner)) {
        return adviceOnTurn(cell, portal, partner);
    }
    const Vec3 shift = partner.centre() - portal.centre();
    if (mismatchOf(shiftedPortal(portal, shift), partner)) {
        return fmt::format(
            "The two openings differ in shape. Give {} or {} a structure whose opening fits the other's.", cell.id,
            portal.to);
    }
    const Vec3 origin = cell.frame.origin + shift;
    return fmt::format(
        "Move cell {} {}, to [{:.2f} {:.2f} {:.2f}].{}", cell.id, shiftText(shift), origin.x, origin.y, origin.z,
        attached.empty() ? ""
                         : fmt::format(" It meets {} as it is, so move all on its side alike, or all on the side of {} "
                                       "the opposite way.",
                                       cellsText(attached), portal.to));
}

} // namespace ps::audit
