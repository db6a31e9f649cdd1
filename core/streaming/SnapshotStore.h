#pragma once

#include "core/world/Landblock.h"

#include <deque>
#include <map>

namespace ps::world {
class Assets;
}

namespace ps::streaming {

/// Gives back landblocks that were committed once, for looking at the past. It keeps the latest within a limit and
/// builds the others again, which gives the same result. For one thread.
class SnapshotStore {
public:
    SnapshotStore(std::shared_ptr<const world::Assets> assets, std::size_t byteLimit);

    void remember(const world::SnapshotPtr& snapshot);
    world::SnapshotPtr get(LandblockId landblock, world::Detail detail);

private:
    std::shared_ptr<const world::Assets> m_assets;
    std::map<std::pair<LandblockId, world::Detail>, std::weak_ptr<const world::LandblockSnapshot>> m_known;
    std::deque<world::SnapshotPtr> m_latest;
    std::size_t m_bytes = 0;
    std::size_t m_limit;
};

} // namespace ps::streaming
