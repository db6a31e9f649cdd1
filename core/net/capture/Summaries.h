#pragma once

#include "core/net/capture/Capture.h"
#include "core/net/messages/Objects.h"

namespace ps::net {

/// One PlayerTeleport, and what came of it.
struct CapturedTeleport {
    enum class Outcome {
        Completed,     ///< The client sent LoginComplete.
        Superseded,    ///< Another teleport came first.
        NoDestination, ///< The server never said where to.
        Unfinished,    ///< The capture or the visit ends in portal space, or the client's side is missing.
    };

    std::size_t message = 0; ///< Its index in Capture::messages.
    int number = 0;          ///< As a replay of the capture numbers it. Logins count.
    Sequence sequence = 0;   ///< As announced: the new teleport number on ACE, the old one on the retail servers.
    CellId source;           ///< The player's last cell according to the server; none if the capture does not show it.
    std::optional<Position> destination;
    Outcome outcome = Outcome::NoDestination;
    std::optional<Time> duration; ///< Until it was completed.

    /// Nothing unless both ends are known.
    std::optional<bool> crossesLandblock() const;
};

/// "completed", "superseded", "no_destination" or "unfinished".
std::string_view toString(CapturedTeleport::Outcome outcome);

std::vector<CapturedTeleport> teleportsIn(const Capture& capture);

struct CapturedObject {
    std::size_t message = 0; ///< Its index in Capture::messages.
    CreateObject creation;
};

/// One for each CreateObject.
std::vector<CapturedObject> objectsIn(const Capture& capture);

} // namespace ps::net
