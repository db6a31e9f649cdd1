#pragma once

#include <cstdint>
#include <string>

namespace ps::effects {

/// What the game calls a key of a script table, which a server sends in PlayScript: "Fizzle", "LevelUp".
std::string effectName(std::uint32_t effect);

} // namespace ps::effects
