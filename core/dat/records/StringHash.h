#pragma once

#include <cstdint>
#include <string_view>

namespace ps::dat {

/// The game's hash of a text. It keys a StringTable by each string's name, and hides a spell's formula.
std::uint32_t stringHash(std::string_view text);

} // namespace ps::dat
