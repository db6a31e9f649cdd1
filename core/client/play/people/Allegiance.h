#pragma once

#include "core/client/Command.h"
#include "core/client/play/people/Replies.h"
#include "core/net/messages/Allegiance.h"

class QString;

namespace ps::client {

/// The part of the player's allegiance that a server tells of: the monarch, the patron, the player and the vassals.
struct Allegiance {
    net::AllegianceProfile profile;
    std::uint32_t rank = 0;
    bool stale = false; ///< There are signs of a change, and the server is yet to be asked.

    bool exists() const { return profile.monarch.has_value(); }

    // Null if there is none.
    const net::AllegianceMember* find(ObjectId player) const;
    const net::AllegianceMember* patronOf(ObjectId player) const;

    std::vector<const net::AllegianceMember*> vassalsOf(ObjectId player) const;
};

std::string describe(const Allegiance& allegiance);

/// What follows `@allegiance`, for its name, its message of the day and all that officers do.
Outcome typeAllegianceCommand(Step& step, const QString& rest);

/// Why that is not such a command. Empty if it is.
std::string faultInAllegianceCommand(const QString& rest);

namespace command {

struct Swear : OnObject {
    static constexpr CommandKind kind{"allegiance.swear", Private::Nothing};

    std::string describe() const { return fmt::format("Swear allegiance to {}", object); }
};

/// With the patron or a vassal.
struct BreakAllegiance : OnObject {
    static constexpr CommandKind kind{"allegiance.break", Private::Nothing};

    std::string describe() const { return fmt::format("Break allegiance with {}", object); }
};

struct ListAllegiance {
    static constexpr CommandKind kind{"allegiance.list", Private::Nothing};

    static std::string describe() { return "Ask about the allegiance"; }
};

struct ManageAllegiance {
    static constexpr CommandKind kind{"allegiance.manage", Private::Speech};

    std::string text; ///< For typeAllegianceCommand().

    std::string describe() const { return "Allegiance: " + text; }
    void redact() { text = removedText; }
};

void layout(Archive& io, ManageAllegiance& order);

} // namespace command

} // namespace ps::client
