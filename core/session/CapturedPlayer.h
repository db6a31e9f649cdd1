#pragma once

#include "core/client/ClientState.h"
#include "core/net/capture/Capture.h"

namespace ps::world {
class Assets;
}

namespace ps::session {

struct CapturedPlayer {
    client::ClientState state;
    std::uint32_t frame = 0; ///< The last that is in it.
    std::vector<std::string> warnings;
};

/// What the capture's busiest client knew of the last character that it played up to `frame`, or else up to its asking
/// to log off. Nothing if no login is shown by then. It needs a thread with an event loop.
std::optional<CapturedPlayer> capturedPlayer(std::shared_ptr<const world::Assets> assets, net::Capture capture,
                                             std::optional<std::uint32_t> frame);

} // namespace ps::session
