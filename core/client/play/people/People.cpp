#include "core/client/play/people/People.h"

#include "core/client/play/people/Replies.h"

namespace ps::client {

void addPeople(Features& features) {
    addFellowship(features);
    addFriends(features);
    addSquelches(features);
    addAllegiance(features);
}

std::string peopleLine(const Command& given, const ClientState& state) {
    const std::string line =
        fellowshipLine(given, state) + friendsLine(given, state) + squelchLine(given) + allegianceLine(given, state);
    return line.ends_with(removedText) ? std::string() : line;
}

Offer offerForPlayers(const ClientState& state, const Object& object, Offer::Rank rank) {
    if (object.id() == state.player.id) {
        return Offer::refused("That is you.");
    }
    return object.has(net::object_flag::player) ? Offer{rank}
                                                : Offer::refused(fmt::format("{} is not a player.", object.name()));
}

std::string nameFrom(const Arguments& arguments, int index) {
    std::string name = arguments.from(index);
    if (name.size() > 1 && name.starts_with('"') && name.ends_with('"')) {
        name = name.substr(1, name.size() - 2);
    }
    if (name.empty()) {
        arguments.reject();
    }
    return name;
}

CommandMaker alwaysMaking(const Command& command) {
    return [command](const ClientState&, const world::Assets&) { return command; };
}

} // namespace ps::client
