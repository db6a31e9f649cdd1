#include "core/audit/checks/Advice.h"
#include "core/audit/sight/SightLines.h"
#include "core/base/Format.h"
#include "core/visibility/Voids.h"

#include <algorithm>
#include <cmath>

namespace ps::audit {
namespace {

constexpr float alignmentTolerance = 0.05F; // metres

/// Never more than the true distance from the point to the polygon.
float gapTo(const world::Portal& portal, const Vec3& point) {
    float beyondEdges = 0;
    Vec3 from = portal.polygon.back();
    for (const Vec3& to : portal.polygon) {
        const Vec3 outward = glm::cross(to - from, portal.plane.normal);
        const float along = glm::dot(outward, point - from);
        beyondEdges = along > 0 ? std::max(beyondEdges, along / glm::length(outward)) : beyondEdges;
        from = to;
    }
    return std::max(beyondEdges, std::abs(portal.plane.distanceTo(point)));
}

/// The least and the greatest gap from a corner of either portal to the other portal.
std::pair<float, float> cornerGaps(const world::Portal& first, const world::Portal& second) {
    float least = std::numeric_limits<float>::max();
    float worst = 0;
    for (const auto& [one, other] : {std::pair(&first, &second), std::pair(&second, &first)}) {
        for (const Vec3& corner : one->polygon) {
            least = std::min(least, gapTo(*other, corner));
            worst = std::max(worst, gapTo(*other, corner));
        }
    }
    return {least, worst};
}

bool isAnswered(const world::LandblockSnapshot& block, CellId owner, const world::Portal& portal) {
    const world::Portal* const partner = partnerOf(block, portal);
    return portal.leadsOutdoors() || (partner != nullptr && partner->to == owner);
}

std::string destinationText(const world::Portal& portal) {
    return portal.leadsOutdoors() ? "outdoors" : "to " + toString(portal.to);
}

/// What is wrong with the partner that a portal names; empty if nothing is, or if the fault is the partner's.
std::string reciprocityFault(const world::LandblockSnapshot& block, CellId owner, int index,
                             const world::Portal& portal) {
    const world::Portal* const partner = partnerOf(block, portal);
    if (partner == nullptr) {
        return "which has only " + counted(std::ssize(block.cell(portal.to)->portals), "portal");
    }
    if (partner->to != owner) {
        const bool partnerStrays = !isAnswered(block, portal.to, *partner) && !mismatchOf(portal, *partner);
        return partnerStrays ? "" : "which leads " + destinationText(*partner);
    }
    if (owner && partner->partner != index && partner->partner >= 0 && mismatchOf(portal, *partner)) {
        return fmt::format("which answers portal {} instead", partner->partner);
    }
    return {};
}

std::string reciprocityAdvice(const world::LandblockSnapshot& block, CellId owner, int index,
                              const world::Portal& portal) {
    if (const auto partner = rightPartner(block, owner, index, portal)) {
        return repairAdvice(fmt::format("names portal {} of {}, which leads back", *partner, portal.to));
    }
    if (std::string advice = adviceOnTarget(block, owner, index, portal); !advice.empty()) {
        return advice;
    }
    const std::string back = owner.isIndoor() ? "to " + toString(owner) : "outdoors";
    const std::vector<world::Portal>& theirs = block.cell(portal.to)->portals;
    for (int i = 0; i < std::ssize(theirs) && !portal.polygon.empty(); ++i) {
        if (!theirs[i].polygon.empty() && !mismatchOf(portal, theirs[i])) {
            return fmt::format("Name portal {} of {}, which lies here, and make that lead {}.", i, portal.to, back);
        }
    }
    return fmt::format("Give {} a portal at this opening that leads {}, and name its index here; or remove portal {}.",
                       portal.to, back, index);
}

/// `owner` is the land cell for a building's doorway. The game's own doorways are all answered, but not its cells'
/// portals. A wrong index spoils the view only where the game clips by the partner, as it does for an inexact match.
void checkReciprocity(Inspection& inspection, CellId owner, int index, const world::Portal& portal) {
    const world::LandblockSnapshot& block = inspection.block;
    const world::EnvCell* const neighbour = block.cell(portal.to);
    if (portal.partner < 0 || neighbour == nullptr) {
        return;
    }
    const bool oneWay = owner.isIndoor() && !leadsTo(*neighbour, owner);
    const std::string fault = reciprocityFault(block, owner.isIndoor() ? owner : CellId(), index, portal);
    if (fault.empty() || (oneWay && inspection.leftover[block.indexOf(*block.cell(owner))])) {
        return;
    }
    const bool clipsByPartner = !portal.exactMatch() && partnerOf(block, portal) != nullptr;
    inspection.add({.kind = FindingKind::PortalNotReciprocal,
                    .cell = owner,
                    .portal = index,
                    .related = {portal.to},
                    .message = fmt::format("Portal {} of {}{} names portal {} of {}, {}.{}", index,
                                           owner.isIndoor() ? "" : "the building in ", owner, portal.partner, portal.to,
                                           fault, oneWay ? " No portal leads back." : ""),
                    .focus = portal.centre(),
                    .minor = oneWay || (owner.isIndoor() && !clipsByPartner),
                    .advice = reciprocityAdvice(block, owner, index, portal)});
}

/// True if the portal has a polygon that faces into its cell.
bool checkPolygon(Inspection& inspection, const world::EnvCell& cell, int index) {
    const world::Portal& portal = cell.portals[index];
    if (cell.shape->placeholder) {
        return false;
    }
    if (!portal.polygon.empty() && !visibility::facesOutward(cell, portal)) {
        return true;
    }
    Finding finding{.kind = FindingKind::PortalSideWrong, .cell = cell.id, .portal = index};
    if (portal.polygon.empty()) {
        finding.kind = FindingKind::PortalPolygonMissing;
        finding.message = fmt::format("Portal {} of {} names polygon {}, which structure {} of Environment {} lacks.",
                                      index, cell.id, portal.polygonId, cell.shape->structure, cell.shape->environment);
        finding.advice = adviceOnPolygon(inspection.block, cell, index);
        if (finding.advice.empty()) {
            finding.advice = fmt::format("Give portal {} the id of one of that structure's portal polygons, or give "
                                         "the cell the structure that it was built with.",
                                         index);
        }
    } else {
        finding.message =
            fmt::format("Portal {} of {} has flag 0x2 {}, but the cell lies on the {} side of polygon {}.", index,
                        cell.id, portal.ownerOnStoredFront() ? "set" : "clear",
                        portal.ownerOnStoredFront() ? "negative" : "positive", portal.polygonId);
        finding.advice = repairAdvice(portal.ownerOnStoredFront() ? "clears the flag" : "sets the flag");
    }
    inspection.add(std::move(finding));
    return false;
}

void reportMisaligned(Inspection& inspection, const world::EnvCell& cell, const std::vector<CellPair>& pairs) {
    const CellPair& pair = pairs.front();
    const world::Portal& portal = pair.first->portals[pair.firstPortal];
    const int first = static_cast<int>(pair.firstPortal);
    const bool isFirst = &cell == pair.first;
    Finding finding{.kind = FindingKind::PortalMisaligned, .cell = cell.id, .portal = isFirst ? first : portal.partner};
    for (const CellPair& each : pairs) {
        finding.related.push_back(each.otherThan(cell).id);
    }
    const float gap = *mismatchOf(portal, *partnerOf(inspection.block, portal));
    finding.message =
        fmt::format("Portal {} of {} {} portal {} of {}.", *finding.portal, cell.id,
                    gap > alignmentTolerance ? fmt::format("is {:.2f} m off", gap) : "shares no area with",
                    isFirst ? portal.partner : first, finding.related.front());
    if (pairs.size() > 1) {
        finding.message +=
            fmt::format(" In all, {} of its portals are off, so the cell is out of place.", pairs.size());
    }
    finding.advice = adviceOnAlignment(inspection.block, cell, *finding.portal);
    inspection.misplaced[inspection.block.indexOf(cell)] = true;
    inspection.add(std::move(finding));
}

void checkPortal(Inspection& inspection, const world::EnvCell& cell, int index, std::vector<CellPair>& misaligned) {
    const world::Portal& portal = cell.portals[index];
    const world::EnvCell* const neighbour = inspection.block.cell(portal.to);
    const world::Portal* const partner = partnerOf(inspection.block, portal);
    const bool mutual = partner != nullptr && partner->to == cell.id && partner->partner == index;
    const bool aligned = !mutual || !mismatchOf(portal, *partner);
    if (!aligned && std::pair(cell.id, index) < std::pair(portal.to, portal.partner)) {
        misaligned.push_back({&cell, neighbour, static_cast<std::size_t>(index)});
    }
    checkReciprocity(inspection, cell.id, index, portal);
    inspection.soundPortals[inspection.portalNumber(cell, index)] =
        checkPolygon(inspection, cell, index) && neighbour != nullptr && aligned && (mutual || portal.partner < 0);
}

} // namespace

std::optional<float> mismatchOf(const world::Portal& first, const world::Portal& second) {
    if (first.polygon.empty() || second.polygon.empty()) {
        return std::nullopt;
    }
    float gap = 0;
    if (first.exactMatch() && second.exactMatch()) {
        gap = cornerGaps(first, second).second;
    } else if (std::vector<Vec3> shared = first.polygon;
               SightLines().keepWithin(shared, second.plane, second.polygon, 0.001F)) {
        for (const Vec3& corner : shared) {
            gap = std::max(gap, std::abs(second.plane.distanceTo(corner)));
        }
    } else {
        return cornerGaps(first, second).first;
    }
    return gap > alignmentTolerance ? std::optional(gap) : std::nullopt;
}

void checkPortals(Inspection& inspection) {
    std::vector<CellPair> misaligned;
    for (const world::EnvCell& cell : inspection.block.cells) {
        for (int index = 0; index < std::ssize(cell.portals); ++index) {
            checkPortal(inspection, cell, index, misaligned);
        }
    }
    for (const world::Building& building : inspection.block.buildings) {
        for (int index = 0; index < std::ssize(building.doorways); ++index) {
            checkReciprocity(inspection, building.landCell, index, building.doorways[index].portal);
        }
    }
    blameFewest(misaligned, std::bind_front(reportMisaligned, std::ref(inspection)));
}

} // namespace ps::audit
