#include "core/client/travel/TravelCommands.h"

#include "core/client/Stored.h"

namespace ps::client::command {

void layout(Archive& io, TeleportTo& teleport) {
    io.field("position", teleport.position); // unchecked, since it is only passed on, and may be bad on purpose
}

void layout(Archive& io, Place& place) {
    store(io, place.position);
}

void layout(Archive& io, SetViewDistance& view) {
    io.fieldAs<std::uint8_t>("near", view.distance.nearRadius);
    io.fieldAs<std::uint8_t>("far", view.distance.farRadius);
}

void layout(Archive& io, Reload& reload) {
    store(io, reload.landblock);
}

} // namespace ps::client::command
