#pragma once

#include "core/base/Location.h"

#include <QSize>

namespace ps::world {
class World;
}

namespace ps::app {

class Invocation;

/// What --size says.
QSize screenSize(const Invocation& invocation, QSize fallback);

/// A location with a height is the eye itself. Any other names a place to stand, and the eye is above that.
/// Warns if the eye is outside the cell that it names.
Position eyeAt(const world::World& world, const Location& location);

} // namespace ps::app
