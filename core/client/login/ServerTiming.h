#pragma once

#include "core/client/Time.h"

#include <optional>

namespace ps::client {

/// What the link, and not a message, says of the server.
struct ServerTiming {
    static constexpr bool outlivesLogOff = true;

    std::optional<double> clock; ///< Seconds, as last told.
    Time toldAt{};
    bool silent = false;

    std::optional<double> clockAt(Time time) const;

    /// Takes a reading if the running clock is off by enough to matter. False if it changes nothing.
    bool correct(double seconds, Time time);
};

std::string describe(const ServerTiming& timing);

} // namespace ps::client
