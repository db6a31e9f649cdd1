#include "core/audit/routes/Walker.h"

#include "core/base/Format.h"
#include "core/physics/Placement.h"

#include <algorithm>
#include <cmath>

namespace ps::audit::routes {
namespace {

constexpr int longestFall = 20 * physics::ticksPerSecond;

/// A script then holds the very floats that were tried, in few digits.
float rounded(float value, double parts) {
    return static_cast<float>(std::round(static_cast<double>(value) * parts) / parts);
}

/// Idle ticks leave such a body as it is, so a pause between two legs changes nothing.
bool atRest(const physics::Body& body) {
    return body.grounded && body.velocity == Vec3(0);
}

/// A move up a slope is bent towards the level line. This is the aim that makes up for it.
Vec2 aimOnSlope(const physics::Body& body, const Vec2& direction) {
    const Vec2 downhill = body.contact ? Vec2(body.contact->plane.normal) : Vec2(0);
    const float descent = glm::dot(direction, downhill);
    return descent < 0 && body.grounded ? direction + downhill * (descent / (1 - glm::dot(downhill, downhill)))
                                        : direction;
}

} // namespace

std::string toString(const Leg& leg) {
    return leg.speed == 0 ? fmt::format("wait {}", leg.ticks)
                          : fmt::format("move {} {} {}{}", leg.heading, leg.speed, leg.ticks,
                                        leg.jump ? fmt::format(" {}", *leg.jump) : "");
}

Walker::Walker(const world::World& world, LandblockId space, std::span<const Fixture> fixtures)
    : m_world(world), m_space(space), m_fixtures(fixtures) {}

std::span<const physics::Obstacle> Walker::obstaclesNear(const Vec3& feet) {
    constexpr float leeway = 6;
    constexpr float bodyReach = 5;
    if (m_fixtures.empty() || (m_nearTo && glm::distance(*m_nearTo, feet) < leeway)) {
        return m_near;
    }
    m_nearTo = feet;
    m_near.clear();
    for (const Fixture& one : m_fixtures) {
        const float size = one.model->bounds.empty() ? 0 : glm::length(one.model->bounds.size()) * one.scale;
        if (glm::distance(one.position.originIn(m_space), feet) < leeway + bodyReach + size) {
            m_near.push_back({.id = one.id,
                              .model = one.model.get(),
                              .position = one.position,
                              .scale = one.scale,
                              .kind = one.kind});
        }
    }
    return m_near;
}

const Fixture* Walker::fixture(ObjectId id) const {
    const auto found = std::ranges::find(m_fixtures, id, &Fixture::id);
    return found == m_fixtures.end() ? nullptr : &*found;
}

/// It looks less than a radius ahead, and so never through a wall. A crack between two cells is not the void.
std::optional<Vec3> Walker::voidAhead(const physics::Body& body, const Vec3& velocity) const {
    const world::EnvCell* const room = m_world.cell(body.position.cell);
    if (room == nullptr || body.waitingFor || velocity.z > 0 || velocity == Vec3(0)) {
        return std::nullopt;
    }
    const Vec3 centre = body.position.frame.origin + shape.spheres[0].centre;
    const Vec3 close = centre + glm::normalize(velocity) * 0.25F;
    const Vec3 ahead = centre + glm::normalize(velocity) * 0.46F;
    const world::LandblockSnapshot& block = *m_world.landblock(body.position.landblock());
    const auto leadsOut = [&ahead](const world::Portal& portal) {
        return portal.leadsOutdoors() && portal.plane.distanceTo(ahead) < 0;
    };
    if (block.cellAt(ahead, room->id) != nullptr || std::ranges::any_of(room->portals, leadsOut) ||
        (!room->contains(close) && block.cellAt(close) != nullptr)) {
        return std::nullopt;
    }
    return ahead + landblockOffset(m_space, block.id);
}

physics::TickReport Walker::step(Manoeuvre& manoeuvre, const Leg& leg, bool first, bool stopsAtLedges) {
    physics::Body& body = manoeuvre.body;
    physics::Intent intent{.stopsAtLedges = stopsAtLedges};
    if (leg.speed > 0) {
        intent.velocity = headingVector(leg.heading) * leg.speed;
        intent.heading = leg.heading;
        intent.jump = first ? leg.jump : std::nullopt;
    }
    const Vec3 velocity = body.grounded ? intent.velocity : body.velocity;
    const CellId before = body.position.cell;
    const physics::TickReport report = physics::tick(body, shape, intent, m_world, obstaclesNear(feetOf(body)));
    ++m_ticks;

    if (body.position.cell != before) {
        manoeuvre.cells.addOnce(body.position.cell);
    }
    manoeuvre.airborne = manoeuvre.airborne || !body.grounded;
    manoeuvre.metThing = manoeuvre.metThing || (report.hit && report.hit->owner != physics::Touch::Owner::Terrain);
    if (report.blocked && !report.hit && !manoeuvre.leftWorld) {
        manoeuvre.leftWorld = voidAhead(body, velocity);
    }
    const bool teleported = std::ranges::any_of(
        report.objects, [this](ObjectId id) { return fixture(id)->kind == physics::Obstacle::Kind::Ethereal; });
    const bool beyondLoaded = body.waitingFor && !m_world.isFull(body.waitingFor.landblock());
    manoeuvre.sound = manoeuvre.sound && !manoeuvre.leftWorld && !teleported && !beyondLoaded;
    return report;
}

void Walker::settle(Manoeuvre& manoeuvre) {
    Leg wait;
    for (; manoeuvre.sound && !atRest(manoeuvre.body) && wait.ticks < longestFall; ++wait.ticks) {
        step(manoeuvre, wait);
    }
    if (wait.ticks != 0) {
        manoeuvre.legs.add(wait);
    }
    manoeuvre.sound = manoeuvre.sound && atRest(manoeuvre.body);
}

Manoeuvre Walker::setDown(const Position& position) {
    const physics::Placement placement = physics::place(position, shape, m_world);
    Manoeuvre result{.body = placement.body, .sound = placement.placed()};
    settle(result);
    return result;
}

Manoeuvre Walker::walk(const physics::Body& from, const Vec3& target, float tolerance, float stride) {
    constexpr float oneSlope = 6; // metres, within which the ground is taken to be one plane
    Manoeuvre result{from};
    const Vec2 start(feetOf(from));
    const float distance = glm::distance(start, Vec2(target));
    if (distance < 0.002F) {
        result.arrived = true;
        return result;
    }
    const Vec2 direction = (Vec2(target) - start) / distance;
    const float strides = std::ceil(distance / stride);
    const float length = distance / strides;
    Leg leg{.heading = rounded(headingOf({distance < oneSlope ? aimOnSlope(from, direction) : direction, 0}), 100),
            .speed = rounded(length / physics::tickSeconds, 1000)};
    float covered = 0;
    for (int stalls = 0; result.sound && stalls < 2 && covered < distance - length / 2;) {
        step(result, leg);
        ++leg.ticks;
        const Vec2 moved = Vec2(feetOf(result.body)) - start;
        const float along = glm::dot(moved, direction);
        stalls = along - covered < length / 4 ? stalls + 1 : 0;
        covered = along;
        if (glm::distance(moved, direction * along) > tolerance || static_cast<float>(leg.ticks) > 3 * strides) {
            break;
        }
    }
    result.legs.add(leg);
    settle(result);
    result.arrived = result.sound && glm::distance(Vec2(feetOf(result.body)), Vec2(target)) <= tolerance;
    return result;
}

Manoeuvre Walker::jump(Manoeuvre before, float heading, float speed, float height) {
    Leg leg{rounded(heading, 100), speed, 0, rounded(physics::launchSpeed(height), 100)};
    do {
        step(before, leg, leg.ticks++ == 0);
    } while (before.sound && !before.body.grounded && leg.ticks < longestFall);
    before.legs.add(leg);
    settle(before);
    return before;
}

bool Walker::atLedge(Manoeuvre& stopped, float heading) {
    constexpr int ticksToClearRim = 6;
    Manoeuvre unguarded{stopped.body};
    unguarded.body.wallNormal = Vec3(0);
    for (int tick = 0; tick < ticksToClearRim && unguarded.sound && !unguarded.airborne; ++tick) {
        if (step(unguarded, {heading, physics::runSpeed}, false, false).hit) {
            break;
        }
    }
    stopped.leftWorld = stopped.leftWorld ? stopped.leftWorld : unguarded.leftWorld;
    return unguarded.sound && unguarded.airborne;
}

Obstruction Walker::obstructionToward(const physics::Body& from, const Vec3& target) {
    const Vec3 way = target - feetOf(from);
    const Leg leg{headingOf(way), physics::runSpeed};
    Manoeuvre run{from};
    run.body.wallNormal = Vec3(0);
    for (int tick = 0; static_cast<float>(tick) * fullStride < glm::length(Vec2(way)) + 0.5F; ++tick) {
        Manoeuvre before = run;
        const physics::TickReport report = step(run, leg);
        const Vec3 feet = feetOf(before.body);
        if (!report.objects.empty()) {
            const Fixture& met = *fixture(report.objects[0]);
            return {feet, fmt::format("{} ({})", met.name, met.id), met.model->id, met.id};
        }
        if (const CellId lacking = run.body.waitingFor) {
            return {feet, m_world.isFull(lacking.landblock()) ? fmt::format("the missing cell {}", lacking)
                                                              : "the edge of the area that was searched"};
        }
        if (!report.blocked && !report.hit) {
            continue;
        }
        if (atLedge(before, leg.heading)) {
            return {feet, "a drop"};
        }
        if (report.hit) {
            physics::Touch whole = *report.hit;
            const bool ofCell = whole.owner == physics::Touch::Owner::Cell;
            whole.polygon = ofCell ? whole.polygon : std::nullopt;
            return {feet, toString(whole), ofCell ? DataId() : whole.record};
        }
        if (run.leftWorld) {
            return {feet, "a gap that is in no cell"};
        }
    }
    const Vec3 feet = feetOf(run.body);
    const float rise = target.z - feet.z;
    return {feet, std::abs(rise) > shape.stepUp ? fmt::format("a height of {:.1f} m", std::abs(rise)) : ""};
}

} // namespace ps::audit::routes
