#pragma once

#include "core/client/Command.h"
#include "core/client/play/people/Replies.h"
#include "core/net/messages/Fellowship.h"

namespace ps::client {

/// The player's, as the server has told it. It has no fellows while the player is in none.
struct Fellowship {
    net::FellowshipRoster roster; ///< The player is among its fellows.

    bool exists() const { return !roster.fellows.empty(); }

    /// Null for anyone else.
    const net::Fellow* find(ObjectId player) const;
};

std::string describe(const Fellowship& fellowship);

namespace command {

struct CreateFellowship {
    static constexpr CommandKind kind{"fellowship.create", Private::Speech};

    std::string name;
    bool sharesExperience = true;

    std::string describe() const { return "Create the fellowship " + name; }
    void redact() { name = removedText; }
};

/// A player who is in no fellowship founds one first.
struct Recruit : OnObject {
    static constexpr CommandKind kind{"fellowship.recruit", Private::Nothing};

    std::string describe() const { return fmt::format("Recruit {}", object); }
};

struct DismissFellow : OnObject {
    static constexpr CommandKind kind{"fellowship.dismiss", Private::Nothing};

    std::string describe() const { return fmt::format("Dismiss {}", object); }
};

struct PassLeadership : OnObject {
    static constexpr CommandKind kind{"fellowship.leader", Private::Nothing};

    std::string describe() const { return fmt::format("Make {} the leader", object); }
};

struct QuitFellowship {
    static constexpr CommandKind kind{"fellowship.quit", Private::Nothing};

    static std::string describe() { return "Quit the fellowship"; }
};

struct DisbandFellowship {
    static constexpr CommandKind kind{"fellowship.disband", Private::Nothing};

    static std::string describe() { return "Disband the fellowship"; }
};

/// Whether every fellow may recruit.
struct OpenFellowship {
    static constexpr CommandKind kind{"fellowship.open", Private::Nothing};

    bool open = false;

    std::string describe() const { return open ? "Open the fellowship" : "Close the fellowship"; }
};

struct ListFellows {
    static constexpr CommandKind kind{"fellowship.list", Private::Nothing};

    static std::string describe() { return "List the fellows"; }
};

void layout(Archive& io, CreateFellowship& creation);
void layout(Archive& io, OpenFellowship& change);

} // namespace command

} // namespace ps::client
