#include "core/physics/Camera.h"

#include "core/physics/sweep/MovingBody.h"
#include "core/world/World.h"

namespace ps::physics {
namespace {

/// Shorter than the camera's radius, so that no step carries its centre through a face.
constexpr float cameraStep = 0.25F;

/// Faces that the sphere is leaving do not stop it, so that a pivot under a low ceiling is not stuck there.
class IsTheViewBlocked final : public CollisionQuery {
public:
    explicit IsTheViewBlocked(const MovingBody& moving) : m_moving(moving) {}

    Verdict meet(const Ground& ground) override {
        const Probe& probe = m_moving.probe();
        const bool sinking = ground.plane.distanceTo(probe.lower().centre) < cameraRadius &&
                             glm::dot(probe.travel, ground.plane.normal) < 0;
        return sinking && !m_moving.spot().cell.isIndoor() ? Verdict::Blocked : Verdict::Clear;
    }

    Verdict meet(const Solid& solid, const Source& source) override {
        const Probe& probe = m_moving.probe();
        const std::optional<Bump> bump = source.creature ? std::nullopt : solid.bump(probe.lower(), probe.travel);
        return bump && !bump->receding && glm::dot(bump->normal, probe.travel) < 0 ? Verdict::Blocked : Verdict::Clear;
    }

private:
    const MovingBody& m_moving;
};

bool advanceCamera(MovingBody& moving, const Vec3& step) {
    IsTheViewBlocked query(moving);
    moving.surroundings().forgetCells();
    moving.shift(step);
    if (moving.survey(query, 1) != Verdict::Clear) {
        moving.retract();
        return false;
    }
    moving.accept();
    return true;
}

int stepsFor(const Vec3& offset) {
    constexpr float mostSteps = 400;
    return static_cast<int>(std::clamp(std::ceil(glm::length(offset) / cameraStep), 1.0F, mostSteps));
}

/// The room next to or the same as `from` that holds the point, which tells apart rooms that overlap in space.
const world::EnvCell* adjoiningRoom(const world::LandblockSnapshot& block, const world::EnvCell& from,
                                    const Vec3& point) {
    if (from.contains(point)) {
        return &from;
    }
    for (const world::Portal& portal : from.portals) {
        const world::EnvCell* const next = block.cell(portal.to);
        if (next != nullptr && next->contains(point)) {
            return next;
        }
    }
    return nullptr;
}

/// Gives the position the cell that holds it.
void track(Position& position, const world::World& world) {
    const Vec3 point = position.frame.origin;
    const world::LandblockSnapshot* const block = world.landblock(position.landblock());
    if (block != nullptr) {
        const world::EnvCell* const from = block->cell(position.cell);
        const world::EnvCell* room = from != nullptr ? adjoiningRoom(*block, *from, point) : nullptr;
        room = room != nullptr ? room : block->cellAt(point);
        if (room != nullptr) {
            position.cell = room->id;
            return;
        }
    }
    if (position.cell.isIndoor()) {
        // Rooms may lie far from their landblock, so only the open air over it counts as outdoors.
        const bool overBlock = Box{{0, 0, point.z}, {landblockSide, landblockSide, point.z}}.grownBy(1).contains(point);
        if (block == nullptr || block->sealed || !block->terrain || !overBlock ||
            point.z < block->terrain->groundAt(point).z) {
            return;
        }
    }
    if (const CellId land = landCellUnder(position.landblock(), point)) {
        position.frame.origin = position.originIn(land.landblock());
        position.cell = land;
    }
}

} // namespace

Position sweepCamera(const Position& pivot, const Vec3& offset, const world::World& world,
                     std::span<const Obstacle> obstacles) {
    if (!isFinite(offset) || !isFinite(pivot.frame)) {
        return pivot;
    }
    const BodyShape lens{{Sphere{Vec3(0), cameraRadius}}};
    const NearbyObstacles nearby(obstacles, pivot, glm::length(offset) + cameraRadius, world);
    Surroundings surroundings(world, pivot.landblock(), nearby);
    MovingBody moving(lens, pivot.frame.orientation, {pivot.frame.origin, pivot.cell}, surroundings);
    int steps = stepsFor(offset);
    Vec3 step = offset / static_cast<float>(steps);
    while (steps > 0 && advanceCamera(moving, step)) {
        --steps;
    }
    // Closes in on what stopped it, to a quarter of a millimetre, so that the eye glides along walls.
    constexpr int halvings = 10;
    for (int i = 0; steps > 0 && i < halvings; ++i) {
        step /= 2;
        advanceCamera(moving, step);
    }
    return surroundings.positionOf(moving.start(), pivot.frame.orientation);
}

Position moveFreely(const Position& from, const Vec3& offset, const world::World& world) {
    if (!isFinite(offset) || !isFinite(from.frame) || !from.cell) {
        return from;
    }
    Position position = from;
    const int steps = stepsFor(offset);
    for (int step = 1; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        position.frame.origin = from.originIn(position.landblock()) + offset * share;
        track(position, world);
    }
    return position;
}

Position pointOnBody(const Position& feet, const BodyShape& shape, float height, const world::World& world) {
    const Position centre{feet.cell, {feet.frame.toParent(shape.spheres[0].centre), feet.frame.orientation}};
    return moveFreely(centre, feet.frame.origin + Vec3(0, 0, height) - centre.frame.origin, world);
}

} // namespace ps::physics
