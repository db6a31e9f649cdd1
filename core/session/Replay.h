#pragma once

#include "core/session/Recording.h"
#include "core/session/Source.h"

namespace ps::session {

struct Replay {
    std::unique_ptr<Source> source;
    std::optional<SavedView> view;
};

/// Opens a capture or a recording, whichever the file holds. Throws an Error that names the cause.
Replay openReplay(const QString& path, const dat::GameData& data);

} // namespace ps::session
