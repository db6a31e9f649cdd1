#pragma once

#include "core/client/travel/Teleport.h"

#include <vector>

namespace ps::session {

struct Entry;

/// Pauses the session just after an event that matches.
struct Breakpoint {
    enum class Kind { AnyTeleport, Stage, Commit, Eviction, Message, Violation };

    Kind kind = Kind::AnyTeleport;
    client::Stage stage = client::Stage::Announced; ///< For Stage.
    std::optional<LandblockId> landblock;           ///< For Commit and Eviction; none means any.
    std::string messageName;                        ///< For Message, in either direction and any letter case.

    bool matches(const Entry& entry) const;
    bool operator==(const Breakpoint&) const = default;
};

/// As the console's `break` takes it: "teleport", "stage gate-open", "commit 0x8C04FFFF", "evict", "message
/// LoginComplete", "invariant".
std::string toString(const Breakpoint& breakpoint);

/// What `break message` takes, sorted.
const std::vector<std::string>& messageNames();

/// The inverse of toString(). Throws an Error that says what was expected.
Breakpoint parseBreakpoint(std::string_view text);

} // namespace ps::session
