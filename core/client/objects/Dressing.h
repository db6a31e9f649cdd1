#pragma once

#include "core/client/objects/Object.h"

namespace ps::world {
class Assets;
}

namespace ps::client {

/// An object's model, with the parts, textures and colours that the server sent.
std::shared_ptr<const world::Model> dressedModel(const world::Assets& assets, const net::PhysicsDescription& physics,
                                                 const net::Appearance& sent);

} // namespace ps::client
