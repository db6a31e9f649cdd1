#pragma once

#include "core/dat/records/Effects.h"
#include "core/demo/sounds/WaveWriter.h"
#include "core/server/SoundCues.h"

#include <map>

// The parts of addSounds().

namespace ps::demo::sounds {

namespace cue = server::sound_cue;

/// The wave for each cue.
using Cues = std::map<std::uint32_t, DataId>;

void addTable(RecordFactory& factory, DataId id, const Cues& cues);

void addLandWaves(WaveWriter& waves);
void addBirdWaves(WaveWriter& waves);
void addFixtureWaves(WaveWriter& waves);
void addMagicWaves(WaveWriter& waves);

/// What a person's belongings, and the server's rules, sound like.
Cues handlingCues(WaveWriter& waves);

// Each of these adds tables, and the waves that only they name.
void addFigureSounds(RecordFactory& factory, WaveWriter& waves);
void addMechanismSounds(RecordFactory& factory, WaveWriter& waves);
void addInterfaceSounds(RecordFactory& factory, WaveWriter& waves);

constexpr DataId personTable{0x20000001}; ///< The game's, for a man.

/// For a Setup that shares its table with no other.
constexpr DataId ownTableOf(DataId setup) {
    return DataId(0x20000000 | (setup.value & 0xFFFF));
}

} // namespace ps::demo::sounds
