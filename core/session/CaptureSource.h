#pragma once

#include "core/net/capture/Capture.h"
#include "core/session/Source.h"

namespace ps::session {

/// A capture's messages, with ticks for the time between them.
std::unique_ptr<Source> captureSource(std::string name, net::Capture capture);

/// One client can be followed at a time, so this parts sessions that overlap. The first is the busiest, which a replay
/// follows. Each has messages.
std::vector<net::Capture> clientsOf(net::Capture capture);

} // namespace ps::session
