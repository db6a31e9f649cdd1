#include "core/server/ObjectStore.h"

#include "core/base/Contract.h"

#include <algorithm>

namespace ps::server {

WorldObject* ObjectStore::find(ObjectId id) {
    if (const std::optional<LandblockId> landblock = m_population->landblockOf(id)) {
        spawnInstances(*landblock);
    }
    const auto found = m_objects.find(id);
    return found == m_objects.end() ? nullptr : &found->second;
}

WorldObject& ObjectStore::at(ObjectId id) {
    WorldObject* const object = find(id);
    contract(object != nullptr, "the server has no object of that id");
    return *object;
}

WorldObject& ObjectStore::create(const ObjectDefinition& definition, ObjectId id, const Position& position) {
    WorldObject& object = create(definition, id);
    object.home = position;
    moveTo(object, position);
    return object;
}

WorldObject& ObjectStore::create(const ObjectDefinition& definition, ObjectId id) {
    const auto [entry, isNew] = m_objects.try_emplace(id, WorldObject{.definition = &definition,
                                                                      .description = definition.describe(id, {}),
                                                                      .health = definition.maxHealth,
                                                                      .fullHealth = definition.maxHealth});
    contract(isNew, "two of the server's objects have one id");
    WorldObject& object = entry->second;
    object.description.physics.position.reset();
    object.setCount(std::clamp(object.count(), 1, definition.mostInStack()));
    return object;
}

void ObjectStore::erase(ObjectId id) {
    if (WorldObject* const object = find(id)) {
        detach(*object);
        m_objects.erase(id);
        for (const ObjectId item : heldBy(id)) {
            erase(item);
        }
    }
}

void ObjectStore::moveTo(WorldObject& object, const Position& position) {
    const Position destination = position; // it may be the object's own
    detach(object);
    object.description.physics.position = destination;
    m_byLandblock.emplace(destination.landblock(), object.id());
}

void ObjectStore::putInside(WorldObject& item, ObjectId container, std::uint32_t place) {
    detach(item);
    item.description.game.container = container;
    std::vector<ObjectId>& held = m_byHolder[container];
    std::uint32_t passed = 0;
    const auto isAtPlace = [&](ObjectId id) {
        const WorldObject& other = m_objects.at(id);
        return other.description.game.container &&
               other.definition->takesPackSlot() == item.definition->takesPackSlot() && passed++ == place;
    };
    held.insert(std::ranges::find_if(held, isAtPlace), item.id());
}

void ObjectStore::equip(WorldObject& item, ObjectId wielder, std::uint32_t slot) {
    detach(item);
    item.description.game.wielder = wielder;
    item.description.game.wieldedSlot = slot;
    if (item.definition->holdingLocation != 0) {
        item.description.physics.parent = {wielder, item.definition->holdingLocation};
        item.description.physics.placement = item.definition->heldPlacement;
    }
    m_byHolder[wielder].push_back(item.id());
}

std::vector<ObjectId> ObjectStore::inLandblock(LandblockId landblock) {
    spawnInstances(landblock);
    std::vector<ObjectId> ids;
    for (auto entry = m_byLandblock.lower_bound({landblock, ObjectId()});
         entry != m_byLandblock.end() && entry->first == landblock; ++entry) {
        ids.push_back(entry->second);
    }
    return ids;
}

std::vector<ObjectId> ObjectStore::heldBy(ObjectId holder) const {
    const auto found = m_byHolder.find(holder);
    return found == m_byHolder.end() ? std::vector<ObjectId>() : found->second;
}

std::vector<ObjectId> ObjectStore::allWithin(ObjectId holder) const {
    std::vector<ObjectId> ids = heldBy(holder);
    for (std::size_t opened = 0; opened < ids.size(); ++opened) {
        const std::vector<ObjectId> inner = heldBy(ids[opened]);
        ids.insert(ids.end(), inner.begin(), inner.end());
    }
    return ids;
}

ObjectId ObjectStore::ownerOf(const WorldObject& item) const {
    const auto holder = m_objects.find(item.holder());
    return holder == m_objects.end() ? item.id() : ownerOf(holder->second);
}

WorldObject* ObjectStore::wieldedIn(ObjectId wielder, std::uint32_t equipSlots) {
    for (const ObjectId id : heldBy(wielder)) {
        if (WorldObject& item = m_objects.at(id); (item.description.game.wieldedSlot.value_or(0) & equipSlots) != 0) {
            return &item;
        }
    }
    return nullptr;
}

int ObjectStore::burdenOf(ObjectId carrier) const {
    int burden = 0;
    for (const ObjectId id : allWithin(carrier)) {
        burden += m_objects.at(id).description.game.burden.value_or(0);
    }
    return burden;
}

void ObjectStore::spawnInstances(LandblockId landblock) {
    if (m_spawned.insert(landblock).second) {
        for (const Instance& instance : m_population->instancesIn(landblock)) {
            create(m_population->definition(instance.definition), instance.id, instance.position).parent =
                instance.parent;
        }
    }
}

void ObjectStore::detach(WorldObject& object) {
    net::PhysicsDescription& physics = object.description.physics;
    net::GameDescription& game = object.description.game;
    if (physics.position) {
        m_byLandblock.erase({physics.position->landblock(), object.id()});
    }
    if (const auto held = m_byHolder.find(object.holder()); held != m_byHolder.end()) {
        std::erase(held->second, object.id());
        if (held->second.empty()) {
            m_byHolder.erase(held);
        }
    }
    if (physics.parent) {
        physics.placement = object.definition->physics.placement;
    }
    physics.position.reset();
    physics.parent.reset();
    game.container.reset();
    game.wielder.reset();
    game.wieldedSlot.reset();
}

} // namespace ps::server
