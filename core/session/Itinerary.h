#pragma once

#include "core/client/Finding.h"
#include "core/client/travel/Teleport.h"

#include <vector>

namespace ps::client {
struct ClientState;
}

namespace ps::session {

struct Entry;

/// Where a client said that it was.
struct PositionReport {
    client::Moment at;
    Position position;
    int teleportsBehind = 0; ///< By the number in it, against the server's latest.
};

/// One teleport and the stay that followed it, as seen on the wire.
struct Trip {
    int number = 0;
    client::Teleport::Kind kind = client::Teleport::Kind::Server;
    client::Moment began;
    bool announced = true; ///< If not, only a position gave it away.
    std::optional<Position> destination;
    client::Moment destinationAt;
    std::optional<client::Moment> acknowledged;
    bool overtaken = false;
    std::vector<PositionReport> path; ///< From the destination on.
};

/// The trips of a capture, a recording or a live session.
struct Itinerary {
    std::vector<Trip> trips;
    bool hasClientSide = true;

    // Within the latest trip, of what the server sent.
    bool afterHole = false;
    std::optional<client::Moment> acknowledgedAfterHole;

    /// Takes each entry in turn, with the state after it.
    void add(const Entry& entry, const client::ClientState& state);
};

} // namespace ps::session
