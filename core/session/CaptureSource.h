#pragma once

#include "core/net/capture/Capture.h"
#include "core/net/capture/CaptureFile.h"
#include "core/session/Source.h"

namespace ps::session {

/// A capture's messages, with ticks for the time between them. With its file, it can show its packets too.
std::unique_ptr<Source> captureSource(std::string name, net::Capture capture, net::CaptureFile::Reopener file = {});

/// One client can be followed at a time, so this parts sessions that overlap. The first is the busiest, which a replay
/// follows. Each has messages.
std::vector<net::Capture> clientsOf(net::Capture capture);

} // namespace ps::session
