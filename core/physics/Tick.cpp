#include "core/physics/Tick.h"

#include "core/base/Format.h"
#include "core/physics/Barriers.h"
#include "core/physics/sweep/Move.h"
#include "core/world/World.h"

#include <cmath>

namespace ps::physics {
namespace {

constexpr float topSpeed = 50;
constexpr float restingSpeed = 0.25F;

/// The share of its velocity that a body on the ground keeps in a tick.
float keptByFriction(const Dynamics& dynamics, float speedSquared, const Vec3& groundNormal) {
    constexpr float slowestSled = 1.25F;
    constexpr float glidingSpeed = 2.5F;
    constexpr float glidingNormalZ = 0.98480775F; // 10 degrees
    float friction = dynamics.friction;
    if (dynamics.sleds && speedSquared < slowestSled * slowestSled) {
        friction = 1;
    } else if (dynamics.sleds && speedSquared >= glidingSpeed * glidingSpeed && groundNormal.z < glidingNormalZ) {
        friction = 0.2F;
    }
    // The usual result is written out, since pow() differs between libraries in its last bit.
    return friction == Dynamics().friction ? 0.90496615F : std::pow(1 - friction, tickSeconds);
}

/// Runs the velocity on by a tick, and gives the way that it carries the body.
Vec3 coast(Body& body, const Dynamics& dynamics) {
    const Vec3 pull(0, 0, dynamics.falls && (!body.grounded || dynamics.sleds) ? -gravity : 0);
    const float speedSquared = lengthSquared(body.velocity);
    Vec3 way(0);
    if (speedSquared > 0) {
        if (speedSquared > topSpeed * topSpeed) {
            body.velocity = directionOf(body.velocity) * topSpeed;
        }
        if (body.grounded && body.contact) {
            const Vec3& normal = body.contact->plane.normal;
            const float rising = glm::dot(body.velocity, normal);
            if (rising < restingSpeed) {
                body.velocity = (body.velocity - normal * rising) * keptByFriction(dynamics, speedSquared, normal);
            }
        }
        if (speedSquared < restingSpeed * restingSpeed + tolerance) {
            body.velocity = Vec3(0);
        }
        way = (body.velocity + pull * (tickSeconds / 2)) * tickSeconds;
    }
    body.velocity += pull * tickSeconds;
    return way;
}

/// Speeds come from servers and scripts, and one that is not a number would poison the position for good.
Intent withinReason(Intent intent) {
    const auto usable = [](const std::optional<float>& value) { return value && std::isfinite(*value); };
    intent.velocity = isFinite(intent.velocity) ? glm::clamp(intent.velocity, -topSpeed, topSpeed) : Vec3(0);
    intent.heading = usable(intent.heading) ? intent.heading : std::nullopt;
    intent.jump = usable(intent.jump) ? std::optional(std::clamp(*intent.jump, 0.0F, topSpeed)) : std::nullopt;
    return intent;
}

void takeOutcome(Body& body, const Move& move, const Dynamics& dynamics) {
    const MovingBody& moving = move.moving();
    const bool rebounds = moving.hitNormal && (!body.grounded || !moving.grounded || dynamics.sleds);
    moving.surroundings().put(body, moving.start(), moving.contact);
    // An obstacle may be gone by the next tick, and a body that pressed straight into it would never find out.
    body.wallNormal = moving.lastHit && moving.lastHit->object ? Vec3(0) : move.wallNormal();
    body.stalledTicks = move.stalledTicks() % Move::wedgedAfter;
    if (moving.halted || move.stalledTicks() > 1 || (rebounds && dynamics.inelastic)) {
        body.velocity = Vec3(0);
    } else if (rebounds) {
        const float inward = std::min(glm::dot(body.velocity, *moving.hitNormal), 0.0F);
        body.velocity -= *moving.hitNormal * (inward * (1 + dynamics.elasticity));
    }
}

void reportTouches(const Move& move, bool withFloor, TickReport& report) {
    const MovingBody& moving = move.moving();
    report.blocked = move.blocked();
    report.objects = moving.bumped;
    if (moving.lastHit) {
        report.hit = moving.surroundings().describe(*moving.lastHit, moving.hitNormal.value_or(Vec3(0, 0, 1)));
    }
    if (withFloor && moving.lastFloor && moving.contact) {
        report.floor = moving.surroundings().describe(*moving.lastFloor, moving.contact->plane.normal);
    }
}

} // namespace

TickReport tick(Body& body, const BodyShape& shape, const Intent& intent, const world::World& world,
                std::span<const Obstacle> obstacles) {
    return tickAmong({}, body, shape, intent, world, obstacles);
}

TickReport tickAmong(const Barriers& barriers, Body& body, const BodyShape& shape, const Intent& intent,
                     const world::World& world, std::span<const Obstacle> obstacles) {
    const Intent wish = withinReason(intent);
    if (wish.heading) {
        body.position.frame.orientation = facing(*wish.heading);
    }
    TickReport report;
    Body next = body;
    const bool jumps = wish.jump && body.grounded;
    if (jumps) {
        next.grounded = false;
        next.velocity = Vec3(Vec2(wish.velocity), *wish.jump);
    }
    const Vec3 offset = coast(next, wish.dynamics) + (next.grounded ? wish.velocity * tickSeconds : Vec3(0));
    const float fallSpeed = std::max(-next.velocity.z, 0.0F);

    NearbyObstacles nearby(obstacles, body.position, obstacles.empty() ? 0 : glm::length(offset) + reachOf(shape),
                           world);
    nearby.release(shape, body.position.frame);
    Surroundings surroundings(world, body.position.landblock(), nearby);
    if (!surroundings.has(body.position.cell) || !isFinite(body.position.frame)) {
        body.waitingFor = body.position.cell;
        return report;
    }
    Move move(next, shape, wish.stopsAtLedges, surroundings, barriers);
    const bool moved = !negligible(offset) && move.run(offset);
    // A cell that its loaded landblock lacks will never come. It is named, but acts as a wall.
    next.waitingFor = surroundings.missing();
    if (next.waitingFor && !world.isFull(next.waitingFor.landblock())) {
        body.waitingFor = next.waitingFor;
        return report;
    }
    if (moved) {
        takeOutcome(next, move, wish.dynamics);
    }

    reportTouches(move, wish.describesFloor, report);
    nearby.listEthereal(move.moving().probe(), report.objects);
    report.moved = next.position.originIn(body.position.landblock()) - body.position.frame.origin;
    report.jumped = jumps;
    report.leftGround = body.grounded && !next.grounded;
    report.landed = next.grounded && !body.grounded ? std::optional(fallSpeed) : std::nullopt;
    if (report.leftGround && !jumps && wish.keepsMomentum && wish.velocity != Vec3(0)) {
        next.velocity = Vec3(Vec2(wish.velocity), 0);
    }
    body = next;
    return report;
}

std::string_view toString(Touch::Owner owner) {
    constexpr std::array<std::string_view, 5> names{"terrain", "cell", "building", "static", "object"};
    return names.at(static_cast<std::size_t>(owner));
}

std::string toString(const Touch& touch) {
    const std::string part = touch.polygon ? fmt::format("polygon {} of ", *touch.polygon) : std::string();
    switch (touch.owner) {
    case Touch::Owner::Terrain: return fmt::format("terrain in {}", touch.cell);
    case Touch::Owner::Cell: return fmt::format("{}cell {}", part, touch.cell);
    case Touch::Owner::Object: return fmt::format("{}object {} (model {})", part, touch.object, touch.record);
    default: return fmt::format("{}{} {} in {}", part, touch.owner, touch.record, touch.cell);
    }
}

} // namespace ps::physics
