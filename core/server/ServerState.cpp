#include "core/server/ServerState.h"

#include "core/animation/Motion.h"
#include "core/base/Contract.h"
#include "core/world/LandblockBuilder.h"

namespace ps::server {

ServerState::ServerState(const HostedWorld& hosted, const Features& features, Deliver deliver)
    : objects(hosted.population),
      m_assets(hosted.assets),
      m_population(hosted.population),
      m_features(features),
      m_deliver(std::move(deliver)),
      m_range(hosted.assets) {}

WorldObject* ServerState::findObject(ObjectId id) {
    WorldObject* const object = objects.find(id);
    return object != nullptr && object->present ? object : nullptr;
}

Player* ServerState::findPlayer(ObjectId id) {
    const auto found = players.find(id);
    return found == players.end() ? nullptr : &found->second;
}

WorldObject& ServerState::spawn(DefinitionId definition, const Position& position) {
    return objects.create(m_population->definition(definition), ObjectId(m_nextId++), position);
}

WorldObject& ServerState::make(const ObjectDefinition& definition) {
    return objects.create(definition, ObjectId(m_nextMadeId++));
}

void ServerState::withdraw(WorldObject& object) {
    broadcast(object, net::DeleteObject{object.id(), object.sequences().instance});
    object.present = false;
    for (auto& [id, watcher] : players) {
        watcher.inSight.erase(object.id());
    }
}

void ServerState::destroy(WorldObject& object) {
    contract(object.id() >= Population::firstInstanceId, "a character cannot be destroyed");
    for (const ObjectId item : objects.heldBy(object.id())) {
        destroy(objects.at(item));
    }
    withdraw(object);
    objects.erase(object.id());
}

const world::World& ServerState::worldAround(LandblockId landblock) {
    constexpr std::size_t mostKept = 16;
    if (m_world.landblock(landblock) == nullptr) {
        if (m_world.landblocks().size() >= mostKept) {
            m_world = {};
        }
        m_world.commit(landblock, world::LandblockBuilder(*m_assets, landblock).publish());
    }
    return m_world;
}

void ServerState::broadcastPosition(WorldObject& object, bool grounded) {
    ++object.sequences().position;
    broadcast(object, net::UpdatePosition{.object = object.id(),
                                          .position = object.position(),
                                          .grounded = grounded,
                                          .sequences = net::forPosition(object.sequences())});
}

void ServerState::broadcastMovement(WorldObject& object, const net::Movement& movement, bool autonomous) {
    net::ObjectSequences& sequences = object.sequences();
    ++sequences.movement;
    if (!autonomous) {
        ++sequences.serverControl;
    }
    broadcast(object, net::UpdateMotion{object.id(), sequences.instance, sequences.movement, sequences.serverControl,
                                        autonomous, movement});
    net::Movement lasting{.stance = movement.stance, .state = movement.state};
    lasting.state.actions.clear();
    object.description.physics.movement = std::move(lasting);
}

void ServerState::broadcastState(WorldObject& object, std::uint32_t physicsState) {
    object.description.physics.state = physicsState;
    broadcast(object,
              net::SetState{object.id(), physicsState, object.sequences().instance, ++object.sequences().state});
}

void ServerState::animate(WorldObject& object, std::uint32_t command) {
    net::Movement movement{.stance = object.movement().stance};
    if (animation::isAction(static_cast<animation::MotionCommand>(command))) {
        object.actionSequence = (object.actionSequence + 1) & 0x7FFF;
        movement.state.actions.push_back({.command = net::shortCommand(command), .sequence = object.actionSequence});
    } else {
        movement.state.forward = net::shortCommand(command);
    }
    broadcastMovement(object, movement);
}

void ServerState::look(Player& player) {
    for (const ObjectId id : objectsNear(player)) {
        ++m_objectsVisited;
        const WorldObject* const object = findObject(id);
        if (object == nullptr || !canSee(player, *object)) {
            player.inSight.erase(id);
        } else if (player.inSight.insert(id).second) {
            send(player, object->description);
        }
    }
}

void ServerState::reveal(const WorldObject& object) {
    for (auto& [id, player] : players) {
        if (canSee(player, object) && player.inSight.insert(object.id()).second) {
            send(player, object.description);
        }
    }
}

void ServerState::after(int delay, const WorldObject& object, ObjectRule rule) {
    m_timers.emplace(m_ticks + delay, [id = object.id(), due = std::move(rule)](ServerState& server) {
        if (WorldObject* const still = server.objects.find(id)) {
            due(server, *still);
        }
    });
}

void ServerState::after(int delay, const Player& player, PlayerRule rule) {
    const net::Sequence login = player.character.sequences().instance;
    m_timers.emplace(m_ticks + delay, [id = player.id(), login, due = std::move(rule)](ServerState& server) {
        if (Player* const still = server.findPlayer(id);
            still != nullptr && still->character.sequences().instance == login) {
            due(server, *still);
        }
    });
}

void ServerState::tick() {
    constexpr int ticksBetweenLooks = 5;
    ++m_ticks;
    while (!m_timers.empty() && m_timers.begin()->first <= m_ticks) {
        m_timers.extract(m_timers.begin()).mapped()(*this);
    }
    if (m_ticks % ticksBetweenLooks == 0) {
        for (auto& [id, player] : players) {
            look(player);
        }
    }
    for (auto& [id, player] : players) {
        for (const PlayerRule& rule : m_features.playerTick) {
            rule(*this, player);
        }
    }
    tickObjectsInSight();
}

void ServerState::deliver(Player& player, const net::Message& message) {
    m_deliver(player.session,
              message.isEvent() ? message.withEventHeader(player.id(), ++player.eventSequence) : message);
}

void ServerState::deliverToWatchers(const WorldObject& about, const net::Message& message) {
    for (auto& [id, watcher] : players) {
        if (watcher.inSight.contains(about.id())) {
            deliver(watcher, message);
        }
    }
}

/// All that the player may see, or may have lost sight of.
std::set<ObjectId> ServerState::objectsNear(const Player& player) {
    std::set<ObjectId> ids = player.inSight;
    for (const LandblockId landblock : SightRange::landblocksAround(player.character.position().landblock())) {
        for (const ObjectId id : objects.inLandblock(landblock)) {
            const std::vector<ObjectId> held = objects.allWithin(id);
            ids.insert(id);
            ids.insert(held.begin(), held.end());
        }
    }
    return ids;
}

bool ServerState::canSee(const Player& player, const WorldObject& object) {
    if (const ObjectId owner = objects.ownerOf(object); owner == player.id() || owner == player.viewing) {
        return true;
    }
    if (const std::optional<ObjectId>& wielder = object.description.game.wielder) {
        return player.inSight.contains(*wielder);
    }
    return object.inWorld() && !object.definition->serverOnly &&
           m_range.reaches(player.character.position().cell, object.position().cell);
}

void ServerState::tickObjectsInSight() {
    std::set<ObjectId> seen;
    for (const auto& [id, player] : players) {
        seen.insert(player.inSight.begin(), player.inSight.end());
    }
    for (const ObjectId id : seen) {
        ++m_objectsVisited;
        for (const ObjectRule& rule : m_features.objectTick) {
            if (WorldObject* const object = findObject(id)) { // an earlier rule may have destroyed it
                rule(*this, *object);
            }
        }
    }
}

} // namespace ps::server
