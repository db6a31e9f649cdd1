#pragma once

#include "core/client/Command.h"
#include "core/client/play/people/Replies.h"
#include "core/net/messages/Friends.h"

class QString;

namespace ps::client {

struct Friends {
    std::vector<net::Friend> all;
    bool away = false; ///< The player has told the server so.

    /// Null for anyone else.
    const net::Friend* find(ObjectId player) const;
};

std::string describe(const Friends& friends);

/// What follows `@friends`, and `@afk`.
Outcome typeFriendsCommand(Step& step, const QString& rest);
Outcome typeAwayCommand(Step& step, const QString& rest);

namespace command {

struct AddFriend {
    static constexpr CommandKind kind{"friends.add", Private::Speech};

    std::string name;

    std::string describe() const { return "Add the friend " + name; }
    void redact() { name = removedText; }
};

struct Befriend : OnObject {
    static constexpr CommandKind kind{"friends.befriend", Private::Nothing};

    std::string describe() const { return fmt::format("Befriend {}", object); }
};

struct RemoveFriend : OnObject {
    static constexpr CommandKind kind{"friends.remove", Private::Nothing};

    std::string describe() const { return fmt::format("Remove the friend {}", object); }
};

struct ClearFriends {
    static constexpr CommandKind kind{"friends.clear", Private::Nothing};

    static std::string describe() { return "Remove all friends"; }
};

struct ListFriends {
    static constexpr CommandKind kind{"friends.list", Private::Nothing};

    static std::string describe() { return "List the friends"; }
};

void layout(Archive& io, AddFriend& addition);

} // namespace command

} // namespace ps::client
