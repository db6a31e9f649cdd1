#pragma once

#include <span>
#include <string>

namespace ps {

/// The name that the fewest changes of a letter make of `typed`, whatever the case. Empty if none is near.
std::string nearestName(std::string_view typed, std::span<const std::string> names);

} // namespace ps
