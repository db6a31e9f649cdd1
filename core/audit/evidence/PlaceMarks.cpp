#include "core/audit/evidence/Marks.h"
#include "core/base/Format.h"
#include "core/world/Picking.h"

#include <algorithm>

namespace ps::audit::marks {

void markOwner(Sketch& sketch, const Vec3& stray, std::string_view relation) {
    if (sketch.cell != nullptr) {
        sketch.markWholeCell(*sketch.cell, Role::Counterpart,
                             fmt::format("{} {}", relation, cellNumberText(sketch.cell->id)));
        sketch.add(Shape::Arrow, Role::Context, {stray, sketch.cell->bounds.centre()});
    }
}

/// A player's outline, with its feet at the focus.
void markBody(Sketch& sketch) {
    constexpr Box body{{-0.4F, -0.4F, 0.02F}, {0.4F, 0.4F, 1.8F}};
    sketch.frame(sketch.markBox(body, {sketch.finding.focus}, Role::Fault));
    sketch.label(Role::Fault, sketch.finding.focus + body.centre(),
                 sketch.finding.guid ? toString(sketch.finding.guid) : "the location");
    if (sketch.finding.path.size() > 1) {
        sketch.add(Shape::Arrow, Role::Context, sketch.finding.path);
    }
}

void markMisplaced(Sketch& sketch) {
    markBody(sketch);
    const Vec3 middle = sketch.finding.focus + Vec3(0, 0, 0.5F);
    markOwner(sketch, middle, "it names");
    if (const world::EnvCell* const holder = sketch.block.cellAt(middle); holder != nullptr && holder != sketch.cell) {
        sketch.markCell(*holder, Role::Context);
        sketch.evidence.labels.front().text += " lies in " + cellNumberText(holder->id);
    }
}

void markDrop(Sketch& sketch) {
    constexpr float deepest = 10'000;
    markBody(sketch);
    const Vec3& feet = sketch.finding.focus;
    const auto floor = world::floorUnder(sketch.block, feet, deepest, sketch.finding.cell.isOutdoor());
    const Vec3 end(Vec2(feet), floor.value_or(feet.z - 3));
    sketch.add(Shape::Arrow, floor ? Role::Counterpart : Role::Fault, {feet, end});
    sketch.label(floor ? Role::Counterpart : Role::Fault, glm::mix(feet, end, 0.5F),
                 floor ? fmt::format("{:.1f} m to the floor", feet.z - *floor) : "no floor below");
    sketch.frame(std::array{Vec3(Vec2(feet), std::max(end.z + 0.1F, feet.z - 4))});
}

void markPath(Sketch& sketch, std::string fault) {
    constexpr float framedWithin = 8; // metres of its end
    sketch.markSpot(sketch.finding.focus, std::move(fault));
    std::vector<Vec3> way = sketch.finding.path;
    for (Vec3& point : way) {
        point.z += 0.15F; // off the floor
        if (glm::distance(point, sketch.finding.focus) < framedWithin) {
            sketch.evidence.subject.push_back(point);
        }
    }
    if (way.size() > 1) {
        sketch.add(Shape::Arrow, Role::Counterpart, std::move(way));
    }
}

/// The finding's own cell is where the path ends; the related ones are those that are cut off.
void markCutOff(Sketch& sketch, std::string spot, std::string_view fault) {
    markPath(sketch, std::move(spot));
    const std::vector<const world::EnvCell*> cells = sketch.cellsOf(sketch.finding.related);
    const auto nearest = std::ranges::min_element(cells, {}, [&](const world::EnvCell* cell) {
        return glm::distance(cell->bounds.centre(), sketch.finding.focus);
    });
    if (nearest != cells.end()) {
        sketch.markCell(**nearest, Role::Context, fmt::format("{} {}", cellNumberText((*nearest)->id), fault));
    }
}

} // namespace ps::audit::marks
