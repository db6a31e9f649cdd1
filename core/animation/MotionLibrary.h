#pragma once

#include "core/base/Ids.h"

#include <memory>

namespace ps::dat {
struct Animation;
struct MotionTable;
} // namespace ps::dat

namespace ps::world {
class Assets;
}

namespace ps::animation {

/// Reads motion tables and animations as they are first played, and keeps the recent ones. Safe on any thread.
class MotionLibrary {
public:
    /// `limit` is in bytes. What is playing outlives its eviction.
    explicit MotionLibrary(std::shared_ptr<const world::Assets> assets, std::size_t limit = std::size_t{24} << 20);
    ~MotionLibrary();

    // Null if the record is missing or cannot be played.
    std::shared_ptr<const dat::MotionTable> table(DataId id) const;
    std::shared_ptr<const dat::Animation> animation(DataId id) const;

    std::size_t bytes() const;

private:
    class RecordCache;

    std::shared_ptr<const world::Assets> m_assets;
    std::unique_ptr<RecordCache> m_cache;
};

} // namespace ps::animation
