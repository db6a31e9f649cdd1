#pragma once

#include "core/client/session/Recording.h"
#include "core/client/session/Source.h"

namespace ps::client {

struct Replay {
    std::unique_ptr<Source> source;
    std::optional<SavedView> view;
};

/// Opens a capture or a recording, whichever the file holds. Throws an Error that names the cause.
Replay openReplay(const QString& path, const dat::GameData& data);

} // namespace ps::client
