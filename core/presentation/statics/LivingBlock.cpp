#include "core/presentation/statics/LivingBlock.h"

#include "core/world/Reach.h"

#include <algorithm>

namespace ps::presentation {
namespace {

/// Metres from which a static is about a pixel wide, so that nobody sees it go back to rest.
float movementRange(const world::Static& fixed) {
    return std::clamp(600 * glm::length(fixed.bounds.size()), 100.0F, 1000.0F);
}

LivingStatic livingStaticOf(const world::Static& fixed, const Repertoire& repertoire, const world::StaticId& id) {
    const float radius = repertoire.reach * std::max(fixed.scale, repertoire.largestScale) + repertoire.spread;
    const float range = std::max(repertoire.particleRange, repertoire.altersModel ? movementRange(fixed) : 0);
    return {.fixed = &fixed, .repertoire = &repertoire, .id = id, .radius = radius, .range = range + radius};
}

/// Enters the last of the block's statics wherever it may show.
void spreadLiving(LivingBlock& block, const world::World& world) {
    constexpr float furthestThroughPortals = 30;
    const auto index = static_cast<std::uint32_t>(block.statics.size() - 1);
    const world::Static& fixed = *block.statics.back().fixed;
    const Box extent = Box{Vec3(0), Vec3(0)}.grownBy(std::min(block.statics.back().radius, furthestThroughPortals));
    bool outdoors = fixed.outdoors;
    world::reaches(world, {fixed.owner, {fixed.frame.origin}}, extent, 1, [&](CellId id) {
        if (const world::EnvCell* cell = id ? block.snapshot->cell(id) : nullptr) {
            block.inCells[block.snapshot->indexOf(*cell)].push_back(index);
        }
        outdoors = outdoors || !id;
        return false;
    });
    if (outdoors) {
        block.outdoors.push_back(index);
    }
}

} // namespace

LivingBlock::LivingBlock(const world::World& world, world::SnapshotPtr block,
                         const std::function<const Repertoire&(const world::Model&)>& repertoireFor)
    : snapshot(std::move(block)), inCells(snapshot->cells.size()) {
    for (std::uint32_t index = 0; index < snapshot->statics.size(); ++index) {
        const world::Static& fixed = snapshot->statics[index];
        if (!fixed.model->defaultScript && !fixed.model->defaultAnimation) {
            continue;
        }
        const Repertoire& repertoire = repertoireFor(*fixed.model);
        if (repertoire.sounds) {
            audible.push_back(static_cast<std::uint32_t>(statics.size()));
        }
        statics.push_back(livingStaticOf(fixed, repertoire, {snapshot->id, index}));
        if (repertoire.shows()) {
            spreadLiving(*this, world);
        }
    }
}

} // namespace ps::presentation
