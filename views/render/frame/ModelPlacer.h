#pragma once

#include "core/effects/Looks.h"
#include "views/render/frame/DrawList.h"

namespace ps::world {
struct DetailLevel;
struct Model;
} // namespace ps::world

namespace ps::render {

/// Puts the parts of models, and particles, on a draw list, each at the level of detail for its distance.
class ModelPlacer {
public:
    ModelPlacer(MeshCache& meshes, DrawList& list, const Vec3& eye) : m_meshes(meshes), m_list(list), m_eye(eye) {}

    /// Parts beyond the end of `pose` are at rest.
    void place(const world::Model& model, const Frame& frame, float scale, const Look& look,
               std::span<const Frame> pose = {}, std::span<const effects::PartLook> partLooks = {});

    /// All as one entry of the list, or a few. `offset` leads to their landblock.
    void place(const effects::ParticleGroup& group, std::span<const effects::ParticleLook> particles,
               const Vec3& offset, const Look& look, float distance);

private:
    struct PlacedPart {
        const world::PartShape* shape = nullptr;
        Vec3 sortCentre{0};
        Frame frame;
        Vec3 scale{1};
        float distance = 0;
        const world::DetailLevel* level = nullptr; ///< Null if it does not show, as is the next.
        const GpuMesh* mesh = nullptr;
    };

    const std::vector<Copy>& farToNear(const std::vector<Copy>& copies);

    MeshCache& m_meshes;
    DrawList& m_list;
    Vec3 m_eye;

    // Scratch.
    std::vector<PlacedPart> m_parts;
    std::vector<std::vector<Copy>> m_runs; ///< For each level of detail, the unfaded and then the faded.
    std::vector<std::uint32_t> m_sliceStarts;
    std::vector<Copy> m_sorted;
};

} // namespace ps::render
