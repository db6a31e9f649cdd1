#pragma once

#include "core/client/Command.h"
#include "core/client/travel/Teleport.h"
#include "core/net/Message.h"
#include "core/streaming/Job.h"

#include <variant>

namespace ps::client {

namespace event {

/// A thirtieth of a second passes.
struct Tick {};

/// From the server or, in a capture, from the captured client.
struct Message {
    net::Message message;
    std::uint32_t frame = 0; ///< In a capture. A recording does not keep it.
};

/// A capture lacks something that was sent here.
struct Hole {
    net::Direction direction = net::Direction::ToClient;
    std::uint32_t count = 1;
    bool ofMessages = true;  ///< Else of packets, which need not have held any.
    std::uint32_t frame = 0; ///< The one that gives it away.
};

struct Disconnected {
    std::string reason; ///< Empty if we asked for it.
};

/// The capture goes no further, and does not show the connection's end.
struct CaptureEnded {};

/// The game's clock as the server told it, as of the event's arrival.
struct ServerClock {
    double seconds = 0;
};

/// The server has been silent for unusually long, as at a breakpoint, or is heard again.
struct ServerSilence {
    bool silent = false;
};

struct BuildFinished {
    streaming::Build build;
};

/// A committed snapshot is on the GPU.
struct Uploaded {
    LandblockId landblock;
    streaming::JobId job = 0;
};

/// The teleport takes its next step.
struct StageDue {
    Stage stage = Stage::Decided;
};

} // namespace event

using Happening =
    std::variant<event::Tick, event::Message, event::Disconnected, event::BuildFinished, event::Uploaded,
                 event::StageDue, event::CaptureEnded, event::ServerClock, event::ServerSilence, event::Hole, Command>;

/// The only thing that changes the client.
struct Event {
    Happening what;
    Time arrived{};
    Time applied{};         ///< Zero while it waits in the queue.
    EventNumber number = 0; ///< Likewise.

    template <class Kind>
    const Kind* as() const {
        if constexpr (CommandBody<Kind>) {
            const Command* const command = as<Command>();
            return command != nullptr ? command->as<Kind>() : nullptr;
        } else {
            return std::get_if<Kind>(&what);
        }
    }
};

/// One line: "UpdatePosition", "Build of 0x8C04FFFF, job 1".
std::string describe(const Event& event);

} // namespace ps::client
