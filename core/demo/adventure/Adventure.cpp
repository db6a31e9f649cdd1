#include "core/demo/adventure/Adventure.h"

#include "core/demo/figures/Figures.h"
#include "core/demo/tables/Tables.h"

namespace ps::demo {

ObjectId Placer::place(server::ObjectDefinition definition, const std::vector<Position>& places) {
    const ObjectId first = m_next;
    const server::DefinitionId kind = m_population.define(std::move(definition));
    for (const Position& position : places) {
        m_population.place({ObjectId(m_next.value++), kind, position});
    }
    return first;
}

server::ObjectDefinition personObject(Guise guise) {
    server::ObjectDefinition person = usableObject(std::move(guise), net::item_type::creature, 0);
    showOnRadar(person, net::RadarColour::Yellow);
    person.physics.state |= net::physics_state::ethereal;
    person.physics.motionTable = figure::avatarMotions;
    person.maxHealth = 100;
    return person;
}

void addAdventure(server::Population& population) {
    population.newCharacter.trainedSkills = {skill::heavyWeapons, skill::missileWeapons, skill::meleeDefence,
                                             skill::healing};
    population.newCharacter.skillCredits = 10;

    const Goods goods = defineGoods(population);
    Placer placer(population, firstAdventureId);
    populateTown(placer, goods);
    populateIslet(placer, goods);
    populateGloam(placer, goods);
}

} // namespace ps::demo
