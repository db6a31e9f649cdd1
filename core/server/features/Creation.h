#pragma once

#include "core/net/messages/Login.h"
#include "core/server/ServerState.h"

namespace ps::server {

/// Whether its attributes and skills are within what the data's CharGen table allows its heritage. True without one.
bool isAffordable(const ServerState& server, const net::CharacterCreate& choices);

/// Gives it its sheet, spells and items. Choices that list no skills are no choices: the population's template decides.
void startCharacter(ServerState& server, WorldObject& character, const net::CharacterCreate& choices);

} // namespace ps::server
