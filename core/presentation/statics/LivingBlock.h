#pragma once

#include "core/effects/SeekableEffect.h"
#include "core/presentation/statics/Repertoire.h"
#include "core/world/World.h"

#include <functional>

namespace ps::presentation {

/// A static that does something.
struct LivingStatic {
    const world::Static* fixed = nullptr;
    const Repertoire* repertoire = nullptr;
    world::StaticId id;
    float radius = 0; ///< Metres from its origin within which all of it stays, particles included.
    float range = 0;  ///< Metres from its origin beyond which nothing that it does can be seen.

    // Each is made when it is first needed. Sight lags a little behind hearing, so they cannot be one.
    std::unique_ptr<effects::SeekableEffect> seen;
    std::unique_ptr<effects::SeekableEffect> heard;
    effects::ObjectLook look;
    std::uint64_t lastConsidered = 0; ///< The number of a picture, as is the next.
    std::uint64_t lastShown = 0;
};

/// The statics of one landblock that do something, by where they can be seen and heard.
struct LivingBlock {
    /// `repertoireFor` gives what outlives this.
    LivingBlock(const world::World& world, world::SnapshotPtr block,
                const std::function<const Repertoire&(const world::Model&)>& repertoireFor);

    world::SnapshotPtr snapshot;
    std::vector<LivingStatic> statics;

    // Indices into `statics`.
    std::vector<std::vector<std::uint32_t>> inCells; ///< For each of the snapshot's, those that may show in it.
    std::vector<std::uint32_t> outdoors;
    std::vector<std::uint32_t> audible;
};

} // namespace ps::presentation
