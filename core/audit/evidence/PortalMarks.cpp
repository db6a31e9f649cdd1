#include "core/audit/evidence/Marks.h"
#include "core/base/Format.h"

#include <algorithm>

namespace ps::audit::marks {
namespace {

Vec3 lowestEdgeMiddle(const world::Portal& portal) {
    const float bottom = std::ranges::min(portal.polygon, {}, [](const Vec3& corner) { return corner.z; }).z;
    return {Vec2(portal.centre()), glm::mix(bottom, portal.centre().z, 0.3F)};
}

} // namespace

void markDeadEnd(Sketch& sketch) {
    if (sketch.hasOpening()) {
        sketch.markPortal(
            *sketch.portal, Shape::Crossed, Role::Fault,
            fmt::format("{} leads to {}: no such cell", sketch.portalText(), cellNumberText(sketch.portal->to)));
        sketch.framePortal(*sketch.portal);
    }
}

void markUnanswered(Sketch& sketch) {
    if (!sketch.hasOpening()) {
        return;
    }
    sketch.markPortal(*sketch.portal, Shape::Outline, Role::Fault,
                      fmt::format("{} names {}", sketch.portalText(), sketch.partnerText()));
    sketch.framePortal(*sketch.portal);
    if (const world::Portal* const named = sketch.partner();
        named && glm::distance(named->centre(), sketch.portal->centre()) > 0.05F) {
        sketch.markPortal(*named, Shape::Outline, Role::Context,
                          fmt::format("{} is here, and leads to {}", sketch.partnerText(), cellNumberText(named->to)));
        sketch.add(Shape::Arrow, Role::Fault, {sketch.portal->centre(), named->centre()});
    }
    const world::EnvCell* const next = sketch.block.cell(sketch.portal->to);
    for (std::size_t index = 0; next != nullptr && index < next->portals.size(); ++index) {
        const world::Portal& back = next->portals[index];
        if (back.to == (sketch.cell != nullptr ? sketch.cell->id : CellId()) && !back.polygon.empty() &&
            glm::distance(back.centre(), sketch.portal->centre()) < 1) {
            sketch.label(Role::Counterpart, lowestEdgeMiddle(back),
                         fmt::format("the way back here is portal {}", index));
        }
    }
}

void markSides(Sketch& sketch) {
    if (!sketch.hasOpening()) {
        return;
    }
    const Vec3 foot = lowestEdgeMiddle(*sketch.portal);
    const Vec3 claimed = sketch.portal->plane.normal * 1.5F;
    sketch.markPortal(*sketch.portal, Shape::Crossed, Role::Fault, sketch.portalText());
    sketch.add(Shape::Arrow, Role::Fault, {foot, foot + claimed});
    sketch.label(Role::Fault, foot + claimed, "the flag puts the cell beyond it");
    sketch.add(Shape::Arrow, Role::Counterpart, {foot, foot - claimed});
    sketch.label(Role::Counterpart, foot - claimed, "the cell is on this side");
    sketch.framePortal(*sketch.portal);
    sketch.evidence.front = -sketch.evidence.front;
}

void markMisaligned(Sketch& sketch) {
    if (!sketch.hasOpening()) {
        return;
    }
    sketch.markPortal(*sketch.portal, Shape::Outline, Role::Fault, sketch.portalText());
    sketch.framePortal(*sketch.portal);
    if (const world::Portal* const other = sketch.partner()) {
        const float apart = glm::distance(sketch.portal->centre(), other->centre());
        sketch.markPortal(*other, Shape::Outline, Role::Counterpart, sketch.partnerText());
        sketch.add(Shape::Arrow, Role::Context, {sketch.portal->centre(), other->centre()});
        if (apart < 6) { // or neither would be more than a speck
            sketch.frame(other->polygon);
        }
    }
}

void markShapeless(Sketch& sketch) {
    if (const world::Portal* const other = sketch.partner()) {
        sketch.markPortal(*other, Shape::Crossed, Role::Fault, sketch.portalText() + " should be here");
        sketch.framePortal(*other);
        sketch.evidence.front = -sketch.evidence.front;
    }
}

void markWaysInto(Sketch& sketch, CellId target, std::string_view fault) {
    for (const world::Portal* const way : sketch.waysInto(target)) {
        const bool first = sketch.evidence.subject.empty();
        sketch.markPortal(*way, Shape::Crossed, Role::Fault,
                          first ? fmt::format("{}, behind this, {}", cellNumberText(target), fault) : "");
        if (first) {
            sketch.framePortal(*way);
        }
    }
}

} // namespace ps::audit::marks
