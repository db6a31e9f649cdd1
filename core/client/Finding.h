#pragma once

#include "core/client/Time.h"

namespace ps::client {

/// When something was seen on the wire.
struct Moment {
    EventNumber event = 0;
    Time time{};
    std::uint32_t frame = 0; ///< In the capture, from 1; zero where there is no file.

    bool operator==(const Moment&) const = default;
};

/// Something that a watched client, its server or the network between them did wrong.
struct Finding {
    enum class Kind {
        NoDestination,
        BadDestination,
        NeverUnhidden,
        NoAnswer,
        NotAcknowledged,
        PositionOutsideCell,
        StaleSequence,
        MessageMissing,
        MalformedMessage,
    };
    enum class Side { Client, Server, Network };
    enum class Severity { Error, Warning };

    Kind kind = Kind::NoDestination;
    Side side = Side::Server;
    Severity severity = Severity::Error;
    Moment at;
    int teleport = 0;    ///< Its number; zero if the finding concerns none.
    std::string message; ///< Whole sentences.

    /// It is true only if the open game data is what the client had.
    bool restsOnData() const { return kind == Kind::BadDestination || kind == Kind::PositionOutsideCell; }
};

/// "no-destination".
std::string_view toString(Finding::Kind kind);
std::string_view toString(Finding::Side side);
std::string_view toString(Finding::Severity severity);

} // namespace ps::client
