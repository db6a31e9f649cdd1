#pragma once

#include "core/net/link/Listener.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Combat.h"
#include "core/physics/Body.h"
#include "core/server/HostedWorld.h"
#include "core/server/WorldObject.h"
#include "core/world/World.h"

#include <functional>
#include <map>
#include <random>
#include <set>

namespace ps::world {
class Assets;
}

namespace ps::server {

/// A character who is in the world, and the client that plays it.
struct Player {
    /// What the server will do once the client has walked there.
    struct Approach {
        ObjectId target;
        std::int64_t deadline = 0;
        std::function<void(Player&, WorldObject&)> arrived;
        std::function<void(Player&)> failed;
    };

    net::SessionId session;
    WorldObject& self;
    std::set<ObjectId> inSight;
    std::uint32_t events = 0;
    std::uint8_t updates = 0;
    std::optional<Approach> approach;
    net::CombatMode combatMode = net::CombatMode::Peace;
    ObjectId foe;
    std::int64_t nextSwing = 0;

    bool inPortalSpace() const { return (self.description.physics.state & net::physics_state::hidden) != 0; }
    bool able() const { return !inPortalSpace() && self.health > 0; }
};

/// What a creature is about.
struct CreatureState {
    physics::Body body;
    std::optional<Vec3> goal;
    ObjectId foe;
    std::int64_t nextThought = 0;
};

/// The world that the local server's rules share: its things, who sees them, and what is to happen later.
class ServerState {
public:
    using Deliver = std::function<void(net::SessionId, const net::Message&)>;

    ServerState(const HostedWorld& hosted, Deliver deliver);

    std::map<ObjectId, WorldObject> things;
    std::map<ObjectId, Player> visitors;
    std::map<ObjectId, CreatureState> minds;

    const world::Assets& assets() const { return *m_assets; }
    const Population& population() const { return *m_population; }
    std::int64_t ticks() const { return m_ticks; }

    // Null if there is none.
    WorldObject* thing(ObjectId id);
    Player* visitor(ObjectId id);
    WorldObject* weaponOf(const WorldObject& holder);

    WorldObject& add(WorldObject thing);
    ObjectId freshId() { return ObjectId(++m_lastId); }

    /// Seeded, so that every run is the same.
    int roll(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }

    /// A world that holds that landblock.
    const world::World& worldAround(LandblockId landblock);

    template <class Body>
    void tell(Player& visitor, const Body& body) {
        deliver(visitor, net::Message::from(body));
    }

    /// To everyone who can see it.
    template <class Body>
    void announce(const WorldObject& about, const Body& body) {
        deliverNear(about, net::Message::from(body));
    }

    void announcePosition(WorldObject& thing, bool grounded = true);
    void announceMovement(WorldObject& thing, const net::Movement& movement, bool autonomous = false);
    void announceState(WorldObject& thing, std::uint32_t state);

    /// Has it stand in its stance and do `command`: a state such as Dead, or a one-off action.
    void animate(WorldObject& thing, std::uint32_t command);

    /// Tells its watchers that it is gone, and sets it aside.
    void withdraw(WorldObject& thing);

    /// Creates for the visitor what has come into range.
    void look(Player& visitor);

    void after(int ticks, std::function<void()> action);

    /// Likewise, unless that visitor has left by then.
    void after(int ticks, const Player& visitor, std::function<void(Player&)> action);

    void tick();

private:
    void deliver(Player& visitor, const net::Message& message);
    void deliverNear(const WorldObject& about, const net::Message& message);
    bool canSee(const Player& visitor, const WorldObject& thing);

    std::shared_ptr<const world::Assets> m_assets;
    std::shared_ptr<const Population> m_population;
    Deliver m_deliver;
    world::World m_world;
    std::multimap<std::int64_t, std::function<void()>> m_later;
    std::int64_t m_ticks = 0;
    std::uint32_t m_lastId = 0x80000000;
    std::minstd_rand m_random;
};

} // namespace ps::server
