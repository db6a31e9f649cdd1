#include "core/client/motion/ObjectPhysics.h"

#include "core/client/motion/ObstacleGrid.h"
#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/world/World.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ps::client {
namespace {

/// Metres by which a server's physics may differ from ours.
constexpr float footingSlack = 0.03F;

/// The game never moves a model that has no spheres, which is what keeps a sign on its wall.
bool canBeCarriedAlong(const Object& object) {
    return object.model.summary().hasSpheres || object.isCreature();
}

/// The acceleration in a creation is left out, as in the game: there is only gravity.
physics::Dynamics dynamicsOf(const Object& object) {
    namespace flag = net::physics_state;
    constexpr float mostElastic = 0.1F;
    const net::PhysicsDescription& sent = object.description->physics;
    physics::Dynamics dynamics{.falls = object.hasState(flag::gravity),
                               .inelastic = object.hasState(flag::inelastic),
                               .sleds = object.hasState(flag::sledding)};
    if (sent.friction && *sent.friction >= 0 && *sent.friction <= 1) {
        dynamics.friction = *sent.friction;
    }
    if (sent.elasticity && std::isfinite(*sent.elasticity)) {
        dynamics.elasticity = std::clamp(*sent.elasticity, 0.0F, mostElastic);
    }
    return dynamics;
}

/// Creatures are left out: a server lets them overlap, and they can walk apart.
physics::Placement footingOf(const Object& object, const world::World& world, ObstacleGrid& grid) {
    constexpr float likelyShift = 1; // metres
    return physics::place(object.position(), object.shape, world, grid.thingsAround(object, likelyShift));
}

Vec3 shiftBy(const physics::Placement& placement) {
    return placement.body.position.originIn(placement.asked.landblock()) - placement.asked.frame.origin;
}

/// Whether the point itself is under the ground, and not just some sphere round it.
bool isBuried(const Position& position, const world::World& world) {
    const physics::Placement point = physics::place({position.cell, {position.frame.origin}}, {}, world);
    return !point.placed() || shiftBy(point).z > footingSlack;
}

/// Placement does not find the floor for a model that cannot step down.
bool hangsInTheAir(const Object& object, const physics::Placement& footing, const world::World& world,
                   ObstacleGrid& grid) {
    if (footing.body.grounded) {
        return shiftBy(footing).z < -footingSlack;
    }
    Position lower = footing.body.position;
    lower.frame.origin.z -= footingSlack;
    const physics::Placement sunk = physics::place(lower, object.shape, world, grid.thingsAround(object, 1));
    return sunk.placed() && !sunk.body.grounded && !(shiftBy(sunk).z > 0);
}

void applySpin(Object& object) {
    const float rate = glm::length(object.spin);
    if (rate > 0) {
        const float half = rate * physics::tickSeconds / 2;
        Quat& orientation = object.body.position.frame.orientation;
        orientation = glm::normalize(Quat(std::cos(half), object.spin * (std::sin(half) / rate)) * orientation);
    }
}

void pointAlongPath(Object& object) {
    Vec3 way = object.body.velocity;
    const float level = glm::length(Vec2(way));
    if (level < 0.01F || !object.hasState(net::physics_state::alignsToPath | net::physics_state::sledding)) {
        return;
    }
    if (object.hasState(net::physics_state::gravity)) {
        way.z -= physics::gravity * physics::tickSeconds / 2;
    }
    const float halfPitch = object.hasState(net::physics_state::alignsToPath) ? std::atan2(way.z, level) / 2 : 0;
    object.body.position.frame.orientation =
        facing(headingOf(way)) * Quat(std::cos(halfPitch), std::sin(halfPitch), 0, 0);
}

bool hasComeToRest(const physics::Body& body, const physics::Dynamics& dynamics, const Vec3& moved) {
    if (dynamics.sleds && body.grounded) { // gravity keeps pulling at it
        return Vec2(body.velocity) == Vec2(0) && moved == Vec3(0);
    }
    return body.velocity == Vec3(0) && (body.grounded || !dynamics.falls);
}

void sweep(Object& object, physics::Intent intent, const world::World& world, ObstacleGrid& grid) {
    constexpr float longestWay = 2; // metres in a tick at the top speed
    physics::Body& body = object.body;
    intent.stopsAtLedges = object.hasState(net::physics_state::edgeSlide);
    intent.describesFloor = false;
    intent.dynamics = dynamicsOf(object);
    pointAlongPath(object);
    const float way = glm::length(Vec2(body.velocity + intent.velocity)) * physics::tickSeconds;
    const physics::TickReport report =
        physics::tick(body, object.shape, intent, world, grid.allAround(object, way < longestWay ? way : longestWay));
    // What a missile does to its mark is the server's to say, which then hides or deletes it.
    if (report.hit && object.hasState(net::physics_state::missile | net::physics_state::pathClipped)) {
        body.velocity = Vec3(0);
    }
    if (body.grounded && !intent.dynamics.sleds) {
        object.spin = Vec3(0);
    }
    if (intent.velocity == Vec3(0) && hasComeToRest(body, intent.dynamics, report.moved)) {
        body.velocity = Vec3(0);
        object.activity = Activity::Resting;
    }
}

} // namespace

void settle(Object& object, const world::World& world, ObstacleGrid& grid) {
    if (!world.isFull(object.position().landblock())) {
        return;
    }
    object.activity = Activity::Resting;
    const physics::Placement footing = footingOf(object, world, grid);
    if (!footing.placed()) {
        return;
    }
    const Vec3 shift = shiftBy(footing);
    const bool falls = object.hasState(net::physics_state::gravity) && !object.hasState(net::physics_state::fixed) &&
                       canBeCarriedAlong(object);
    // A door or a shelf is meant to touch the wall that placement would push it out of.
    const bool builtIn = kindOf(object) != ObjectKind::Corpse && !object.isCreature() && !object.canBePickedUp() &&
                         glm::length(Vec2(shift)) > footingSlack;
    if (shift.z > footingSlack) {
        if (isBuried(object.position(), world)) {
            object.body = footing.body;
        }
    } else if (falls && !builtIn &&
               (object.hasState(net::physics_state::sledding) || hangsInTheAir(object, footing, world, grid))) {
        object.body = footing.body;
        object.activity = Activity::Moving;
    }
}

void applyPhysics(Object& object, physics::Intent intent, const world::World& world, ObstacleGrid& grid) {
    physics::Body& body = object.body;
    if (const std::optional<float> heading = std::exchange(intent.heading, std::nullopt)) {
        body.position.frame.orientation = facing(*heading);
    }
    applySpin(object);
    if (!canBeCarriedAlong(object)) {
        intent.velocity = Vec3(0);
    }
    const bool idle = object.activity != Activity::Moving && intent.velocity == Vec3(0) && body.velocity == Vec3(0);
    if (idle || !world.isFull(object.position().landblock())) {
        return;
    }
    if (object.activity != Activity::Moving && !body.grounded && body.velocity == Vec3(0)) {
        if (const physics::Placement footing = footingOf(object, world, grid); footing.placed()) {
            body = footing.body;
        }
    }
    object.activity = Activity::Moving;
    sweep(object, intent, world, grid);
}

} // namespace ps::client
