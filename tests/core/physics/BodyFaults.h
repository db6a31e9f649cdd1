#pragma once

#include "core/physics/Body.h"
#include "core/world/World.h"

namespace ps::test {

/// What is wrong with where a body is, or nothing. It tries every polygon, and shares no code with physics.
std::string faultOf(const physics::Body& body, const physics::BodyShape& shape, const world::World& world);

} // namespace ps::test
