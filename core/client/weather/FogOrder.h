#pragma once

#include <cstdint>
#include <string>

namespace ps::client {

class Features;

/// The fog that the server last ordered. As in the game, only another order ends it: no teleport does, nor a log-off.
struct FogOrder {
    static constexpr bool outlivesLogOff = true;
    static constexpr std::uint32_t kinds = 6;

    std::uint32_t kind = 0; ///< From 1 to `kinds`, or 0 for none.
    std::int64_t tick = 0;  ///< When it came.
};

std::string describe(const FogOrder& order);

void addFogOrders(Features& features);

} // namespace ps::client
