#include "core/net/layouts/Parts.h"
#include "core/net/layouts/Registry.h"
#include "core/net/messages/Friends.h"

namespace ps::net {
namespace {

void removeSquelchedAccounts(Squelches& squelches) {
    squelches.accounts.clear();
}

} // namespace

void layout(Archive& io, AddFriend& body) {
    io.text("name", body.name);
}

void layout(Archive& io, RemoveFriend& body) {
    io.field("guid", body.player);
}

void layout(Archive& io, FriendsCommand& body) {
    io.field("command", body.command);
    io.text("name", body.name);
}

void layout(Archive& io, SquelchCharacter& body) {
    wireField(io, "squelch", body.squelch);
    io.field("guid", body.player);
    io.text("name", body.name);
    io.field("chat_type", body.type);
}

void layout(Archive& io, SquelchAccount& body) {
    wireField(io, "squelch", body.squelch);
    io.text("name", body.name);
}

void layout(Archive& io, SquelchChatType& body) {
    wireField(io, "squelch", body.squelch);
    io.field("chat_type", body.type);
}

void layout(Archive& io, SetAway& body) {
    wireField(io, "afk", body.away);
}

void layout(Archive& io, SetAwayMessage& body) {
    io.text("text", body.text);
}

void layout(Archive& io, Friend& body) {
    io.field("guid", body.player);
    wireField(io, "online", body.online);
    wireField(io, "appear_offline", body.appearsOffline);
    io.text("name", body.name);
    wireField(io, "friends", body.friends);
    wireField(io, "friend_of", body.friendOf);
}

void layout(Archive& io, FriendsUpdate& body) {
    wireField(io, "friends", body.friends);
    io.field("update_type", body.change);
}

void layout(Archive& io, Squelch& body) {
    io.list<std::uint32_t>("filters", body.filters, [&](std::uint32_t& mask) { io.hex({}, mask); });
    io.text("name", body.name);
    wireField(io, "account", body.wholeAccount);
}

void layout(Archive& io, SquelchedAccount& body) {
    io.text("account", body.account);
    io.field("guid", body.player);
}

void layout(Archive& io, Squelches& body) {
    hashedList(io, "accounts", body.accounts, body.accountBuckets);
    tableField(io, "characters", body.characters, [&](auto& entry) {
        io.hex("guid", entry.key);
        layout(io, entry.value);
    });
    io.field("global", body.global);
}

MessageKinds friendKinds() {
    return {
        gameAction<AddFriend>(0x0018, &AddFriend::name),
        gameAction<RemoveFriend>(0x0017, nothingPrivate),
        gameAction<RemoveAllFriends>(0x0025, nothingPrivate),
        toServer<FriendsCommand>(0xF7CD, &FriendsCommand::name, Queue::Control),
        gameAction<SquelchCharacter>(0x0058, &SquelchCharacter::name),
        gameAction<SquelchAccount>(0x0059, &SquelchAccount::name),
        gameAction<SquelchChatType>(0x005B, nothingPrivate),
        gameAction<SetAway>(0x000F, nothingPrivate),
        gameAction<SetAwayMessage>(0x0010, &SetAwayMessage::text),
        gameEvent<FriendsUpdate>(0x0021, nothingPrivate),
        gameEvent<Squelches>(0x01F4, removeSquelchedAccounts),
    };
}

} // namespace ps::net
