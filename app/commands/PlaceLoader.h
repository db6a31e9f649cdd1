#pragma once

#include "core/world/Assets.h"
#include "core/world/Places.h"

namespace ps::app {

/// Loads landblocks as a command comes to them, and keeps only the surroundings of the last.
class PlaceLoader {
public:
    explicit PlaceLoader(std::shared_ptr<const dat::GameData> data) : m_assets(std::move(data)) {}

    /// The answer for one place never depends on what was asked before. Throws if there is no such landblock.
    const world::World& load(LandblockId centre, int radius = 1) {
        world::loadAround(m_world, m_assets, centre, radius);
        const world::World loaded = m_world;
        const int kept = loaded.landblock(centre)->sealed ? 0 : radius;
        for (const world::SnapshotPtr& block : loaded.landblocks()) {
            if (block->id.distanceTo(centre) > kept) {
                m_world.evict(block->id);
            }
        }
        return m_world;
    }

private:
    world::Assets m_assets;
    world::World m_world;
};

} // namespace ps::app
