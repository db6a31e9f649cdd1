#pragma once

#include "core/net/capture/Capture.h"
#include "core/session/Source.h"

namespace ps::session {

/// A capture's messages, with ticks for the time between them.
std::unique_ptr<Source> captureSource(std::string name, net::Capture capture);

/// One client can be followed at a time. Of sessions that overlap, this leaves the busiest, and gives the others'
/// messages.
std::vector<net::CapturedMessage> takeOtherClients(net::Capture& capture);

} // namespace ps::session
