#include "core/net/messages/Friends.h"

#include "core/base/Format.h"
#include "core/net/messages/Growth.h"
#include "core/server/features/People.h"
#include "core/server/features/Sheet.h"

#include <algorithm>

namespace ps::server {
namespace {

constexpr std::uint32_t allChatTypes = 0xFFFFFFFF;

/// Of a character.
struct Acquaintances {
    std::set<ObjectId> friends;
    std::map<ObjectId, std::uint32_t> squelched; ///< A bit for each ChatType.
    std::set<ObjectId> squelchedAccounts;        ///< By the character that was named, which alone it covers.
    std::uint32_t squelchedTypes = 0;
    std::string awayMessage;
    std::int64_t ticksPlayed = 0;
};

struct AwayState {
    bool away = false;
};

Acquaintances& acquaintancesOf(Player& player) {
    return player.character.state.get<Acquaintances>();
}

std::uint32_t squelchBits(net::ChatType type) {
    const auto number = static_cast<std::uint32_t>(type);
    return type == net::ChatType::All ? allChatTypes : number < 32 ? 1U << number : 0;
}

net::Friend describeFriend(ServerState& server, ObjectId id) {
    WorldObject& person = server.objects.at(id);
    const bool hides = server.players.contains(id) && hasOption(person, social_option::appearOffline);
    return {.player = id, .online = person.present && !hides, .name = person.name()};
}

void addToFriends(ServerState& server, Player& player, const net::AddFriend& request) {
    const WorldObject* const person = personNamed(server, request.name);
    if (person == nullptr) {
        notify(server, player.id(), "That character does not exist.");
    } else if (person->id() == player.id()) {
        notify(server, player.id(), "You cannot be your own friend.");
    } else if (!acquaintancesOf(player).friends.insert(person->id()).second) {
        notify(server, player.id(), "That character is in your friends list already.");
    } else {
        server.send(player, net::FriendsUpdate{{describeFriend(server, person->id())}, net::FriendsChange::Added});
        notify(server, player.id(), fmt::format("{} has been added to your friends list.", person->name()));
    }
}

void removeFromFriends(ServerState& server, Player& player, const net::RemoveFriend& request) {
    if (acquaintancesOf(player).friends.erase(request.player) == 0) {
        notify(server, player.id(), "That character is not in your friends list.");
        return;
    }
    const net::Friend former = describeFriend(server, request.player);
    server.send(player, net::FriendsUpdate{{former}, net::FriendsChange::Removed});
    notify(server, player.id(), fmt::format("{} has been removed from your friends list.", former.name));
}

void tellFriendsOfPresence(ServerState& server, const Player& player, bool online) {
    for (auto& [id, other] : server.players) {
        if (acquaintancesOf(other).friends.contains(player.id())) {
            const net::Friend news{.player = player.id(), .online = online, .name = player.character.name()};
            server.send(other, net::FriendsUpdate{{news}, net::FriendsChange::Presence});
            notify(server, id, fmt::format("{} has {}line.", news.name, online ? "come on" : "gone off"));
        }
    }
}

void sendSquelches(ServerState& server, Player& player) {
    const Acquaintances& known = acquaintancesOf(player);
    net::Squelches list;
    for (const auto& [id, bits] : known.squelched) {
        list.characters.set(id.value, {{bits}, server.objects.at(id).name(), false});
    }
    for (const ObjectId id : known.squelchedAccounts) {
        list.characters.set(id.value, {{allChatTypes}, server.objects.at(id).name(), true});
    }
    if (known.squelchedTypes != 0) {
        list.global.filters = {known.squelchedTypes};
    }
    server.send(player, list);
}

/// Null, and the player is told why, unless it is someone else.
const WorldObject* personToSquelch(ServerState& server, const Player& player, ObjectId id, const std::string& name) {
    const WorldObject* const person = id ? personPresent(server, id) : personNamed(server, name);
    if (person == nullptr || person->id() == player.id()) {
        notify(server, player.id(),
               person == nullptr ? "That character does not exist." : "You cannot squelch yourself.");
        return nullptr;
    }
    return person;
}

void squelchCharacter(ServerState& server, Player& player, const net::SquelchCharacter& request) {
    if (const WorldObject* const person = personToSquelch(server, player, request.player, request.name)) {
        std::map<ObjectId, std::uint32_t>& squelched = acquaintancesOf(player).squelched;
        std::uint32_t& bits = squelched[person->id()];
        bits = request.squelch ? bits | squelchBits(request.type) : bits & ~squelchBits(request.type);
        std::erase_if(squelched, [](const auto& each) { return each.second == 0; });
        notify(server, player.id(),
               fmt::format("{} has been {}squelched.", person->name(), request.squelch ? "" : "un"));
        sendSquelches(server, player);
    }
}

void squelchAccount(ServerState& server, Player& player, const net::SquelchAccount& request) {
    if (const WorldObject* const person = personToSquelch(server, player, {}, request.name)) {
        std::set<ObjectId>& squelched = acquaintancesOf(player).squelchedAccounts;
        if (request.squelch) {
            squelched.insert(person->id());
        } else {
            squelched.erase(person->id());
        }
        sendSquelches(server, player);
    }
}

void squelchChatType(ServerState& server, Player& player, const net::SquelchChatType& request) {
    std::uint32_t& bits = acquaintancesOf(player).squelchedTypes;
    bits = request.squelch ? bits | squelchBits(request.type) : bits & ~squelchBits(request.type);
    sendSquelches(server, player);
}

void setAway(ServerState& server, Player& player, const net::SetAway& request) {
    constexpr std::uint32_t boolAway = 110;
    player.state.get<AwayState>().away = request.away;
    server.send(player, net::PlayerProperty<bool>{++player.updateSequence, boolAway, request.away});
}

/// The tell itself has been passed on.
void answerForTheAway(ServerState& server, Player& player, const net::Tell& tell) {
    const WorldObject* const person = personNamed(server, tell.targetName);
    Player* const told = person != nullptr ? server.findPlayer(person->id()) : nullptr;
    if (told != nullptr && told != &player && told->state.get<AwayState>().away) {
        const std::string& message = acquaintancesOf(*told).awayMessage;
        notifyByCode(server, player.id(), people_code::away,
                     fmt::format("{} is away{}{}", person->name(), message.empty() ? "." : ": ", message));
    }
}

void tellAge(ServerState& server, Player& player, const net::QueryAge& /*request*/) {
    const std::int64_t seconds = acquaintancesOf(player).ticksPlayed / 30;
    const std::string hours = seconds >= 3600 ? fmt::format("{}h ", seconds / 3600) : "";
    server.send(player, net::Age{"", fmt::format("{}{}m {}s", hours, seconds / 60 % 60, seconds % 60)});
}

void greetFriends(ServerState& server, Player& player) {
    const Acquaintances& known = acquaintancesOf(player);
    net::FriendsUpdate list;
    for (const ObjectId id : known.friends) {
        list.friends.push_back(describeFriend(server, id));
    }
    if (!list.friends.empty()) {
        server.send(player, list);
    }
    if (!known.squelched.empty() || !known.squelchedAccounts.empty() || known.squelchedTypes != 0) {
        sendSquelches(server, player);
    }
    if (!hasOption(player.character, social_option::appearOffline)) {
        tellFriendsOfPresence(server, player, true);
    }
}

void leaveFriends(ServerState& server, Player& player) {
    if (!hasOption(player.character, social_option::appearOffline)) {
        tellFriendsOfPresence(server, player, false);
    }
}

void followAppearance(ServerState& server, Player& player, std::uint32_t option) {
    if (option == social_option::appearOffline) {
        tellFriendsOfPresence(server, player, !hasOption(player.character, option));
    }
}

} // namespace

bool hasSquelched(WorldObject& listener, ObjectId speaker, net::ChatType type) {
    const Acquaintances& known = listener.state.get<Acquaintances>();
    const auto personal = known.squelched.find(speaker);
    const auto covers = [wanted = squelchBits(type)](std::uint32_t bits) { return (bits & wanted) == wanted; };
    return known.squelchedAccounts.contains(speaker) || covers(known.squelchedTypes) ||
           (personal != known.squelched.end() && covers(personal->second));
}

void addFriends(Features& features) {
    features.onMessage<net::AddFriend>(addToFriends);
    features.onMessage<net::RemoveFriend>(removeFromFriends);
    features.onMessage<net::RemoveAllFriends>(
        [](ServerState&, Player& player, const net::RemoveAllFriends&) { acquaintancesOf(player).friends.clear(); });
    features.onMessage<net::SquelchCharacter>(squelchCharacter);
    features.onMessage<net::SquelchAccount>(squelchAccount);
    features.onMessage<net::SquelchChatType>(squelchChatType);
    features.onMessage<net::SetAway>(setAway);
    features.onMessage<net::SetAwayMessage>([](ServerState&, Player& player, const net::SetAwayMessage& request) {
        acquaintancesOf(player).awayMessage = request.text;
    });
    features.onMessage<net::Tell>(answerForTheAway);
    features.onMessage<net::QueryAge>(tellAge);
    features.onMessage<net::QueryBirth>([](ServerState& server, Player& player, const net::QueryBirth&) {
        notify(server, player.id(), "You were born since the local server started. It keeps no dates.");
    });
    features.playerTick.emplace_back([](ServerState&, Player& player) { ++acquaintancesOf(player).ticksPlayed; });
    features.entered.emplace_back(greetFriends);
    features.leaving.emplace_back(leaveFriends);
    features.optionChanged.emplace_back(followAppearance);
}

} // namespace ps::server
