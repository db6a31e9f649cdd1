#include "core/server/WorldObject.h"

#include "core/base/Contract.h"

#include <limits>

namespace ps::server {

const Position& WorldObject::position() const {
    contract(description.physics.position.has_value(), "a held object was asked for its position");
    return *description.physics.position;
}

float WorldObject::distanceTo(const WorldObject& other) const {
    if (!inWorld() || !other.inWorld()) {
        return std::numeric_limits<float>::infinity();
    }
    return glm::distance(position().frame.origin, other.position().originIn(position().landblock()));
}

} // namespace ps::server
