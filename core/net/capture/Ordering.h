#pragma once

#include "core/net/capture/Capture.h"

#include <set>

namespace ps::net {

/// A connection's index, and one of its directions.
using StreamId = std::pair<std::uint32_t, Direction>;

/// Takes messages in order of arrival. Each one of those streams is held back until all with lower numbers in its
/// stream have come, and is dropped if it only repeats one of them.
void orderAsReceiverWould(std::vector<CapturedMessage>& messages, const std::set<StreamId>& disordered);

} // namespace ps::net
