#pragma once

#include "core/effects/Looks.h"
#include "views/render/cache/GpuWorld.h"
#include "views/render/frame/DrawList.h"

namespace ps::world {
struct DetailLevel;
struct Model;
} // namespace ps::world

namespace ps::render {

/// Puts the parts of models, and particles, on a draw list, each at the level of detail for its distance.
class ModelPlacer {
public:
    ModelPlacer(GpuWorld& world, DrawList& list, const Vec3& eye)
        : m_meshes(world.meshes()), m_models(world.models()), m_list(list), m_eye(eye) {}

    /// Parts beyond the end of `pose` are at rest.
    void place(const std::shared_ptr<const world::Model>& model, const Frame& frame, float scale, const Look& look,
               std::span<const Frame> pose = {}, std::span<const effects::PartLook> partLooks = {});

    /// All as one entry of the list, or a few. `offset` leads to their landblock.
    void place(const effects::ParticleGroup& group, std::span<const effects::ParticleLook> particles,
               const Vec3& offset, const Look& look, float distance);

private:
    struct PlacedParticle {
        const effects::ParticleLook* look = nullptr;
        float distance = 0;
    };

    void placeByDistance(const world::PartShape& shape, Copy copy, const Look& look);
    void fillRuns(const world::PartShape& shape, std::span<const effects::ParticleLook> particles, const Vec3& eye);
    const std::vector<PlacedParticle>& farToNear(const std::vector<PlacedParticle>& particles);

    MeshCache& m_meshes;
    ModelCache& m_models;
    DrawList& m_list;
    Vec3 m_eye;

    // Scratch.
    std::vector<std::vector<PlacedParticle>> m_runs; ///< For each level of detail, the unfaded and then the faded.
    std::vector<std::uint32_t> m_sliceStarts;
    std::vector<PlacedParticle> m_sorted;
};

} // namespace ps::render
