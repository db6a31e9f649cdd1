#pragma once

#include <QString>

namespace ps::server {

class ServerState;
struct Player;

/// ACE's @setglobalenviron: a fog or a sound for everybody. With no option it clears the fog.
void setGlobalEnviron(ServerState& server, Player& player, const QString& option);

} // namespace ps::server
