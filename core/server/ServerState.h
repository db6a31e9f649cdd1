#pragma once

#include "core/server/Dice.h"
#include "core/server/Features.h"
#include "core/server/HostedWorld.h"
#include "core/server/ObjectStore.h"
#include "core/server/Player.h"
#include "core/server/SightRange.h"
#include "core/world/World.h"

namespace ps::server {

/// What the local server's rules share: its objects, who sees them, and what is to happen later.
class ServerState {
public:
    using Deliver = std::function<void(net::SessionId, const net::Message&)>;

    /// `features` must outlive it.
    ServerState(const HostedWorld& hosted, const Features& features, Deliver deliver);

    ObjectStore objects;
    std::map<ObjectId, Player> players;
    FeatureState state;
    Dice dice;

    /// Only for creatures that are no Fighters. Released scripts depend on every roll of these.
    Dice plainDice;

    const world::Assets& assets() const { return *m_assets; }
    const Population& population() const { return *m_population; }
    const Features& features() const { return m_features; }
    std::int64_t ticks() const { return m_ticks; }

    /// How many times an object has been looked at or ticked: the measure of the server's steady work.
    std::int64_t objectsVisited() const { return m_objectsVisited; }

    // Null if there is none, or it is not present.
    WorldObject* findObject(ObjectId id);
    Player* findPlayer(ObjectId id);

    /// Loose loot, which players are told of when they next look. Released scripts depend on its ids.
    WorldObject& spawn(DefinitionId definition, const Position& position);

    /// Any other new object. It is nowhere until it is put somewhere, and `definition` must outlive it.
    WorldObject& make(const ObjectDefinition& definition);

    /// Tells its watchers that it is gone, and keeps it for later.
    void withdraw(WorldObject& object);

    /// Withdraws and erases it, with what it holds. Not for a character.
    void destroy(WorldObject& object);

    /// A world that holds that landblock.
    const world::World& worldAround(LandblockId landblock);

    template <class Body>
    void send(Player& player, const Body& body) {
        deliver(player, net::Message::from(body));
    }

    /// To everyone who can see it.
    template <class Body>
    void broadcast(const WorldObject& about, const Body& body) {
        deliverToWatchers(about, net::Message::from(body));
    }

    void broadcastPosition(WorldObject& object, bool grounded = true);
    void broadcastMovement(WorldObject& object, const net::Movement& movement, bool autonomous = false);
    void broadcastState(WorldObject& object, std::uint32_t physicsState);

    /// Has it stand in its stance and do `command`: a state such as Dead, or a one-off action.
    void animate(WorldObject& object, std::uint32_t command);

    /// Creates for the player what has come into range.
    void look(Player& player);

    /// Creates it at once for those who can see it and do not know of it.
    void reveal(const WorldObject& object);

    // Timers. A rule is handed what it is about, and must capture only ids and values.

    /// Unless the object has been erased by then.
    void after(int delay, const WorldObject& object, ObjectRule rule);

    /// Unless the player has logged off in between.
    void after(int delay, const Player& player, PlayerRule rule);

    void tick();

private:
    void deliver(Player& player, const net::Message& message);
    void deliverToWatchers(const WorldObject& about, const net::Message& message);
    std::set<ObjectId> objectsNear(const Player& player);
    bool canSee(const Player& player, const WorldObject& object);
    void tickObjectsInSight();

    std::shared_ptr<const world::Assets> m_assets;
    std::shared_ptr<const Population> m_population;
    const Features& m_features;
    Deliver m_deliver;
    SightRange m_range;
    world::World m_world;
    std::multimap<std::int64_t, std::function<void(ServerState&)>> m_timers; ///< By the tick at which each is due.
    std::int64_t m_ticks = 0;
    std::int64_t m_objectsVisited = 0;
    std::uint32_t m_nextId = Population::firstDynamicId.value;
    std::uint32_t m_nextMadeId = Population::firstMadeId.value;
};

} // namespace ps::server
