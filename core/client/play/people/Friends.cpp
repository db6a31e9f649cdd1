#include "core/client/play/people/Friends.h"

#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Stored.h"
#include "core/client/play/people/People.h"

#include <algorithm>

namespace ps::client {
namespace {

constexpr std::uint32_t boolAway = 110;

const net::Friend* friendNamed(const ClientState& state, const std::string& name) {
    const std::vector<net::Friend>& all = state.slice<Friends>().all;
    const auto found = std::ranges::find_if(
        all, [&](const net::Friend& each) { return isSameName(each.name, name) || toString(each.player) == name; });
    return found == all.end() ? nullptr : &*found;
}

void onFriendsUpdate(Step& step, const net::FriendsUpdate& update) {
    using enum net::FriendsChange;
    std::vector<net::Friend>& all = step.state.edit<Friends>().all;
    if (update.change == Whole) {
        all.clear();
    }
    for (const net::Friend& told : update.friends) {
        const auto known = std::ranges::find(all, told.player, &net::Friend::player);
        if (known == all.end()) {
            if (update.change == Whole || update.change == Added) {
                all.push_back(told);
            }
        } else if (update.change == Removed || update.change == RemovedSilently) {
            all.erase(known);
        } else {
            known->online = told.online;
            known->appearsOffline = told.appearsOffline;
        }
    }
}

/// No server answers this.
void onFriendsCleared(Step& step, const net::RemoveAllFriends& /*request*/) {
    step.state.edit<Friends>().all.clear();
}

void onAwayProperty(Step& step, const net::PlayerProperty<bool>& update) {
    if (update.key == boolAway) {
        step.state.edit<Friends>().away = update.value;
        step.hear(net::ChatType::System, update.value ? "You are away. @afk off ends that." : "You are back.");
    }
}

Outcome addFriend(Step& step, const command::AddFriend& addition) {
    if (addition.name.empty()) {
        return Outcome::refused("Name the character to add.");
    }
    if (const net::Friend* const known = friendNamed(step.state, addition.name)) {
        return Outcome::refused(fmt::format("You count {} as a friend already.", known->name));
    }
    step.send(net::AddFriend{addition.name});
    return untilSo(step, "the list of friends", [name = addition.name](const Step& later) {
        const auto* const update = later.received<net::FriendsUpdate>();
        return update != nullptr && (name == removedText || friendNamed(later.state, name) != nullptr);
    });
}

Offer offerBefriend(const ClientState& state, const Object& object) {
    return state.slice<Friends>().find(object.id()) != nullptr
               ? Offer::refused(fmt::format("You count {} as a friend already.", object.name()))
               : offerForPlayers(state, object, Offer::Rank::Rare);
}

Outcome befriend(Step& step, const Object& player) {
    return addFriend(step, {player.name()});
}

Outcome removeFriend(Step& step, const command::RemoveFriend& removal) {
    if (step.state.slice<Friends>().find(removal.object) == nullptr) {
        return Outcome::refused("You do not count that character as a friend.");
    }
    step.send(net::RemoveFriend{removal.object});
    return untilSo(step, "the list of friends", [id = removal.object](const Step& later) {
        return later.state.slice<Friends>().find(id) == nullptr;
    });
}

Outcome clearFriends(Step& step, const command::ClearFriends& /*command*/) {
    step.send(net::RemoveAllFriends{});
    onFriendsCleared(step, {});
    return untilReadOrQuiet(step);
}

std::string friendsText(const Friends& friends, bool onlineOnly) {
    std::vector<std::string> names;
    for (const net::Friend& each : friends.all) {
        if (each.online || !onlineOnly) {
            names.push_back(each.name + (each.online ? " (online)" : ""));
        }
    }
    std::ranges::sort(names);
    return names.empty() ? fmt::format("No friends{}.", onlineOnly ? " are online" : "")
                         : fmt::format("Friends: {}.", fmt::join(names, ", "));
}

Outcome listFriends(Step& step, const command::ListFriends& /*command*/) {
    return Outcome::done(friendsText(step.state.slice<Friends>(), false));
}

CommandMaker readFriend(const Arguments& arguments) {
    const QString word = arguments.word(0);
    if (word == "add") {
        return alwaysMaking(command::AddFriend{nameFrom(arguments, 1)});
    }
    if (word == "remove") {
        return [name = nameFrom(arguments, 1)](const ClientState& state, const world::Assets&) {
            const net::Friend* const known = friendNamed(state, name);
            if (known == nullptr) {
                throw Error("none of your friends is called '{}'", name);
            }
            return command::RemoveFriend{{known->player}};
        };
    }
    arguments.expectCount(0, 1);
    if (word == "clear") {
        return alwaysMaking(command::ClearFriends{});
    }
    if (!word.isEmpty() && word != "list") {
        arguments.reject();
    }
    return alwaysMaking(command::ListFriends{});
}

} // namespace

const net::Friend* Friends::find(ObjectId player) const {
    const auto found = std::ranges::find(all, player, &net::Friend::player);
    return found == all.end() ? nullptr : &*found;
}

std::string describe(const Friends& friends) {
    return friendsText(friends, false) + (friends.away ? " Away." : "");
}

Outcome typeFriendsCommand(Step& step, const QString& rest) {
    const QString word = rest.section(' ', 0, 0).toLower();
    const std::string name = rest.section(' ', 1).trimmed().toStdString();
    if (word == "add") {
        return addFriend(step, {name});
    }
    if (word == "remove" && name == "-all") {
        return clearFriends(step, {});
    }
    if (word == "remove") {
        const net::Friend* const known = friendNamed(step.state, name);
        return removeFriend(step, {{known != nullptr ? known->player : ObjectId()}});
    }
    if (!word.isEmpty() && word != "online") {
        return Outcome::refused("Write: @friends, with online, add NAME, remove NAME or remove -all");
    }
    step.hear(net::ChatType::System, friendsText(step.state.slice<Friends>(), !word.isEmpty()));
    return Outcome::done();
}

Outcome typeAwayCommand(Step& step, const QString& rest) {
    const QString word = rest.section(' ', 0, 0).toLower();
    if (word == "msg") {
        step.send(net::SetAwayMessage{rest.section(' ', 1).trimmed().toStdString()});
    } else if (word.isEmpty() || word == "on" || word == "off") {
        step.send(net::SetAway{word != "off"});
    } else {
        return Outcome::refused("Write: @afk, with on, off or msg TEXT");
    }
    return untilReadOrQuiet(step);
}

void command::layout(Archive& io, AddFriend& addition) {
    store(io, addition.name);
}

std::string friendsLine(const Command& given, const ClientState& state) {
    if (const auto* const addition = given.as<command::AddFriend>()) {
        return "friend add " + addition->name;
    }
    if (const auto* const removal = given.as<command::RemoveFriend>()) {
        const net::Friend* const known = state.slice<Friends>().find(removal->object);
        return "friend remove " + (known != nullptr ? known->name : toString(removal->object));
    }
    if (given.as<command::ClearFriends>() != nullptr) {
        return "friend clear";
    }
    return given.as<command::ListFriends>() != nullptr ? "friend list" : "";
}

void addFriends(Features& features) {
    features.onMessage(onFriendsUpdate, onFriendsCleared, onAwayProperty);
    features.onCommand(addFriend, removeFriend, clearFriends, listFriends);
    features.addVerb<command::Befriend>(
        {"befriend", "Add as a Friend", "Add a player to your friends", offerBefriend, Prefer::InWorld}, befriend);
    features.words.push_back(
        {{"friend", "[add NAME | remove NAME | clear]", "List your friends, or change the list"}, readFriend});
}

} // namespace ps::client
