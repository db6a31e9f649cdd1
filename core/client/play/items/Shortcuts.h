#pragma once

#include "core/client/Command.h"

#include <map>

namespace ps::client {

/// The shortcut bar, which the server keeps between visits.
struct Shortcuts {
    static constexpr std::uint32_t count = 18;

    std::map<std::uint32_t, ObjectId> items; ///< By place, from 0. An item may have gone since.

    /// None if the place is empty.
    ObjectId at(std::uint32_t index) const { return items.contains(index) ? items.at(index) : ObjectId(); }
};

std::string describe(const Shortcuts& shortcuts);

namespace command {

/// An item that is on the bar already changes places with what is there.
struct SetShortcut {
    static constexpr CommandKind kind{"shortcuts.set", Private::Nothing};

    std::uint32_t index = 0;
    ObjectId item; ///< None to empty the place.

    std::string describe() const { return fmt::format("Make shortcut {} {}", std::uint64_t{index} + 1, item); }
};

void layout(Archive& io, SetShortcut& shortcut);

} // namespace command
} // namespace ps::client
