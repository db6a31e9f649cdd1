#pragma once

#include "core/net/messages/Chat.h"
#include "core/net/messages/Table.h"

#include <string>
#include <vector>

// Friends, squelches and being away.

namespace ps::net {

// To the server.

struct AddFriend {
    std::string name;
};

struct RemoveFriend {
    ObjectId player;
};

struct RemoveAllFriends {};

/// From before the friends list had actions of its own.
struct FriendsCommand {
    std::uint32_t command = 0;
    std::string name;
};

struct SquelchCharacter {
    bool squelch = false;
    ObjectId player; ///< None to go by the name.
    std::string name;
    ChatType type = ChatType::All;
};

struct SquelchAccount {
    bool squelch = false;
    std::string name; ///< Of one of its characters.
};

struct SquelchChatType {
    bool squelch = false;
    ChatType type = ChatType::All;
};

struct SetAway {
    bool away = false;
};

struct SetAwayMessage {
    std::string text;
};

// To the client.

struct Friend {
    ObjectId player;
    bool online = false;
    bool appearsOffline = false;
    std::string name;
    std::vector<ObjectId> friends;
    std::vector<ObjectId> friendOf;

    bool operator==(const Friend&) const = default;
};

enum class FriendsChange : std::uint32_t { Whole, Added, Removed, RemovedSilently, Presence };

struct FriendsUpdate {
    std::vector<Friend> friends;
    FriendsChange change = FriendsChange::Whole;
};

struct Squelch {
    std::vector<std::uint32_t> filters; ///< The first has a bit for each ChatType.
    std::string name;
    bool wholeAccount = false;

    bool operator==(const Squelch&) const = default;
};

struct SquelchedAccount {
    std::string account;
    ObjectId player;

    bool operator==(const SquelchedAccount&) const = default;
};

struct Squelches {
    std::vector<SquelchedAccount> accounts; ///< Always empty from the retail servers and ACE.
    std::uint16_t accountBuckets = 0;
    Table<Squelch> characters; ///< By player id.
    Squelch global;
};

} // namespace ps::net
