#include "core/server/features/CreatureAttacks.h"

#include "core/animation/Motion.h"
#include "core/server/features/Approach.h"
#include "core/server/features/Creatures.h"
#include "core/server/features/Damage.h"
#include "core/server/features/Enchantments.h"
#include "core/server/features/GameNumbers.h"
#include "core/server/features/Projectiles.h"
#include "core/server/features/Sheet.h"
#include "core/server/features/Sounds.h"
#include "core/server/features/Spellbook.h"
#include "core/server/features/Spells.h"
#include "core/server/features/Splatter.h"
#include "core/server/traits/CreatureTraits.h"

#include <algorithm>

namespace ps::server {
namespace {

struct AttackTurns {
    std::size_t attacks = 0;
    std::size_t spells = 0;
};

bool evades(ServerState& server, WorldObject& creature, Player& victim, std::uint32_t defence) {
    const auto* const fighter = creature.trait<Fighter>();
    if (fighter == nullptr) {
        return server.plainDice.roll(1, 4) == 1;
    }
    const int skill = enchantedFigure(creature, net::modifier::skill, fighter->attackSkill);
    const bool evaded = !server.dice.chance(skillChance(skill, defenceOf(victim.character, defence)));
    changeVital(server, victim, net::VitalId::Stamina, evaded ? -1 : 0);
    return evaded;
}

void landBlow(ServerState& server, WorldObject& creature, Player& victim, std::uint32_t defence,
              net::AttackHeight height) {
    WorldObject& body = victim.character;
    if ((defence == skill_number::meleeDefence && !inReach(server, creature, body)) ||
        evades(server, creature, victim, defence)) {
        server.send(victim, net::PlayerEvaded{creature.name()});
        return;
    }
    const int most = creature.definition->damage;
    const std::uint32_t type = creature.definition->traits.valueOf<Fighter>().damageType;
    const int damage = damageThrough(server, body, diceFor(server, creature).roll(most / 2, most), type);
    server.send(victim, net::DefenderNotification{.attacker = creature.name(),
                                                  .damageType = type,
                                                  .fractionOfHealth = static_cast<double>(damage) / body.maxHealth(),
                                                  .damage = static_cast<std::uint32_t>(damage)});
    showSplatter(server, creature, body, damage, height);
    soundBlowOnPlayer(server, body, damage, type);
    wound(server, creature, body, damage);
}

/// Plays the motion, and does `then` at its height, if both are still fit.
void windUp(ServerState& server, WorldObject& creature, const Player& prey, std::uint32_t motion,
            const InteractionRule& then) {
    constexpr int ticksToLandABlow = 14;
    server.animate(creature, motion);
    server.after(ticksToLandABlow, prey, [id = creature.id(), then](ServerState& later, Player& victim) {
        if (WorldObject* const still = later.findObject(id);
            still != nullptr && isLiveCreature(*still) && victim.canAct()) {
            then(later, victim, *still);
        }
    });
}

void shootAtPrey(ServerState& server, Player& prey, const WorldObject& creature) {
    const Archer& archer = *creature.trait<Archer>();
    playSound(server, creature, sound_cue::bowRelease);
    launch(server, creature, prey.character, server.population().definition(archer.missile), archer.velocity,
           [](ServerState& later, WorldObject& shooter, const WorldObject& struck) {
               if (Player* const victim = later.findPlayer(struck.id()); victim != nullptr && victim->canAct()) {
                   landBlow(later, shooter, *victim, skill_number::missileDefence, net::AttackHeight::Medium);
               }
           });
}

/// Null if it is no turn for one.
const dat::Spell* nextSpellOf(const ServerState& server, WorldObject& creature, bool inMelee) {
    const std::vector<std::uint32_t>& spells = creature.definition->traits.valueOf<Spellcaster>().spells;
    auto& turns = creature.state.get<AttackTurns>();
    if (spells.empty() || (++turns.attacks % 2 == 0 && inMelee)) {
        return nullptr;
    }
    return findSpell(server, spells[turns.spells++ % spells.size()]);
}

} // namespace

bool canAttackFromAfar(ServerState& server, const WorldObject& creature, const Player& prey) {
    const auto* const archer = creature.trait<Archer>();
    const auto* const caster = creature.trait<Spellcaster>();
    const float range = std::max(archer != nullptr ? archer->range : 0, caster != nullptr ? caster->range : 0);
    return creature.distanceTo(prey.character) < range && hasClearShot(server, creature, prey.character);
}

void attackPrey(ServerState& server, WorldObject& creature, Player& prey) {
    constexpr auto high = static_cast<std::uint32_t>(animation::MotionCommand::AttackHigh1);
    constexpr auto middle = static_cast<std::uint32_t>(animation::MotionCommand::AttackMed1);
    const bool inMelee = inReach(server, creature, prey.character);
    const auto* const archer = creature.trait<Archer>();
    if (const dat::Spell* const spell = nextSpellOf(server, creature, inMelee)) {
        speakWords(server, creature, *spell);
        windUp(server, creature, prey, high, [spell](ServerState& later, Player& victim, WorldObject& caster) {
            takeEffect(later, caster, *spell, isBeneficial(*spell) ? caster : victim.character);
        });
    } else if (archer != nullptr && !inMelee) {
        windUp(server, creature, prey, archer->motion != 0 ? archer->motion : middle, shootAtPrey);
    } else {
        const int belowHigh = diceFor(server, creature).roll(0, 2);
        const auto height = static_cast<net::AttackHeight>(static_cast<int>(net::AttackHeight::High) + belowHigh);
        windUp(server, creature, prey, high + belowHigh,
               [height](ServerState& later, Player& victim, WorldObject& attacker) {
                   landBlow(later, attacker, victim, skill_number::meleeDefence, height);
               });
    }
}

} // namespace ps::server
