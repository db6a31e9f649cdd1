#include "core/physics/sweep/NearbyObstacles.h"

#include "core/world/World.h"

namespace ps::physics {
namespace {

/// A radius about the origin that holds the model, with room for parts that have swung out of their resting place.
float extentOf(const world::Model& model) {
    return 2 * glm::length(model.bounds.reach());
}

bool sharesSpace(CellId mine, CellId theirs, const world::World& world) {
    if (mine == theirs || (!mine.isIndoor() && !theirs.isIndoor())) {
        return true;
    }
    const CellId other = mine.isIndoor() ? theirs : mine;
    const world::EnvCell* const room = world.cell(mine.isIndoor() ? mine : theirs);
    if (room == nullptr) {
        return false;
    }
    if (!other.isIndoor()) {
        return room->seenOutside;
    }
    return std::ranges::count(room->portals, other, &world::Portal::to) != 0 ||
           std::ranges::count(room->visible, other) != 0;
}

class DoesItTouch final : public CollisionQuery {
public:
    explicit DoesItTouch(const Probe& probe) : m_probe(probe) {}

    Verdict meet(const Ground& /*ground*/) override { return Verdict::Clear; }
    Verdict meet(const Solid& solid, const Source& /*source*/) override {
        return solid.overlaps(m_probe) ? Verdict::Blocked : Verdict::Clear;
    }

private:
    const Probe& m_probe;
};

} // namespace

NearbyObstacles::NearbyObstacles(std::span<const Obstacle> obstacles, const Position& from, float reach,
                                 const world::World& world)
    : m_space(from.landblock()) {
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.model == nullptr || !(obstacle.scale > 0)) {
            continue;
        }
        const float range = reach + extentOf(*obstacle.model) * obstacle.scale;
        if (lengthSquared(obstacle.position.originIn(m_space) - from.frame.origin) < range * range &&
            sharesSpace(from.cell, obstacle.position.cell, world)) {
            m_near.add(&obstacle);
        }
    }
}

Verdict NearbyObstacles::ask(const Obstacle& obstacle, CollisionQuery& query) const {
    const Frame frame{obstacle.position.originIn(m_space), obstacle.position.frame.orientation};
    const bool creature = obstacle.kind == Obstacle::Kind::Creature;
    return askModel({obstacle.model, frame, obstacle.scale, obstacle.partFrames},
                    {Touch::Owner::Object, obstacle.position.cell, {}, obstacle.id, creature}, query);
}

void NearbyObstacles::release(const BodyShape& shape, const Frame& feet) {
    if (m_near.empty()) {
        return;
    }
    Probe core{shape.spheres, shape.sphereCount};
    for (Sphere& sphere : core.spheres) {
        sphere = {feet.toParent(sphere.centre), sphere.radius * 0.95F};
    }
    DoesItTouch query(core);
    m_near.removeIf([&](const Obstacle* obstacle) {
        return obstacle->kind != Obstacle::Kind::Ethereal && ask(*obstacle, query) != Verdict::Clear;
    });
}

Verdict NearbyObstacles::ask(CollisionQuery& query) const {
    for (const Obstacle* const obstacle : m_near) {
        const Verdict verdict = obstacle->kind == Obstacle::Kind::Ethereal ? Verdict::Clear : ask(*obstacle, query);
        if (verdict != Verdict::Clear) {
            return verdict;
        }
    }
    return Verdict::Clear;
}

void NearbyObstacles::listEthereal(const Probe& probe, InplaceList<ObjectId, 8>& touched) const {
    DoesItTouch query(probe);
    for (const Obstacle* const obstacle : m_near) {
        if (obstacle->kind == Obstacle::Kind::Ethereal && ask(*obstacle, query) != Verdict::Clear) {
            touched.addOnce(obstacle->id);
        }
    }
}

float reachOf(const BodyShape& shape) {
    float size = 0;
    for (const Sphere& sphere : shape.used()) {
        size = std::max(size, glm::length(sphere.centre) + sphere.radius);
    }
    return size + std::max(shape.stepUp, shape.stepDown);
}

} // namespace ps::physics
