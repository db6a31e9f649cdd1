#include "core/physics/sweep/Move.h"

#include "core/physics/sweep/Stride.h"
#include "core/physics/sweep/Wedge.h"

#include <cmath>

namespace ps::physics {

Move::Move(const Body& body, const BodyShape& shape, bool stopsAtLedges, Surroundings& surroundings,
           const Barriers& barriers)
    : m_moving(shape, body.position.frame.orientation, {body.position.frame.origin, body.position.cell}, surroundings),
      m_barriers(barriers),
      m_stopsAtLedges(stopsAtLedges),
      m_wallNormal(directionOf(body.wallNormal)),
      m_stalledTicks(body.stalledTicks) {
    m_moving.lastContact = body.contact;
    if (body.contact && glm::dot(body.velocity, body.contact->plane.normal) <= tolerance) {
        m_moving.contact = body.contact;
        m_moving.touching = true;
        m_moving.grounded = body.grounded;
    }
}

bool Move::run(const Vec3& offset) {
    constexpr float mostSteps = 1000;
    const float steps = std::max(1.0F, std::ceil(glm::length(offset) / m_moving.probe().lower().radius));
    if (!(steps <= mostSteps)) {
        return false;
    }
    for (int step = 0; step < static_cast<int>(steps); ++step) {
        const Vec3 wanted = alongSurfaces(offset / steps);
        liftOffContact();
        if (lengthSquared(wanted) < tolerance * tolerance) {
            m_blocked = true;
            return step > 0 || breakFree(offset);
        }
        const bool clear = m_barriers ? advanceAlongBarriers(wanted) : advance(wanted);
        conclude(clear ? keep() : drop());
        if (m_stalledTicks > 0) {
            break;
        }
    }
    return true;
}

bool Move::advance(const Vec3& offset) {
    m_moving.contact.reset();
    m_moving.shift(offset);
    return m_moving.touching ? stride(m_moving, m_stopsAtLedges) : fly(m_moving);
}

bool Move::advanceAlongBarriers(const Vec3& offset) {
    const Spot before = m_moving.spot();
    if (!advance(offset)) {
        return false;
    }
    const std::optional<Vec3> normal = meetBarrier();
    if (!normal) {
        return true;
    }
    m_blocked = true;
    m_moving.moveTo(before);
    const Vec3 along = offset - *normal * glm::dot(offset, *normal);
    return !negligible(along) && advance(along) && !meetBarrier();
}

/// Gives the way back out: square to the edge of a yard, and from a room the way that the body came.
std::optional<Vec3> Move::meetBarrier() {
    const Surroundings& around = m_moving.surroundings();
    const Spot& from = m_moving.start();
    Probe earlier = m_moving.probe();
    for (Sphere& sphere : earlier.spheres) {
        sphere.centre -= earlier.travel;
    }
    CellId barred = m_moving.spot().cell;
    if (!m_barriers(barred)) {
        barred = around.firstBarred(barred, m_moving.probe(), m_barriers);
        if (!barred || around.firstBarred(from.cell, earlier, m_barriers)) {
            return std::nullopt;
        }
    }
    if (m_barriers(from.cell)) {
        return std::nullopt;
    }
    const Vec3 back = directionOf(Vec3(-Vec2(earlier.travel), 0));
    m_moving.hitNormal = barred.isOutdoor() ? around.wayOutOfLand(barred, earlier.lower().centre) : back;
    m_moving.noteHit({.owner = Touch::Owner::Object, .cell = barred, .object = m_barriers(barred)});
    return m_moving.hitNormal;
}

/// A body that falls against too steep a slope can have it as both floor and wall, and then only the level line
/// between them to move along. ACE leaves it hanging. Here it slides off once it has hung for about a second.
bool Move::breakFree(const Vec3& offset) {
    if (m_moving.grounded || -offset.z < gravity * tickSeconds) {
        return false;
    }
    m_wallNormal = Vec3(0);
    m_moving.halted = true;
    return true;
}

/// Uphill a move is projected onto the slope and covers less ground. Downhill it keeps its horizontal length.
Vec3 Move::alongSurfaces(const Vec3& offset) const {
    const float intoWall = std::min(glm::dot(offset, m_wallNormal), 0.0F);
    if (!m_moving.contact) {
        return offset - m_wallNormal * intoWall;
    }
    const Vec3& floorNormal = m_moving.contact->plane.normal;
    if (intoWall < 0) {
        const Vec3 crease = directionOf(glm::cross(floorNormal, m_wallNormal));
        return crease * glm::dot(crease, offset);
    }
    const float offFloor = glm::dot(offset, floorNormal);
    if (offFloor <= 0) {
        return offset - floorNormal * offFloor;
    }
    return floorNormal.z > tolerance ? offset - Vec3(0, 0, offFloor / floorNormal.z) : offset;
}

/// On sloping terrain the sphere's lowest point is on the plane, so its side is in it. Each sub-step starts clear.
void Move::liftOffContact() {
    if (!m_moving.contact || m_moving.contact->kind != Contact::Kind::Firm) {
        return;
    }
    const Sphere& lower = m_moving.probe().lower();
    const float depth = lower.radius - m_moving.contact->plane.distanceTo(lower.centre);
    const float rise = depth / m_moving.contact->plane.normal.z;
    if (depth > tolerance && std::abs(rise) < lower.radius) {
        m_moving.shift({0, 0, rise});
    }
}

bool Move::keep() {
    const bool moved = !negligible(m_moving.probe().travel) || m_moving.spot().cell != m_moving.start().cell;
    m_moving.accept();
    return moved;
}

/// True if the body is still standing, so that getting nowhere is no sign of being wedged.
bool Move::drop() {
    m_blocked = true;
    m_moving.retract();
    m_moving.hitNormal = m_moving.hitNormal.value_or(Vec3(0, 0, 1));
    if (!m_moving.lastContact) {
        return false;
    }
    m_moving.halted = true;
    const Sphere& lower = m_moving.probe().lower();
    if (std::abs(m_moving.lastContact->plane.distanceTo(lower.centre)) >= lower.radius + tolerance) {
        return false;
    }
    m_moving.contact = m_moving.lastContact;
    return m_moving.grounded;
}

/// The game stands a body wherever its fall is stopped. On an edge that it has no room to climb, it could then never
/// leave, since every step would be one off a ledge.
bool Move::slipOff() {
    const std::optional<Spot> beside = m_moving.grounded ? std::nullopt : slipFrom(m_moving);
    if (!beside) {
        return false;
    }
    m_moving.moveTo(*beside);
    m_moving.accept();
    m_moving.contact.reset();
    m_wallNormal = Vec3(0);
    return true;
}

void Move::conclude(bool gotOn) {
    m_wallNormal = Vec3(Vec2(m_moving.hitNormal.value_or(Vec3(0))), 0);
    m_stalledTicks = gotOn ? 0 : std::min(m_stalledTicks + 1, wedgedAfter);
    if (m_stalledTicks == wedgedAfter && !slipOff()) {
        const Sphere& lower = m_moving.probe().lower();
        m_moving.contact = Contact{{{0, 0, 1}, lower.radius - lower.centre.z}};
    }
    m_moving.lastContact = m_moving.contact;
    m_moving.touching = m_moving.contact.has_value();
    m_moving.grounded = m_moving.touching && m_moving.contact->walkable();
}

} // namespace ps::physics
