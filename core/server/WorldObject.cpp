#include "core/server/WorldObject.h"

namespace ps::server {

WorldObject WorldObject::from(const ObjectDefinition& kind, ObjectId id, const Position& position) {
    return {
        .definition = &kind, .description = kind.describe(id, position), .health = kind.maxHealth, .home = position};
}

float WorldObject::distanceTo(const WorldObject& other) const {
    if (!inWorld() || !other.inWorld()) {
        return std::numeric_limits<float>::infinity();
    }
    return glm::distance(position().frame.origin, other.position().originIn(position().landblock()));
}

} // namespace ps::server
