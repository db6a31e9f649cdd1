#pragma once

#include "core/world/Calendar.h"

#include <string_view>

namespace ps::client {
struct ClientState;
}

namespace ps::presentation {

/// What the user has chosen in place of what the server's clock gives.
struct SkyOverrides {
    std::optional<float> timeOfDay;
    std::optional<std::size_t> dayGroup;
};

/// The time and weather on show. The defaults are for a session with no clock.
struct Conditions {
    std::optional<world::GameDate> date; ///< The server's, whatever is overridden.
    float timeOfDay = 0.45F;
    std::size_t dayGroup = 0;
    bool overridden = false;
};

Conditions conditionsAt(const dat::Region& region, std::optional<double> serverSeconds, const SkyOverrides& overrides);

/// One of the fogs that a server can order.
struct OrderedFog {
    std::string_view name;
    std::uint32_t colour = 0; ///< 0xRRGGBB, as is the ambient light's.
    float end = 0;            ///< Metres.
    std::uint32_t ambientColour = 0;
    float ambientBrightness = 0;
    float share = 1; ///< How far it has set in, 0 to 1.
};

/// `seconds` is shownSeconds().
std::optional<OrderedFog> orderedFog(const client::ClientState& state, double seconds);

} // namespace ps::presentation
