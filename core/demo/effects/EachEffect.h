#pragma once

#include "core/demo/effects/EffectKit.h"
#include "core/demo/effects/Effects.h"
#include "core/demo/effects/Sprites.h"

namespace ps::demo {

// The parts of addEffects().

void addFires(RecordFactory& factory, const Art& art, const Sprites& sprites);
void addOutdoorLife(RecordFactory& factory, const Art& art, const Sprites& sprites);
void addMagicFixtures(RecordFactory& factory, const Art& art, const Sprites& sprites);
void addCastingEffects(RecordFactory& factory, const Sprites& sprites);
void addScriptTables(RecordFactory& factory, const Sprites& sprites);

/// What a bolt does at Launch and at Explode.
std::vector<dat::ScriptCue> fireBoltCues(RecordFactory& factory, const Sprites& sprites);
std::vector<dat::ScriptCue> frostBoltCues(RecordFactory& factory, const Sprites& sprites);

/// What a server can have any body show, in sizes to suit one of that height.
std::vector<dat::ScriptCue> spellCues(RecordFactory& factory, const Sprites& sprites, float height);

/// At any intensity.
inline dat::ScriptCue cueOf(RecordFactory& factory, std::uint32_t effect, const std::vector<dat::Hook>& hooks) {
    return {effect, {{1, addScript(factory, hooks)}}};
}

} // namespace ps::demo
