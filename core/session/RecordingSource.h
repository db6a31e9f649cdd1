#pragma once

#include "core/session/Recording.h"
#include "core/session/Source.h"

namespace ps::session {

/// `data` is what it will be replayed on.
std::unique_ptr<Source> recordingSource(std::string name, Recording recording, const dat::DataIdentity& data);

} // namespace ps::session
