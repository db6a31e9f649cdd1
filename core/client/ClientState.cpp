#include "core/client/ClientState.h"

#include "core/client/login/ServerTiming.h"
#include "core/client/objects/Containment.h"

namespace ps::client {

const Object* ClientState::object(ObjectId id) const {
    return objects.find(id);
}

Position ClientState::position() const {
    const Object* const self = avatar();
    return self != nullptr ? self->position() : Position();
}

bool ClientState::grounded() const {
    const Object* const self = avatar();
    return self != nullptr && self->body.grounded;
}

bool ClientState::playing() const {
    return login.phase == Login::Phase::InWorld && !inPortalSpace() && position().cell;
}

std::optional<double> ClientState::serverTime() const {
    return slice<ServerTiming>().clockAt(time);
}

bool ClientState::serverSilent() const {
    return slice<ServerTiming>().silent;
}

std::vector<const Object*> ClientState::belongings() const {
    std::vector<const Object*> found;
    for (const ObjectId id : slice<Containment>().allWithin(player.id)) {
        if (const Object* const item = object(id)) {
            found.push_back(item);
        }
    }
    return found;
}

bool ClientState::owns(const Object& item) const {
    return slice<Containment>().isWithin(item.id(), player.id);
}

std::string_view toString(Login::Phase phase) {
    constexpr std::array names{"connecting",   "choosing a character", "entering the world",
                               "in the world", "logging off",          "disconnected"};
    return names.at(static_cast<std::size_t>(phase));
}

} // namespace ps::client
