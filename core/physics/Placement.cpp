#include "core/physics/Placement.h"

#include "core/base/Format.h"
#include "core/physics/sweep/Fitting.h"
#include "core/world/World.h"

#include <numbers>

namespace ps::physics {
namespace {

constexpr float searchRadius = 4;

/// The room of the named cell's landblock that holds `centre`, or null if the place is outdoors or nowhere.
const world::EnvCell* roomHolding(const world::LandblockSnapshot& block, CellId named, const Vec3& centre) {
    if (const world::EnvCell* const own = block.cell(named)) {
        if (own->contains(centre)) {
            return own;
        }
        // Rooms may overlap in space. One that can be seen from the named cell is the likelier.
        for (const CellId id : own->visible) {
            const world::EnvCell* const seen = block.cell(id);
            if (seen != nullptr && seen->contains(centre)) {
                return seen;
            }
        }
        return block.cellAt(centre);
    }
    // The hull of a cave may rise out of the hill over it.
    const world::EnvCell* const room = block.cellAt(centre);
    const bool underground = block.sealed || centre.z < block.terrain->groundAt(centre).z;
    return room != nullptr && (room->seenOutside || underground) ? room : nullptr;
}

CellId findHolder(const Position& destination, const Vec3& centre, const world::World& world) {
    const world::LandblockSnapshot& block = *world.landblock(destination.landblock());
    if (const world::EnvCell* const room = roomHolding(block, destination.cell, centre)) {
        return room->id;
    }
    const world::EnvCell* const named = block.cell(destination.cell);
    return named == nullptr || named->seenOutside ? landCellUnder(block.id, centre) : CellId();
}

bool fitsAt(MovingBody& moving, const Vec3& offset) {
    moving.surroundings().forgetCells();
    moving.contact.reset();
    moving.retract();
    moving.shift(offset);
    return fits(moving, 3);
}

/// Tries spots about a radius apart on ever wider rings, each clockwise from north.
bool findRoom(MovingBody& moving) {
    if (fitsAt(moving, Vec3(0))) {
        return true;
    }
    const float spacing = std::max(moving.probe().lower().radius, BodyShape::human().spheres[0].radius);
    const float rings = std::ceil(searchRadius / spacing);
    for (int ring = 1; ring <= static_cast<int>(rings); ++ring) {
        const float distance = searchRadius * static_cast<float>(ring) / rings;
        const float spots = 2 * std::ceil(std::numbers::pi_v<float> * distance / spacing);
        for (int spot = 0; spot < static_cast<int>(spots); ++spot) {
            if (fitsAt(moving, headingVector(360 * static_cast<float>(spot) / spots) * distance)) {
                return true;
            }
        }
    }
    return false;
}

void setDown(MovingBody& moving) {
    const StepDown step(moving.shape(), moving.shape().stepDown);
    for (int part = 0; part < step.count; ++part) {
        moving.shift({0, 0, -step.length});
        if (surface(moving, step.length, landingNormalZ) && fits(moving, 1)) {
            return;
        }
    }
    moving.retract();
    moving.contact.reset();
}

} // namespace

Placement place(const Position& destination, const BodyShape& shape, const world::World& world,
                std::span<const Obstacle> obstacles) {
    using enum Placement::Outcome;
    Placement result{NotLoaded, destination, {}, Body{destination}};
    const auto ending = [&result](Placement::Outcome outcome) {
        result.outcome = outcome;
        return result;
    };
    if (!world.isFull(destination.landblock())) {
        result.body.waitingFor = destination.cell;
        return result;
    }
    const NearbyObstacles nearby(obstacles, destination, searchRadius + reachOf(shape), world);
    Surroundings surroundings(world, destination.landblock(), nearby);
    if (!surroundings.has(destination.cell)) {
        return ending(NoSuchCell);
    }
    if (isFinite(destination.frame)) {
        const Vec3 centre = destination.frame.toParent(shape.spheres[0].centre);
        result.holder = findHolder(destination, centre, world);
    }
    if (!result.holder) {
        return ending(OutsideCells);
    }
    if (!surroundings.has(result.holder)) {
        return ending(world.isFull(result.holder.landblock()) ? NoSuchCell : NotLoaded);
    }

    MovingBody moving(shape, destination.frame.orientation, {destination.frame.origin, result.holder}, surroundings);
    surroundings.reachFrom(result.holder, moving.probe());
    if (pushClear(moving)) {
        moving.accept();
    }
    if (!findRoom(moving)) {
        return ending(NoRoom);
    }
    moving.accept();
    setDown(moving);
    surroundings.put(result.body, moving.spot(), moving.contact);
    return ending(Placed);
}

std::string toString(const Placement& placement) {
    const CellId named = placement.asked.cell;
    const CellId needed = placement.holder ? placement.holder : named;
    switch (placement.outcome) {
    case Placement::Outcome::NotLoaded:
        return fmt::format("Landblock {} is not loaded, so nothing can be placed in {}", needed.landblock(), needed);
    case Placement::Outcome::NoSuchCell: return fmt::format("The data has no usable cell {}", needed);
    case Placement::Outcome::OutsideCells: return fmt::format("No cell holds {}", placement.asked);
    case Placement::Outcome::NoRoom:
        return fmt::format("There is no room to stand within {} m of {}", searchRadius, placement.asked);
    case Placement::Outcome::Placed: break;
    }
    if (placement.cellMismatch()) {
        return fmt::format("The destination names {} but lies in {}; placed at {}", named, placement.holder,
                           placement.body.position);
    }
    return fmt::format("Placed at {}", placement.body.position);
}

} // namespace ps::physics
