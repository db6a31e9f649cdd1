#pragma once

#include "core/net/link/Listener.h"
#include "core/net/messages/Chat.h"
#include "core/net/messages/Combat.h"
#include "core/physics/Body.h"
#include "core/sandbox/server/Thing.h"
#include "core/world/World.h"

#include <functional>
#include <map>
#include <random>
#include <set>

namespace ps::world {
class Assets;
}

namespace ps::sandbox {

/// A character who is in the world, and the client that plays it.
struct Visitor {
    /// What the server will do once the client has walked there.
    struct Errand {
        ObjectId target;
        std::int64_t deadline = 0;
        std::function<void(Visitor&, Thing&)> arrived;
        std::function<void(Visitor&)> failed;
    };

    net::SessionId session;
    Thing& self;
    std::set<ObjectId> inSight;
    std::uint32_t events = 0;
    std::uint8_t updates = 0;
    std::optional<Errand> errand;
    net::CombatMode combatMode = net::CombatMode::Peace;
    ObjectId foe;
    std::int64_t nextSwing = 0;

    bool inPortalSpace() const { return (self.told.physics.state & net::physics_state::hidden) != 0; }
    bool able() const { return !inPortalSpace() && self.health > 0; }
};

/// What a creature is about.
struct Mind {
    physics::Body body;
    std::optional<Vec3> goal;
    ObjectId foe;
    std::int64_t nextThought = 0;
};

/// The world that the local server's rules share: its things, who sees them, and what is to happen later.
class Commons {
public:
    using Deliver = std::function<void(net::SessionId, const net::Message&)>;

    Commons(std::shared_ptr<const world::Assets> assets, Deliver deliver);

    std::map<ObjectId, Thing> things;
    std::map<ObjectId, Visitor> visitors;
    std::map<ObjectId, Mind> minds;

    const world::Assets& assets() const { return *m_assets; }
    std::int64_t ticks() const { return m_ticks; }

    // Null if there is none.
    Thing* thing(ObjectId id);
    Visitor* visitor(ObjectId id);
    Thing* weaponOf(const Thing& holder);

    Thing& add(Thing thing);
    ObjectId freshId() { return ObjectId(++m_lastId); }

    /// Seeded, so that every run is the same.
    int roll(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }

    /// A world that holds that landblock.
    const world::World& worldAround(LandblockId landblock);

    template <class Body>
    void tell(Visitor& visitor, const Body& body) {
        deliver(visitor, net::Message::from(body));
    }

    /// To everyone who can see it.
    template <class Body>
    void announce(const Thing& about, const Body& body) {
        deliverNear(about, net::Message::from(body));
    }

    void announcePosition(Thing& thing, bool grounded = true);
    void announceMovement(Thing& thing, const net::Movement& movement, bool autonomous = false);
    void announceState(Thing& thing, std::uint32_t state);

    /// Has it stand in its stance and do `command`: a state such as Dead, or a one-off action.
    void animate(Thing& thing, std::uint32_t command);

    /// Tells its watchers that it is gone, and sets it aside.
    void withdraw(Thing& thing);

    /// Creates for the visitor what has come into range.
    void look(Visitor& visitor);

    void after(int ticks, std::function<void()> deed);

    /// Likewise, unless that visitor has left by then.
    void after(int ticks, const Visitor& visitor, std::function<void(Visitor&)> deed);

    void tick();

private:
    void deliver(Visitor& visitor, const net::Message& message);
    void deliverNear(const Thing& about, const net::Message& message);
    bool canSee(const Visitor& visitor, const Thing& thing);

    std::shared_ptr<const world::Assets> m_assets;
    Deliver m_deliver;
    world::World m_world;
    std::multimap<std::int64_t, std::function<void()>> m_later;
    std::int64_t m_ticks = 0;
    std::uint32_t m_lastId = 0x80000000;
    std::minstd_rand m_random;
};

} // namespace ps::sandbox
