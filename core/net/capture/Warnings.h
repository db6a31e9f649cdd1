#pragma once

#include "core/net/capture/Capture.h"
#include "core/net/capture/Datagrams.h"

namespace ps::net {

/// A sentence or two for each kind of thing that a capture lacks or that could not be read, the gravest first.
std::vector<std::string> warningsAbout(const Capture& capture, const DatagramTotals& totals);

} // namespace ps::net
