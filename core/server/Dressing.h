#pragma once

#include "core/net/messages/Login.h"
#include "core/net/messages/Objects.h"
#include "core/world/Problem.h"

namespace ps::dat {
class GameData;
}

namespace ps::server {

/// Gives a character the body, face, colours and clothes that `choices` picks from the data's CharGen table. A choice
/// that the table does not offer becomes its first, and without a table the character stays as it is.
///
/// Gives the records that could not be read, whose part in the look is left out.
world::Problems dress(net::CreateObject& character, const dat::GameData& data, const net::CharacterCreate& choices);

} // namespace ps::server
