#pragma once

#include "core/client/Command.h"
#include "core/client/play/people/Replies.h"
#include "core/net/messages/Friends.h"

class QString;

namespace ps::client {

/// Whom and what the player does not want to hear, as the server has told it.
struct Squelches {
    net::Squelches told;

    /// `sender` is none for the server's own lines.
    bool hides(ObjectId sender, net::ChatType type) const;
};

std::string describe(const Squelches& squelches);

struct SquelchableType {
    net::ChatType type;
    std::string_view word;
};

/// The kinds of line that can be squelched by themselves.
std::span<const SquelchableType> squelchableTypes();

/// "everything", "the whole account", or "speech, tell".
std::string extentOf(const net::Squelch& squelch);

/// What follows `@squelch` or `@filter`, or their opposites.
Outcome typeSquelchCommand(Step& step, const QString& rest, bool on);

namespace command {

struct Squelch {
    static constexpr CommandKind kind{"squelch.set", Private::Speech};

    bool on = true;
    std::string name; ///< Empty for everyone's lines of that type.
    net::ChatType type = net::ChatType::All;
    bool wholeAccount = false;

    /// As it is typed.
    std::string describe() const;
    void redact() { name = name.empty() ? "" : removedText; }
};

struct IgnorePlayer : OnObject {
    static constexpr CommandKind kind{"squelch.player", Private::Nothing};

    std::string describe() const { return fmt::format("Squelch {}", object); }
};

struct ListSquelches {
    static constexpr CommandKind kind{"squelch.list", Private::Nothing};

    static std::string describe() { return "List the squelches"; }
};

void layout(Archive& io, Squelch& squelch);

} // namespace command

} // namespace ps::client
