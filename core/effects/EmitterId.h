#pragma once

#include "core/world/StaticId.h"

#include <variant>

namespace ps::effects {

/// What an effect plays on. Nothing is the sky, or a preview.
using OwnerId = std::variant<std::monostate, ObjectId, world::StaticId>;

/// The same for all of an emitter's life, however that moment was reached.
struct EmitterId {
    OwnerId owner;
    std::uint32_t serial = 0; ///< Tells it from its owner's others.

    bool operator==(const EmitterId&) const = default;
};

} // namespace ps::effects
