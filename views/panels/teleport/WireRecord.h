#pragma once

#include "core/client/Finding.h"

#include <optional>

namespace ps::session {
class Session;
}

namespace ps::panels {

/// The messages of one teleport, each with the time at which it arrived. Those after the moment on show are included.
struct WireRecord {
    std::optional<client::Moment> announced;
    std::optional<client::Moment> destination;
    std::optional<client::Moment> acknowledged; ///< Only another client's.
    std::optional<client::Moment> unhidden;
};

/// Of the teleport on show, as far as the journal holds it.
WireRecord wireRecordOf(const session::Session& session);

} // namespace ps::panels
