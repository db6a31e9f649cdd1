#include "core/server/WorldObject.h"

#include "core/base/Contract.h"

#include <algorithm>
#include <limits>

namespace ps::server {

const Position& WorldObject::position() const {
    contract(description.physics.position.has_value(), "a held object was asked for its position");
    return *description.physics.position;
}

void WorldObject::setCount(int number) {
    const net::GameDescription& one = definition->game;
    if (one.maxStackSize) {
        net::GameDescription& game = description.game;
        game.stackSize = static_cast<std::uint16_t>(number);
        game.value = one.value.value_or(0) * static_cast<std::uint32_t>(number);
        game.burden =
            static_cast<std::uint16_t>(std::min<std::int64_t>(std::int64_t{one.burden.value_or(0)} * number, 0xFFFF));
    }
}

float WorldObject::distanceTo(const WorldObject& other) const {
    if (!inWorld() || !other.inWorld()) {
        return std::numeric_limits<float>::infinity();
    }
    return glm::distance(position().frame.origin, other.position().originIn(position().landblock()));
}

} // namespace ps::server
