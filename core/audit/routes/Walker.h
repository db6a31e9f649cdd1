#pragma once

#include "core/physics/Speeds.h"
#include "core/physics/Tick.h"
#include "core/world/World.h"

namespace ps::audit::routes {

/// One line of a script: `move`, or with no speed `wait`.
struct Leg {
    float heading = 0;
    float speed = 0;
    int ticks = 0;
    std::optional<float> jump;
};

std::string toString(const Leg& leg);

/// An object of the server's that a route must go round. It must not touch an ethereal one, which is a portal.
struct Fixture {
    ObjectId id;
    std::string name;
    std::shared_ptr<const world::Model> model; ///< Never null.
    Position position;
    float scale = 1;
    physics::Obstacle::Kind kind = physics::Obstacle::Kind::Solid;
};

/// What a body did, from rest to rest.
struct Manoeuvre {
    physics::Body body;
    physics::InplaceList<Leg, 4> legs = {};
    physics::InplaceList<CellId, 8> cells = {}; ///< The first few that it entered.
    bool sound = true;     ///< It ended at rest on the ground, having met no portal and stayed in the world.
    bool arrived = false;  ///< Sound, and over or under its target.
    bool airborne = false; ///< At some time.
    bool metThing = false; ///< Something other than terrain was in its way.
    std::optional<Vec3> leftWorld = {}; ///< The point in no cell that it was kept from.
};

/// What stops a body.
struct Obstruction {
    Vec3 at{0};       ///< Where the feet stopped.
    std::string what; ///< "static 0x01000123 in 0x01020103", "a drop". Empty if nothing did.
    DataId record = {};
    ObjectId object = {};
};

/// Drives a player's body exactly as the client does for `move` and `wait`. Points are measured from one landblock.
class Walker {
public:
    static constexpr physics::BodyShape shape = physics::BodyShape::human();

    /// Metres a tick, at the speed at which any character can run.
    static constexpr float fullStride = physics::runSpeed * physics::tickSeconds;

    /// Borrows the world and the fixtures.
    Walker(const world::World& world, LandblockId space, std::span<const Fixture> fixtures);

    const world::World& world() const { return m_world; }
    LandblockId space() const { return m_space; }
    Vec3 feetOf(const physics::Body& body) const { return body.position.originIn(m_space); }
    std::int64_t ticksSpent() const { return m_ticks; }

    /// As `place` does, and then until it lies still. Not sound if there is no room, or it never does.
    Manoeuvre setDown(const Position& position);

    /// In one straight leg. It gives up once it stalls, or strays by more than `tolerance`.
    Manoeuvre walk(const physics::Body& from, const Vec3& target, float tolerance, float stride = fullStride);

    /// Goes on from `before` with a jump of that height, until it has landed and lies still.
    Manoeuvre jump(Manoeuvre before, float heading, float speed, float height);

    /// Whether only the game's guard against walking off edges holds the body back.
    bool atLedge(Manoeuvre& stopped, float heading);

    Obstruction obstructionToward(const physics::Body& from, const Vec3& target);

    /// One tick of a leg. Only its first has the jump.
    physics::TickReport step(Manoeuvre& manoeuvre, const Leg& leg, bool first = false, bool stopsAtLedges = true);

private:
    void settle(Manoeuvre& manoeuvre);
    std::span<const physics::Obstacle> obstaclesNear(const Vec3& feet);
    const Fixture* fixture(ObjectId id) const;
    std::optional<Vec3> voidAhead(const physics::Body& body, const Vec3& velocity) const;

    const world::World& m_world;
    LandblockId m_space;
    std::span<const Fixture> m_fixtures;
    std::vector<physics::Obstacle> m_near;
    std::optional<Vec3> m_nearTo;
    std::int64_t m_ticks = 0;
};

} // namespace ps::audit::routes
