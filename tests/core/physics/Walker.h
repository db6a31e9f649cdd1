#pragma once

#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/world/World.h"

namespace ps::test {

/// A human body and what it moves through.
struct Walker {
    Walker(const world::World& surroundings, const Position& start)
        : world(surroundings), body(physics::place(start, shape, surroundings).body) {}

    const Vec3& feet() const { return body.position.frame.origin; }

    physics::TickReport step(const physics::Intent& intent) {
        return physics::tick(body, shape, intent, world, obstacles);
    }

    /// Gives the last report that hit something.
    physics::TickReport walk(float heading, int ticks, float speed = 4) {
        physics::TickReport lastHit;
        for (int i = 0; i < ticks; ++i) {
            const physics::TickReport report = step({headingVector(heading) * speed, heading});
            lastHit = report.hit ? report : lastHit;
        }
        return lastHit;
    }

    physics::BodyShape shape = physics::BodyShape::human();
    world::World world;
    std::vector<physics::Obstacle> obstacles;
    physics::Body body;
};

} // namespace ps::test
