#include "core/server/features/Doors.h"

#include "core/net/messages/Items.h"

namespace ps::server {
namespace {

struct DoorState {
    std::int64_t resetsAt = 0; ///< A tick.
};

bool showsOpen(const net::PhysicsDescription& door) {
    return door.movement && door.movement->state.forward == net::shortCommand(net::command::on);
}

void swingDoor(ServerState& server, WorldObject& door, bool open) {
    if (open != showsOpen(door.description.physics)) {
        server.animate(door, open ? net::command::on : net::command::off);
        server.broadcastState(door, door.description.physics.state ^ net::physics_state::ethereal);
    }
}

void resetDoor(ServerState& server, WorldObject& door) {
    if (server.ticks() >= door.state.get<DoorState>().resetsAt) {
        swingDoor(server, door, showsOpen(door.definition->physics));
    }
}

void useDoor(ServerState& server, Player& player, WorldObject& door) {
    setDoor(server, door, !showsOpen(door.description.physics));
    server.send(player, net::UseDone{});
}

} // namespace

void setDoor(ServerState& server, WorldObject& door, bool open) {
    swingDoor(server, door, open);
    if (const int delay = door.definition->resetTicks; delay > 0) {
        door.state.get<DoorState>().resetsAt = server.ticks() + delay;
        server.after(delay, door, resetDoor);
    }
}

void addDoors(Features& features) {
    features.uses.push_back({.objectFlag = net::object_flag::door, .use = useDoor});
}

} // namespace ps::server
