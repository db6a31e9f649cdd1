#pragma once

#include "core/net/messages/Combat.h"
#include "core/server/Population.h"

namespace ps::server {

/// Of an attackable creature: it fights by skills, tires whoever fights it, gives experience and leaves a corpse with
/// its Contents. A creature without this trait fights by fixed odds and leaves only the definition's loose `loot`.
struct Fighter {
    enum class Temper {
        Hostile,   ///< Attacks whoever comes near.
        Defensive, ///< Only whoever attacks it.
        Passive,   ///< Never fights, and walks away from an attacker.
    };

    Temper temper = Temper::Hostile;
    int level = 1;
    std::uint64_t experience = 0;
    int attackSkill = 40;  ///< Against the player's defence. Equal skills have an even chance, and 50 more has 82%.
    int defenceSkill = 10; ///< Against the player's weapon skill.
    int magicDefence = 0;  ///< Against the player's school.
    int armour = 0;        ///< 200 halves a blow.
    std::uint32_t damageType = net::damage_type::bludgeoning;
    std::uint32_t weakness = 0; ///< damage_type: these do half as much again.
    float noticeRange = 6;      ///< Metres from its home.
    float chaseRange = 14;      ///< The same.
    int ticksBetweenAttacks = 60;
    int respawnTicks = 120 * 30; ///< Zero for never.
    DefinitionId corpse;         ///< How its corpse looks. Without one, as the creature lying dead.
};

/// Of a Fighter: it shoots from where it stands at whoever is beyond its reach. The damage is the creature's.
struct Archer {
    DefinitionId missile;     ///< How the shot looks.
    float range = 15;         ///< Metres.
    float velocity = 18;      ///< Metres a second.
    std::uint32_t motion = 0; ///< The action that it plays. Zero for AttackMed1.
};

/// Of a Fighter: every other attack, and each one from beyond its reach, is a spell. Its school's skill is
/// `attackSkill`.
struct Spellcaster {
    std::vector<std::uint32_t> spells; ///< Cast in turn: harmful ones on its prey, and beneficial ones on itself.
    float range = 15;                  ///< Metres.
};

/// A townsperson who stands in for another player. Its description should have object_flag::player, so that clients
/// offer what they offer for players.
struct Sociable {
    int level = 5;
    bool joinsFellowships = true;
    bool takesVassals = true;
    std::vector<std::string> replies; ///< Said in turn when it is spoken to in a tell or on a channel.
};

} // namespace ps::server
