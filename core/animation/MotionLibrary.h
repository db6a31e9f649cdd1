#pragma once

#include <memory>

namespace ps::world {
class Assets;
}

namespace ps::animation {

/// Reads motion tables and animations as they are first played, and keeps the recent ones. Safe on any thread.
class MotionLibrary {
public:
    explicit MotionLibrary(std::shared_ptr<const world::Assets> assets);
};

} // namespace ps::animation
