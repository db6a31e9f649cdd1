#pragma once

#include "core/net/capture/Capture.h"

#include <functional>

namespace ps::net {

/// Takes messages in order of arrival. Each that `isCounted` is held back until all with lower numbers in its
/// connection and direction have come, and is dropped if it only repeats one of them.
void orderAsReceiverWould(std::vector<CapturedMessage>& messages,
                          const std::function<bool(const CapturedMessage&)>& isCounted);

} // namespace ps::net
