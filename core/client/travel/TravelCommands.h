#pragma once

#include "core/client/Command.h"
#include "core/streaming/Window.h"

namespace ps::client::command {

/// Asks the server for a teleport.
struct TeleportTo {
    static constexpr CommandKind kind{"travel.teleport", Private::Nothing};

    Position position;

    std::string describe() const { return fmt::format("Teleport to {}", position); }
};

/// Sets the body down at a place with no teleport.
struct Place {
    static constexpr CommandKind kind = CommandKind("travel.place", Private::Nothing).storedAs("\x09");

    Position position;

    std::string describe() const { return fmt::format("Place at {}", position); }
};

struct Die {
    static constexpr CommandKind kind = CommandKind("travel.die", Private::Nothing).storedAs("\x0C");

    static std::string describe() { return "Die"; }
};

struct Recall {
    static constexpr CommandKind kind = CommandKind("travel.recall", Private::Nothing).storedAs("\x0D");

    static std::string describe() { return "Recall to the lifestone"; }
};

struct SetViewDistance {
    static constexpr CommandKind kind = CommandKind("streaming.distance", Private::Nothing)
                                            .storedAs("\x0E")
                                            .with(&CommandKind::anyTime)
                                            .with(&CommandKind::silent);

    streaming::ViewDistance distance;

    std::string describe() const {
        return fmt::format("View distance {} near, {} far", distance.nearRadius, distance.farRadius);
    }
};

struct Reload {
    static constexpr CommandKind kind = CommandKind("streaming.reload", Private::Nothing).storedAs("\x0F");

    LandblockId landblock;

    std::string describe() const { return fmt::format("Reload {}", landblock); }
};

void layout(Archive& io, TeleportTo& teleport);
void layout(Archive& io, Place& place);
void layout(Archive& io, SetViewDistance& view);
void layout(Archive& io, Reload& reload);

} // namespace ps::client::command
