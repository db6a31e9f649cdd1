#pragma once

#include "core/base/Position.h"
#include "core/client/Time.h"
#include "core/client/travel/Teleport.h"

#include <array>
#include <optional>

namespace ps::client {
struct ClientState;
}

namespace ps::session {

/// The little of a state by which a replay can tell that it no longer goes as recorded. It holds nothing private.
struct StateCheck {
    std::int64_t tick = 0; ///< Events may be numbered otherwise in a replay, but ticks are not.
    CellId cell;
    Vec3 origin{0};
    std::int32_t teleport = 0; ///< Its number, or zero before the first.
    client::Stage stage = client::Stage::Announced;
    std::uint32_t objects = 0;
    std::uint32_t placedObjects = 0;   ///< Those that are in a cell, the player apart.
    std::array<double, 3> placesSum{}; ///< Of those, in metres from the world's corner.
};

StateCheck checkOf(const client::ClientState& state);

/// "the player is at …, but was at …", or nothing if they differ by no more than rounding explains.
std::optional<std::string> differenceBetween(const StateCheck& recorded, const StateCheck& replayed);

} // namespace ps::session
