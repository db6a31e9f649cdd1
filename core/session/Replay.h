#pragma once

#include "core/session/Recording.h"
#include "core/session/Source.h"

namespace ps::session {

struct Replay {
    std::unique_ptr<Source> source;
    std::optional<SavedView> view;
    std::shared_ptr<const dat::Overlay> overlay = {}; ///< For SessionOptions.
};

/// Opens a capture or a recording, whichever the file holds. Throws an Error that names the cause.
/// A recording that was made with a server's patches gets those in `patchFolder`, if they are still the same.
Replay openReplay(const QString& path, const dat::GameData& data, const QString& patchFolder = {});

} // namespace ps::session
