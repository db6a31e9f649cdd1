#include "core/server/ObjectStore.h"

#include "core/base/Contract.h"

namespace ps::server {
namespace {

template <class Key>
std::vector<ObjectId> idsUnder(const std::set<std::pair<Key, ObjectId>>& index, Key key) {
    std::vector<ObjectId> ids;
    for (auto entry = index.lower_bound({key, ObjectId()}); entry != index.end() && entry->first == key; ++entry) {
        ids.push_back(entry->second);
    }
    return ids;
}

} // namespace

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
    const auto [entry, isNew] = m_objects.try_emplace(id, WorldObject{.definition = &definition,
                                                                      .description = definition.describe(id, position),
                                                                      .health = definition.maxHealth,
                                                                      .home = position});
    contract(isNew, "two of the server's objects have one id");
    moveTo(entry->second, position);
    return entry->second;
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

void ObjectStore::putInside(WorldObject& item, ObjectId container) {
    detach(item);
    item.description.game.container = container;
    m_byHolder.emplace(container, item.id());
}

void ObjectStore::equip(WorldObject& item, ObjectId wielder, std::uint32_t slot) {
    detach(item);
    item.description.game.wielder = wielder;
    item.description.game.wieldedSlot = slot;
    item.description.physics.parent = {wielder, item.definition->holdingLocation};
    item.description.physics.placement = item.definition->heldPlacement;
    m_byHolder.emplace(wielder, item.id());
}

std::vector<ObjectId> ObjectStore::inLandblock(LandblockId landblock) {
    spawnInstances(landblock);
    return idsUnder(m_byLandblock, landblock);
}

std::vector<ObjectId> ObjectStore::heldBy(ObjectId holder) const {
    return idsUnder(m_byHolder, holder);
}

const WorldObject* ObjectStore::weaponOf(ObjectId wielder) const {
    for (const ObjectId id : heldBy(wielder)) {
        if (const WorldObject& item = m_objects.at(id); item.description.game.wielder) {
            return &item;
        }
    }
    return nullptr;
}

int ObjectStore::burdenOf(ObjectId carrier) const {
    int burden = 0;
    for (const ObjectId id : heldBy(carrier)) {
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
    m_byHolder.erase({object.holder(), object.id()});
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
