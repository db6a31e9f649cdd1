#include "core/server/Population.h"

#include "core/base/Error.h"
#include "core/server/traits/CreatureTraits.h"

namespace ps::server {

net::CreateObject ObjectDefinition::describe(ObjectId id, const Position& position) const {
    net::CreateObject description{id, appearance, physics, game};
    description.physics.position = position;
    return description;
}

CharacterTemplate humanCharacter() {
    constexpr DataId humanSetup{0x02000001};
    constexpr DataId humanMotions{0x09000001};
    constexpr DataId humanSounds{0x20000001};
    ObjectDefinition body{.lore = "An adventurer.", .maxHealth = 100, .damage = 5};
    body.game.itemType = net::item_type::creature;
    body.game.flags = net::object_flag::stuck | net::object_flag::player;
    body.game.itemCapacity = 102;
    body.game.containerCapacity = 7;
    body.game.radarColour = net::RadarColour::White;
    body.game.radarBehaviour = net::RadarBehaviour::Always;
    body.physics.state = net::physics_state::gravity | net::physics_state::reportsCollisions;
    body.physics.setup = humanSetup;
    body.physics.motionTable = humanMotions;
    body.physics.soundTable = humanSounds;
    return {body};
}

DefinitionId Population::define(ObjectDefinition definition) {
    for (const DefinitionId item : definition.loot) {
        if (!defines(item)) {
            throw Error("the loot of {} is of kind {}, which is not defined", definition.game.name, item.value);
        }
    }
    m_definitions.push_back(std::move(definition));
    return DefinitionId(static_cast<std::uint32_t>(m_definitions.size()));
}

void Population::place(const Instance& instance) {
    if (!defines(instance.definition)) {
        throw Error("the object {} is of kind {}, which is not defined", instance.id, instance.definition.value);
    }
    if (instance.id < firstInstanceId || instance.id >= firstDynamicId) {
        throw Error("{} is an id for a character or for what is made during play, not for a placed object",
                    instance.id);
    }
    if (!m_landblocks.emplace(instance.id, instance.position.landblock()).second) {
        throw Error("two objects have the id {}", instance.id);
    }
    m_instances[instance.position.landblock()].push_back(instance);
    if (definition(instance.definition).traits.has<Sociable>()) {
        m_townsfolk.push_back(instance.id);
    }
}

std::span<const Instance> Population::instancesIn(LandblockId landblock) const {
    const auto found = m_instances.find(landblock);
    return found == m_instances.end() ? std::span<const Instance>() : found->second;
}

std::optional<LandblockId> Population::landblockOf(ObjectId instance) const {
    const auto found = m_landblocks.find(instance);
    return found == m_landblocks.end() ? std::nullopt : std::optional(found->second);
}

} // namespace ps::server
