#pragma once

#include "core/server/WorldObject.h"

#include <memory>
#include <set>

namespace ps::server {

/// The server's objects, indexed by landblock and by holder. A landblock's instances are made when it, or one of them,
/// is first asked for. A reference lasts until its object is erased, so what outlives a rule holds an id.
class ObjectStore {
public:
    static constexpr std::uint32_t weaponSlots = net::equip_slot::meleeWeapon | net::equip_slot::missileWeapon |
                                                 net::equip_slot::held | net::equip_slot::twoHanded;

    explicit ObjectStore(std::shared_ptr<const Population> population) : m_population(std::move(population)) {}

    /// Null if there is none. It need not be present.
    WorldObject* find(ObjectId id);

    /// There must be one.
    WorldObject& at(ObjectId id);

    /// `definition` is the population's.
    WorldObject& create(const ObjectDefinition& definition, ObjectId id, const Position& position);

    /// It is nowhere until it is put somewhere.
    WorldObject& create(const ObjectDefinition& definition, ObjectId id);

    /// With all that it holds.
    void erase(ObjectId id);

    /// Of those made so far.
    std::size_t size() const { return m_objects.size(); }

    // An object is in one of these three places.
    void moveTo(WorldObject& object, const Position& position);
    void putInside(WorldObject& item, ObjectId container, std::uint32_t place = 0);
    void equip(WorldObject& item, ObjectId wielder, std::uint32_t slot);

    // Copies, so that objects can be moved on the way through.
    std::vector<ObjectId> inLandblock(LandblockId landblock); ///< By ascending id.
    std::vector<ObjectId> heldBy(ObjectId holder) const;      ///< By place.
    std::vector<ObjectId> allWithin(ObjectId holder) const;   ///< What is in its packs too, each after its pack.

    /// The outermost of those that hold it, or itself.
    ObjectId ownerOf(const WorldObject& item) const;

    // Null if it wields nothing there.
    WorldObject* wieldedIn(ObjectId wielder, std::uint32_t equipSlots);
    WorldObject* weaponOf(ObjectId wielder) { return wieldedIn(wielder, weaponSlots); }

    /// Of all that is within it.
    int burdenOf(ObjectId carrier) const;

private:
    void spawnInstances(LandblockId landblock);

    /// Leaves it nowhere, and in neither index.
    void detach(WorldObject& object);

    std::shared_ptr<const Population> m_population;
    std::map<ObjectId, WorldObject> m_objects;
    std::set<LandblockId> m_spawned;
    std::set<std::pair<LandblockId, ObjectId>> m_byLandblock;
    std::map<ObjectId, std::vector<ObjectId>> m_byHolder;
};

} // namespace ps::server
