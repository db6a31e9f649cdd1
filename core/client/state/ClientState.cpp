#include "core/client/state/ClientState.h"

namespace ps::client {

const Object* ClientState::object(ObjectId id) const {
    const auto found = objects.find(id);
    return found == objects.end() ? nullptr : &found->second;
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

std::vector<const Object*> ClientState::belongings() const {
    std::vector<const Object*> found;
    for (const auto& [id, item] : objects) {
        const Object* const pack = object(item.container);
        const bool inPack = pack != nullptr && pack->container == player.id;
        if (player.id && (item.wielder == player.id || item.container == player.id || inPack)) {
            found.push_back(&item);
        }
    }
    return found;
}

std::string_view toString(Login::Phase phase) {
    constexpr std::array names{"connecting",   "choosing a character", "entering the world",
                               "in the world", "logging off",          "disconnected"};
    return names.at(static_cast<std::size_t>(phase));
}

} // namespace ps::client
