#pragma once

#include "core/client/Features.h"

namespace ps::client {

void addPeople(Features& features);

/// The console's line for one of these features' commands that is no verb. Empty for any other command, and for one
/// whose text a private recording has dropped.
std::string peopleLine(const Command& given, const ClientState& state);

// What the files of this folder share.

void addFellowship(Features& features);
void addFriends(Features& features);
void addSquelches(Features& features);
void addAllegiance(Features& features);

std::string fellowshipLine(const Command& given, const ClientState& state);
std::string friendsLine(const Command& given, const ClientState& state);
std::string squelchLine(const Command& given);
std::string allegianceLine(const Command& given, const ClientState& state);

/// Refused unless the object is another player.
Offer offerForPlayers(const ClientState& state, const Object& object, Offer::Rank rank);

/// The words from that one on, without quotes round them. Throws Error if there are none.
std::string nameFrom(const Arguments& arguments, int index);

CommandMaker alwaysMaking(const Command& command);

} // namespace ps::client
