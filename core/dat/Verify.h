#pragma once

#include "core/dat/Entry.h"

#include <vector>

namespace ps::dat {

class GameData;

struct VerifyFailure {
    FileKind file = FileKind::Portal;
    DataId id; ///< None when the fault is in the file's directory.
    std::string problem;
};

struct Verification {
    std::size_t records = 0;             ///< All that the files list.
    std::size_t skipped = 0;             ///< Those that are empty, or not decoded to their end.
    std::vector<VerifyFailure> failures; ///< By file, then by id.
};

/// Decodes every record of a known type to its last byte and checks that it could be used, on `threads` threads; on
/// every core if zero.
Verification verify(const GameData& data, unsigned threads = 0);

} // namespace ps::dat
