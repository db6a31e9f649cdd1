#pragma once

#include "core/base/Position.h"
#include "core/effects/EmitterId.h"

#include <memory>
#include <span>
#include <vector>

namespace ps::world {
struct PartShape;
}

// What effects look like at one instant: all that a renderer needs of them.

namespace ps::effects {

struct ParticleLook {
    Frame frame; ///< In its group's landblock.
    float scale = 1;
    float opacity = 1;

    bool operator==(const ParticleLook&) const = default;
};

/// The particles of one emitter.
struct ParticleGroup {
    DataId emitter;
    std::shared_ptr<const world::PartShape> shape;
    Position position; ///< The emitter's, unturned. Its cell lights and culls them all.
    float range = 0;   ///< Metres from there, beyond which none is drawn.
    Box bounds;        ///< Of their meshes however they turn, in the landblock.
    std::size_t first = 0;
    std::size_t count = 0;
    EmitterId id;
    std::int32_t part = -1; ///< Of its owner, from which it hangs. Negative is the whole.
};

/// Any number of emitters' particles, in one array.
struct Particles {
    std::vector<ParticleGroup> groups;
    std::vector<ParticleLook> looks;

    std::span<const ParticleLook> of(const ParticleGroup& group) const {
        return std::span(looks).subspan(group.first, group.count);
    }

    void clear() {
        groups.clear();
        looks.clear();
    }
};

/// What hooks have made of one part of an object.
struct PartLook {
    float opacity = 1;
    float luminosity = 0; ///< For the surfaces that have none of their own.
    float diffuse = 1;
    Vec2 uvShift{0};
    std::shared_ptr<const world::PartShape> shape; ///< In place of the model's, if set.

    bool operator==(const PartLook&) const = default;
};

} // namespace ps::effects
