#include "core/audit/evidence/Sketch.h"

#include "core/audit/checks/Inspection.h"
#include "core/base/Format.h"
#include "core/visibility/Framing.h"

#include <algorithm>

namespace ps::audit::marks {
namespace {

/// A land cell may hold several.
const world::Building* namedBuilding(const Finding& finding, const world::LandblockSnapshot& block) {
    const world::Building* nearest = nullptr;
    const auto distanceTo = [&](const world::Building& building) {
        const int doorway = finding.portal.value_or(-1);
        const bool has = doorway >= 0 && doorway < std::ssize(building.doorways) &&
                         !building.doorways[doorway].portal.polygon.empty();
        return std::min(
            glm::distance(finding.focus, building.frame.origin),
            glm::distance(finding.focus, has ? building.doorways[doorway].portal.centre() : building.frame.origin));
    };
    for (int index = 0; const world::Building& building : block.buildings) {
        if (index++ == finding.item && building.landCell == finding.cell) {
            return &building;
        }
        if (building.landCell == finding.cell && (!nearest || distanceTo(building) < distanceTo(*nearest))) {
            nearest = &building;
        }
    }
    return nearest;
}

const world::Portal* namedPortal(const Finding& finding, const world::EnvCell* cell, const world::Building* building) {
    const int index = finding.portal.value_or(-1);
    if (cell != nullptr && index >= 0 && index < std::ssize(cell->portals)) {
        return &cell->portals[index];
    }
    const bool doorway = building != nullptr && index >= 0 && index < std::ssize(building->doorways);
    return doorway ? &building->doorways[index].portal : nullptr;
}

} // namespace

std::string cellNumberText(CellId cell) {
    return cell ? fmt::format("{:04X}", cell.number()) : "outdoors";
}

Sketch::Sketch(const Finding& about, const world::LandblockSnapshot& within)
    : finding(about),
      block(within),
      cell(block.cell(finding.cell)),
      building(namedBuilding(finding, block)),
      portal(namedPortal(finding, cell, building)),
      evidence{.landblock = block.id, .caption = finding.message} {}

std::string Sketch::portalText() const {
    return cell != nullptr ? fmt::format("portal {} of {}", finding.portal.value_or(0), cellNumberText(cell->id))
                           : fmt::format("doorway {}", finding.portal.value_or(0));
}

std::string Sketch::partnerText() const {
    return portal->to ? fmt::format("portal {} of {}", portal->partner, cellNumberText(portal->to))
                      : "the building's doorway";
}

const world::Portal* Sketch::partner() const {
    const world::Portal* found = portal != nullptr ? partnerOf(block, *portal) : nullptr;
    for (const world::Building& house : block.buildings) {
        for (const world::Doorway& doorway : house.doorways) {
            if (!found && cell && doorway.portal.to == cell->id && doorway.portal.partner == finding.portal) {
                found = &doorway.portal;
            }
        }
    }
    return found != nullptr && !found->polygon.empty() ? found : nullptr;
}

std::vector<const world::Portal*> Sketch::waysInto(CellId target) const {
    std::vector<const world::Portal*> ways;
    const auto note = [&](const world::Portal& way) {
        if (target && way.to == target && !way.polygon.empty()) {
            ways.push_back(&way);
        }
    };
    for (const world::EnvCell& room : block.cells) {
        std::ranges::for_each(room.portals, note);
    }
    for (const world::Building& house : block.buildings) {
        std::ranges::for_each(house.doorways, note, &world::Doorway::portal);
    }
    return ways;
}

void Sketch::add(Shape shape, Role role, std::vector<Vec3> points) {
    evidence.marks.push_back({shape, role, std::move(points)});
}

void Sketch::label(Role role, const Vec3& point, std::string text) {
    if (!text.empty()) {
        evidence.labels.push_back({role, point, std::move(text)});
    }
}

void Sketch::frame(std::span<const Vec3> points) {
    evidence.subject.insert(evidence.subject.end(), points.begin(), points.end());
}

void Sketch::markPortal(const world::Portal& marked, Shape shape, Role role, std::string text) {
    add(shape, role, marked.polygon);
    label(role, marked.centre(), std::move(text));
}

void Sketch::framePortal(const world::Portal& framed) {
    frame(framed.polygon);
    evidence.front = framed.plane.normal;
}

std::vector<Vec3> Sketch::markBox(const Box& box, const Frame& boxFrame, Role role) {
    std::vector<Vec3> corners;
    visibility::addCorners(corners, box, boxFrame);
    std::vector<Vec3> edges;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (const std::size_t axis : {1U, 2U, 4U}) {
            if ((i & axis) == 0) {
                edges.insert(edges.end(), {corners[i], corners[i | axis]});
            }
        }
    }
    add(Shape::Lines, role, std::move(edges));
    return corners;
}

std::vector<Vec3> Sketch::markCell(const world::EnvCell& marked, Role role, std::string text) {
    label(role, marked.bounds.centre(), std::move(text));
    return markBox(marked.shape->placeholder ? marked.shell->bounds : marked.shape->bounds.grownBy(-0.04F),
                   marked.frame, role);
}

void Sketch::markWholeCell(const world::EnvCell& marked, Role role, std::string text) {
    frame(markCell(marked, role, std::move(text)));
    evidence.wholeCells = true;
}

std::vector<const world::EnvCell*> Sketch::cellsOf(std::span<const CellId> ids) const {
    constexpr std::size_t mostCells = 40;
    std::vector<const world::EnvCell*> cells;
    for (const CellId id : ids) {
        if (const world::EnvCell* const found = block.cell(id); found && found != cell && cells.size() < mostCells) {
            cells.push_back(found);
        }
    }
    return cells;
}

void Sketch::markSpot(const Vec3& point, std::string text) {
    std::vector<Vec3> cross;
    for (const Vec3& arm : {Vec3(0.4F, 0, 0), Vec3(0, 0.4F, 0), Vec3(0, 0, 0.4F)}) {
        cross.insert(cross.end(), {point - arm, point + arm});
    }
    frame(std::array{point + Vec3(0, 0, 0.1F), point + Vec3(0, 0, 1)});
    add(Shape::Lines, Role::Fault, std::move(cross));
    label(Role::Fault, point, std::move(text));
}

void Sketch::markStatic(const world::Static& object, std::string text) {
    const Box& bounds = object.model->bounds;
    if (bounds.empty()) {
        markSpot(object.frame.origin, std::move(text));
        return;
    }
    frame(markBox(Box{bounds.min * object.scale, bounds.max * object.scale}.grownBy(0.03F), object.frame, Role::Fault));
    label(Role::Fault, object.bounds.centre(), std::move(text));
}

void Sketch::markBuilding(const world::Building& marked, std::string text) {
    frame(markBox(marked.model->bounds, marked.frame, Role::Fault));
    label(Role::Fault, marked.bounds.centre(), std::move(text));
}

} // namespace ps::audit::marks
