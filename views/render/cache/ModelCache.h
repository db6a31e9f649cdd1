#pragma once

#include "core/base/Lanes.h"
#include "views/render/cache/MeshCache.h"

#include <span>

namespace ps::world {
struct Model;
}

namespace ps::render {

/// A model at full detail, in two blocks of memory. Following each part to its shape, mesh and surfaces in every frame
/// means waiting for memory five times a part.
struct GpuModel {
    struct Part {
        Lanes scale{};

        /// Empty unless the part is solid and is not turned to the viewer, so that its distance does not matter.
        std::span<const GpuSurface> surfaces;
    };

    std::vector<Part> parts;

    /// Metres within which the origin of any part leaves it at full detail, for a scale of 1.
    float range = 0;
};

/// Keeps the models that were lately drawn from nearby.
class ModelCache {
public:
    explicit ModelCache(MeshCache& meshes) : m_meshes(meshes) {}

    /// Stores its meshes if need be. The result holds until the next trim() or sweep().
    const GpuModel& find(const std::shared_ptr<const world::Model>& model, MeshForm form);

    /// Gets the meshes back under their limit. Their own cache does not see which of them are drawn from here.
    void trim();

    /// Drops those that have not been drawn since the last sweep.
    void sweep();

private:
    struct Entry {
        std::weak_ptr<const world::Model> source; ///< Once it has gone, its address may be another's.
        std::uint64_t lastWanted = 0;
        GpuModel model;
        std::vector<GpuSurface> surfaces;
        std::vector<const GpuMesh*> meshes;
    };

    Entry make(const std::shared_ptr<const world::Model>& model, MeshForm form);
    void passOnLastUses() const;
    void dropWantedBefore(std::uint64_t frame);

    MeshCache& m_meshes;
    std::uint64_t m_lastSweep = 0;
    std::array<std::unordered_map<const world::Model*, Entry>, 2> m_models; ///< By MeshForm.
};

} // namespace ps::render
