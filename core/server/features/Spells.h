#pragma once

#include "core/dat/records/Spells.h"
#include "core/server/ServerState.h"

namespace ps::server {

/// What a spell that has been cast does, by the population's SpellEffects. A harmful one may be resisted.
void takeEffect(ServerState& server, WorldObject& caster, const dat::Spell& spell, WorldObject& target);

/// For all who see the caster.
void speakWords(ServerState& server, const WorldObject& caster, const dat::Spell& spell);

inline bool isBeneficial(const dat::Spell& spell) {
    return (spell.flags & dat::Spell::Beneficial) != 0;
}

} // namespace ps::server
