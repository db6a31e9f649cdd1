#include "core/server/ServerState.h"

#include "core/animation/Motion.h"
#include "core/client/objects/Object.h"
#include "core/world/LandblockBuilder.h"

namespace ps::server {

ServerState::ServerState(const HostedWorld& hosted, Deliver deliver)
    : m_assets(hosted.assets), m_population(hosted.population), m_deliver(std::move(deliver)) {}

WorldObject* ServerState::thing(ObjectId id) {
    const auto found = things.find(id);
    return found == things.end() || !found->second.present ? nullptr : &found->second;
}

Player* ServerState::visitor(ObjectId id) {
    const auto found = visitors.find(id);
    return found == visitors.end() ? nullptr : &found->second;
}

WorldObject* ServerState::weaponOf(const WorldObject& holder) {
    for (auto& [id, item] : things) {
        if (item.description.game.wielder == holder.id()) {
            return &item;
        }
    }
    return nullptr;
}

WorldObject& ServerState::add(WorldObject thing) {
    const ObjectId id = thing.id();
    return things.insert_or_assign(id, std::move(thing)).first->second;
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

void ServerState::announcePosition(WorldObject& thing, bool grounded) {
    ++thing.sequences().position;
    announce(thing, net::UpdatePosition{.object = thing.id(),
                                        .position = thing.position(),
                                        .grounded = grounded,
                                        .sequences = net::forPosition(thing.sequences())});
}

void ServerState::announceMovement(WorldObject& thing, const net::Movement& movement, bool autonomous) {
    net::ObjectSequences& sequences = thing.sequences();
    ++sequences.movement;
    if (!autonomous) {
        ++sequences.serverControl;
    }
    announce(thing, net::UpdateMotion{thing.id(), sequences.instance, sequences.movement, sequences.serverControl,
                                      autonomous, movement});
    thing.description.physics.movement = net::Movement{.stance = movement.stance, .state = movement.state};
    thing.description.physics.movement->state.actions.clear();
}

void ServerState::announceState(WorldObject& thing, std::uint32_t state) {
    thing.description.physics.state = state;
    announce(thing, net::SetState{thing.id(), state, thing.sequences().instance, ++thing.sequences().state});
}

void ServerState::animate(WorldObject& thing, std::uint32_t command) {
    net::Movement movement{.stance = thing.description.physics.movement.value_or(net::Movement()).stance};
    if (animation::isAction(static_cast<animation::MotionCommand>(command))) {
        thing.actions = (thing.actions + 1) & 0x7FFF;
        movement.state.actions.push_back({.command = net::shortCommand(command), .sequence = thing.actions});
    } else {
        movement.state.forward = net::shortCommand(command);
    }
    announceMovement(thing, movement);
}

void ServerState::withdraw(WorldObject& thing) {
    announce(thing, net::DeleteObject{thing.id(), thing.sequences().instance});
    thing.present = false;
    for (auto& [id, watcher] : visitors) {
        watcher.inSight.erase(thing.id());
    }
}

void ServerState::look(Player& visitor) {
    for (const auto& [id, other] : things) {
        if (!canSee(visitor, other)) {
            visitor.inSight.erase(id);
        } else if (visitor.inSight.insert(id).second) {
            tell(visitor, other.description);
        }
    }
}

void ServerState::after(int ticks, std::function<void()> action) {
    m_later.emplace(m_ticks + ticks, std::move(action));
}

void ServerState::after(int ticks, const Player& visitor, std::function<void(Player&)> action) {
    after(ticks, [this, id = visitor.self.id(), visit = visitor.self.sequences().instance, action = std::move(action)] {
        if (Player* const still = this->visitor(id); still != nullptr && still->self.sequences().instance == visit) {
            action(*still);
        }
    });
}

void ServerState::tick() {
    constexpr int ticksBetweenLooks = 5;
    ++m_ticks;
    while (!m_later.empty() && m_later.begin()->first <= m_ticks) {
        m_later.extract(m_later.begin()).mapped()();
    }
    if (m_ticks % ticksBetweenLooks == 0) {
        for (auto& [id, watcher] : visitors) {
            look(watcher);
        }
    }
}

void ServerState::deliver(Player& visitor, const net::Message& message) {
    m_deliver(visitor.session,
              message.isEvent() ? message.withEventHeader(visitor.self.id(), ++visitor.events) : message);
}

void ServerState::deliverNear(const WorldObject& about, const net::Message& message) {
    for (auto& [id, watcher] : visitors) {
        if (watcher.inSight.contains(about.id())) {
            deliver(watcher, message);
        }
    }
}

bool ServerState::canSee(const Player& visitor, const WorldObject& thing) {
    if (!thing.present || thing.id() == visitor.self.id() || thing.holder() == visitor.self.id()) {
        return thing.present;
    }
    if (thing.description.game.wielder) {
        return visitor.inSight.contains(*thing.description.game.wielder);
    }
    const CellId here = visitor.self.position().cell;
    return thing.inWorld() && here.landblock().distanceTo(thing.position().landblock()) <= 1 &&
           client::inRange(worldAround(here.landblock()), here, thing.position().cell);
}

} // namespace ps::server
