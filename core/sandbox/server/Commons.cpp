#include "core/sandbox/server/Commons.h"

#include "core/animation/Motion.h"
#include "core/client/objects/Object.h"
#include "core/world/LandblockBuilder.h"

namespace ps::sandbox {

Commons::Commons(std::shared_ptr<const world::Assets> assets, Deliver deliver)
    : m_assets(std::move(assets)), m_deliver(std::move(deliver)) {}

Thing* Commons::thing(ObjectId id) {
    const auto found = things.find(id);
    return found == things.end() || !found->second.present ? nullptr : &found->second;
}

Visitor* Commons::visitor(ObjectId id) {
    const auto found = visitors.find(id);
    return found == visitors.end() ? nullptr : &found->second;
}

Thing* Commons::weaponOf(const Thing& holder) {
    for (auto& [id, item] : things) {
        if (item.told.game.wielder == holder.id()) {
            return &item;
        }
    }
    return nullptr;
}

Thing& Commons::add(Thing thing) {
    const ObjectId id = thing.id();
    return things.insert_or_assign(id, std::move(thing)).first->second;
}

const world::World& Commons::worldAround(LandblockId landblock) {
    constexpr std::size_t mostKept = 16;
    if (m_world.landblock(landblock) == nullptr) {
        if (m_world.landblocks().size() >= mostKept) {
            m_world = {};
        }
        m_world.commit(landblock, world::LandblockBuilder(*m_assets, landblock).publish());
    }
    return m_world;
}

void Commons::announcePosition(Thing& thing, bool grounded) {
    ++thing.sequences().position;
    announce(thing, net::UpdatePosition{.object = thing.id(),
                                        .position = thing.position(),
                                        .grounded = grounded,
                                        .sequences = net::forPosition(thing.sequences())});
}

void Commons::announceMovement(Thing& thing, const net::Movement& movement, bool autonomous) {
    net::ObjectSequences& sequences = thing.sequences();
    ++sequences.movement;
    if (!autonomous) {
        ++sequences.serverControl;
    }
    announce(thing, net::UpdateMotion{thing.id(), sequences.instance, sequences.movement, sequences.serverControl,
                                      autonomous, movement});
    thing.told.physics.movement = net::Movement{.stance = movement.stance, .state = movement.state};
    thing.told.physics.movement->state.actions.clear();
}

void Commons::announceState(Thing& thing, std::uint32_t state) {
    thing.told.physics.state = state;
    announce(thing, net::SetState{thing.id(), state, thing.sequences().instance, ++thing.sequences().state});
}

void Commons::animate(Thing& thing, std::uint32_t command) {
    net::Movement movement{.stance = thing.told.physics.movement.value_or(net::Movement()).stance};
    if (animation::isAction(static_cast<animation::MotionCommand>(command))) {
        thing.actions = (thing.actions + 1) & 0x7FFF;
        movement.state.actions.push_back({.command = net::shortCommand(command), .sequence = thing.actions});
    } else {
        movement.state.forward = net::shortCommand(command);
    }
    announceMovement(thing, movement);
}

void Commons::withdraw(Thing& thing) {
    announce(thing, net::DeleteObject{thing.id(), thing.sequences().instance});
    thing.present = false;
    for (auto& [id, watcher] : visitors) {
        watcher.inSight.erase(thing.id());
    }
}

void Commons::look(Visitor& visitor) {
    for (const auto& [id, other] : things) {
        if (!canSee(visitor, other)) {
            visitor.inSight.erase(id);
        } else if (visitor.inSight.insert(id).second) {
            tell(visitor, other.told);
        }
    }
}

void Commons::after(int ticks, std::function<void()> deed) {
    m_later.emplace(m_ticks + ticks, std::move(deed));
}

void Commons::after(int ticks, const Visitor& visitor, std::function<void(Visitor&)> deed) {
    after(ticks, [this, id = visitor.self.id(), visit = visitor.self.sequences().instance, deed = std::move(deed)] {
        if (Visitor* const still = this->visitor(id); still != nullptr && still->self.sequences().instance == visit) {
            deed(*still);
        }
    });
}

void Commons::tick() {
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

void Commons::deliver(Visitor& visitor, const net::Message& message) {
    m_deliver(visitor.session,
              message.isEvent() ? message.withEventHeader(visitor.self.id(), ++visitor.events) : message);
}

void Commons::deliverNear(const Thing& about, const net::Message& message) {
    for (auto& [id, watcher] : visitors) {
        if (watcher.inSight.contains(about.id())) {
            deliver(watcher, message);
        }
    }
}

bool Commons::canSee(const Visitor& visitor, const Thing& thing) {
    if (!thing.present || thing.id() == visitor.self.id() || thing.holder() == visitor.self.id()) {
        return thing.present;
    }
    if (thing.told.game.wielder) {
        return visitor.inSight.contains(*thing.told.game.wielder);
    }
    const CellId here = visitor.self.position().cell;
    return thing.inWorld() && here.landblock().distanceTo(thing.position().landblock()) <= 1 &&
           client::inRange(worldAround(here.landblock()), here, thing.position().cell);
}

} // namespace ps::sandbox
