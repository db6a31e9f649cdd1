#pragma once

#include <QJsonObject>

namespace ps::client {
struct ClientState;
}

namespace ps::world {
class Assets;
}

namespace ps::control {

/// All that the client knows of its player. docs/command-line.md lists the keys, which programs rely on.
QJsonObject characterJson(const client::ClientState& state, const world::Assets& assets);

/// The sheet, for people.
std::string characterText(const client::ClientState& state);

} // namespace ps::control
