#include "core/audit/checks/Inspection.h"
#include "core/base/Format.h"
#include "core/world/Reach.h"

#include <algorithm>

namespace ps::audit {
namespace {

/// Generous, so that what hangs on a wall counts as inside. A light or an emitter has no shape, and may be set deeper.
bool touchesCell(const world::Static& object, const world::EnvCell& cell) {
    const Box& shape = object.model->bounds;
    const Box local = shape.empty() ? Box{Vec3(0), Vec3(0)}.grownBy(0.5F) : shape.grownBy(0.05F);
    return world::Extent(local, object.frame, object.scale).meets(cell);
}

const world::EnvCell* cellHolding(const Inspection& inspection, const world::Static& object) {
    const world::LandblockSnapshot& block = inspection.block;
    const world::EnvCell* best = nullptr;
    const auto fitness = [&](const world::EnvCell& cell) {
        return std::tuple(cell.contains(object.bounds.centre()), cell.contains(object.frame.origin), cell.id);
    };
    block.cellTree.forEachOverlapping(object.bounds.grownBy(0.05F), [&](std::uint32_t index) {
        const world::EnvCell& cell = block.cells[index];
        if (!inspection.leftover[index] && !cell.shape->placeholder && touchesCell(object, cell) &&
            (best == nullptr || fitness(cell) > fitness(*best))) {
            best = &cell;
        }
    });
    return best;
}

/// A few steps from the point and a little above it, as far as the cell has room.
Position viewOfStatic(const world::EnvCell& cell, const Vec3& point) {
    for (const float metres : {3.5F, 2.0F, 1.0F}) {
        for (int eighth = 0; eighth < 8; ++eighth) {
            const Vec3 away = (headingVector(45.0F * static_cast<float>(eighth)) + Vec3(0, 0, 0.3F)) * metres;
            if (cell.contains(point + away) && cell.contains(point + away * 1.1F)) {
                return lookingAt(cell.id, point + away, point);
            }
        }
    }
    return {};
}

void reportStrayStatic(Inspection& inspection, const world::EnvCell& owner, int index, const world::Static& object) {
    const Vec3 centre = object.bounds.centre();
    const Vec3& origin = object.frame.origin;
    const float distance = glm::distance(centre, glm::clamp(centre, owner.bounds.min, owner.bounds.max));
    Finding finding{.kind = FindingKind::StaticOutsideCell,
                    .cell = owner.id,
                    .record = object.model->id,
                    .message =
                        fmt::format("Static {} of {}, model {} at [{:.1f} {:.1f} {:.1f}], is {}outside that cell.",
                                    index, owner.id, object.model->id, origin.x, origin.y, origin.z,
                                    distance < 1 ? "" : fmt::format("{:.0f} m ", distance)),
                    .focus = centre,
                    .advice = fmt::format("It stands in no cell. Move it into {}, or delete it.", owner.id),
                    .item = index};
    if (const world::EnvCell* const holder = cellHolding(inspection, object)) {
        finding.related = {holder->id};
        finding.eye = viewOfStatic(*holder, centre);
        finding.advice =
            fmt::format("It stands in {}. Give it to that cell, or move it into {}.", holder->id, owner.id);
    } else if (!inspection.block.sealed && inspection.block.terrain &&
               centre.z > inspection.block.terrain->groundAt(centre).z) {
        const Vec3 eye = centre + glm::normalize(centre - owner.centre()) * 5.0F + Vec3(0, 0, 2);
        finding.eye = lookingAt(landCellAt(inspection.block.id, eye), eye, centre);
        finding.advice =
            fmt::format("It stands outdoors. Make it one of the landblock's objects, or move it into {}.", owner.id);
    }
    inspection.add(std::move(finding));
}

/// Statics are placed in landblock space, so a cell that is out of place leaves all of its own behind. One whose
/// record is at fault may have lost a static, after which the others cannot be numbered.
bool canJudgeStatics(const Inspection& inspection, const world::EnvCell& cell) {
    const std::size_t index = inspection.block.indexOf(cell);
    return !cell.shape->placeholder && !inspection.misplaced[index] && !inspection.leftover[index] &&
           std::ranges::count(inspection.block.problems, cell.id.record(), &world::Problem::record) == 0;
}

} // namespace

void checkStatics(Inspection& inspection) {
    for (const world::EnvCell& cell : inspection.block.cells) {
        for (int index = 0; index < std::ssize(cell.statics); ++index) {
            const world::Static& object = inspection.block.statics[cell.statics[index]];
            if (object.owner == cell.id && !object.model->placeholder && !touchesCell(object, cell) &&
                canJudgeStatics(inspection, cell)) {
                reportStrayStatic(inspection, cell, index, object);
            }
        }
    }
}

} // namespace ps::audit
