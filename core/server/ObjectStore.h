#pragma once

#include "core/server/WorldObject.h"

#include <memory>
#include <set>

namespace ps::server {

/// The server's objects, indexed by landblock and by holder. A landblock's instances are made when it, or one of them,
/// is first asked for. A reference lasts until its object is erased, so what outlives a rule holds an id.
class ObjectStore {
public:
    explicit ObjectStore(std::shared_ptr<const Population> population) : m_population(std::move(population)) {}

    /// Null if there is none. It need not be present.
    WorldObject* find(ObjectId id);

    /// There must be one.
    WorldObject& at(ObjectId id);

    /// `definition` is the population's.
    WorldObject& create(const ObjectDefinition& definition, ObjectId id, const Position& position);

    /// With all that it holds.
    void erase(ObjectId id);

    /// Of those made so far.
    std::size_t size() const { return m_objects.size(); }

    // An object is in one of these three places.
    void moveTo(WorldObject& object, const Position& position);
    void putInside(WorldObject& item, ObjectId container);
    void equip(WorldObject& item, ObjectId wielder, std::uint32_t slot);

    // Copies, so that objects can be moved on the way through. By ascending id.
    std::vector<ObjectId> inLandblock(LandblockId landblock);
    std::vector<ObjectId> heldBy(ObjectId holder) const;

    /// Null if it wields nothing.
    const WorldObject* weaponOf(ObjectId wielder) const;
    int burdenOf(ObjectId carrier) const;

private:
    void spawnInstances(LandblockId landblock);

    /// Leaves it nowhere, and in neither index.
    void detach(WorldObject& object);

    std::shared_ptr<const Population> m_population;
    std::map<ObjectId, WorldObject> m_objects;
    std::set<LandblockId> m_spawned;
    std::set<std::pair<LandblockId, ObjectId>> m_byLandblock;
    std::set<std::pair<ObjectId, ObjectId>> m_byHolder;
};

} // namespace ps::server
