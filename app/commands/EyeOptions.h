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

/// What the point of a location with a height is.
enum class PointIs { Eye, Feet };

/// A location without a height names a place to stand, and the eye is above that. Warns if a point that is the eye
/// lies outside the cell that it names.
Position eyeAt(const world::World& world, const Location& location, PointIs point = PointIs::Eye);

} // namespace ps::app
