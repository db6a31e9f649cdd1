#pragma once

#include "core/base/Ids.h"

#include <vector>

namespace ps::world {

/// A record that could not be used. Whatever needed it was left out or got a placeholder.
struct Problem {
    enum class Kind { Missing, Bad };

    Kind kind = Kind::Missing;
    DataId record;
    std::string message; ///< Names the record.
    CellId cell;         ///< The first EnvCell that needed it, if any did.

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// Adds those of `found` whose record is not yet named in `problems`.
void mergeProblems(Problems& problems, const Problems& found, CellId cell = {});

} // namespace ps::world
