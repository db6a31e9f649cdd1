#include "core/net/messages/Items.h"
#include "core/server/ServerState.h"

namespace ps::server {
namespace {

void useDoor(ServerState& server, Player& player, WorldObject& door) {
    const bool opens = door.movement().state.forward != net::shortCommand(net::command::on);
    server.animate(door, opens ? net::command::on : net::command::off);
    server.broadcastState(door, door.description.physics.state ^ net::physics_state::ethereal);
    server.send(player, net::UseDone{});
}

} // namespace

void addDoors(Features& features) {
    features.uses.push_back({.objectFlag = net::object_flag::door, .use = useDoor});
}

} // namespace ps::server
