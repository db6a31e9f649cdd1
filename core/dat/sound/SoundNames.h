#pragma once

#include <cstdint>
#include <string>

namespace ps::dat {

/// The name of a SoundCue's id, as ACE spells it: "Footstep1". One that has none is given as "0x1F4".
std::string soundName(std::uint32_t cue);

} // namespace ps::dat
