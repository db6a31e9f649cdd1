#include "views/panels/play/Nearby.h"

#include "core/client/ClientState.h"

#include <algorithm>

namespace ps::panels {

float radarRange(const client::ClientState& state) {
    return state.position().cell.isIndoor() ? 25 : 75;
}

std::optional<float> distanceFromPlayer(const client::ClientState& state, const client::Object& object) {
    const Position player = state.position();
    if (!player.cell || !object.inWorld()) {
        return std::nullopt;
    }
    return glm::distance(player.frame.origin, object.position().originIn(player.landblock()));
}

bool isNoticeable(const client::Object& object) {
    return object.inWorld() && !object.hidden() && !object.has(net::object_flag::hiddenFromInterface);
}

std::vector<const client::Object*> objectsNearby(const client::ClientState& state, float range,
                                                 const ObjectTest& wanted) {
    const Position player = state.position();
    std::vector<std::tuple<float, ObjectId, const client::Object*>> found;
    for (const auto& [id, object] : state.objects) {
        const float distance = glm::distance(player.frame.origin, object.position().originIn(player.landblock()));
        if (player.cell && id != state.player.id && distance <= range && isNoticeable(object) && wanted(object)) {
            found.emplace_back(distance, id, &object);
        }
    }
    std::ranges::sort(found);
    std::vector<const client::Object*> objects(found.size());
    std::ranges::transform(found, objects.begin(), [](const auto& each) { return std::get<2>(each); });
    return objects;
}

} // namespace ps::panels
