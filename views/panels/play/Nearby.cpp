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

std::vector<ObjectId> objectsNearby(const client::ClientState& state, float range, const ObjectTest& wanted) {
    std::vector<std::pair<float, ObjectId>> found;
    for (const auto& [id, object] : state.objects) {
        const std::optional<float> distance = distanceFromPlayer(state, object);
        if (id != state.player.id && distance && *distance <= range && isNoticeable(object) && wanted(object)) {
            found.emplace_back(*distance, id);
        }
    }
    std::ranges::sort(found);
    std::vector<ObjectId> ids(found.size());
    std::ranges::transform(found, ids.begin(), &std::pair<float, ObjectId>::second);
    return ids;
}

} // namespace ps::panels
