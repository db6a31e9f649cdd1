#pragma once

#include "core/session/Itinerary.h"

namespace ps::session {

/// A point at which two runs part. Each array has the first run's value, and then the second's.
struct Difference {
    enum class Kind { MissingTeleport, Announcement, Destination, Acknowledgement, TeleportNumber, Path };

    Kind kind = Kind::Path;
    std::array<std::optional<client::Moment>, 2> at; ///< None where that run has nothing to point at.
    std::string message;                             ///< Whole sentences, which call the runs A and B.
};

/// "missing-teleport".
std::string_view toString(Difference::Kind kind);

/// The trips that answer to each other. They point into the itineraries, and one of them may be null.
struct TripPair {
    std::array<const Trip*, 2> trips{};
    std::vector<Difference> differences; ///< The earliest first.
};

/// Lines two runs up by their destinations. Timing, the numbering of messages, and how often positions were reported
/// are no difference. What the clients did is compared only if both runs have that side.
std::vector<TripPair> compare(const Itinerary& first, const Itinerary& second);

} // namespace ps::session
