#pragma once

#include "core/world/World.h"
#include "views/render/cache/ModelCache.h"
#include "views/render/cache/TerrainCache.h"

namespace ps::render {

struct GpuLimits;

/// A snapshot that can be drawn.
struct GpuBlock {
    world::SnapshotPtr snapshot;
    std::optional<GpuTerrain> terrain;
};

/// Brings the committed landblocks onto the GPU a little at a time, and owns the caches that hold them.
class GpuWorld {
public:
    GpuWorld(Gl& gl, const world::Assets& assets, const GpuLimits& limits);

    void update(const world::World& world, LandblockId centre, RemainingBudget budget);
    void beginFrame();

    /// Hands OpenGL the meshes and terrain that have been stored since the last call.
    void sendStored();

    /// Null until some snapshot of it has been uploaded.
    const GpuBlock* block(LandblockId id) const;
    const std::map<LandblockId, GpuBlock>& blocks() const { return m_blocks; }

    /// A block's ground, or null while it cannot be drawn. A dungeon's is sent only here, when it is first seen from
    /// outdoors, so that entering one does not wait for the ground's textures.
    const GpuTerrain* groundOf(LandblockId id);

    std::size_t queuedBlocks() const { return m_uploads.size(); }

    ProblemLog& problems() { return m_problems; }
    TextureCache& textures() { return m_textures; }
    MeshCache& meshes() { return m_meshes; }
    ModelCache& models() { return m_models; }
    TerrainCache& terrain() { return m_terrain; }

private:
    struct Upload {
        GpuBlock block;
        std::size_t meshesDone = 0;
        std::size_t cellsDone = 0;
        std::vector<TexturePtr> awaited;
    };

    void follow(const world::World& world);
    bool sendGeometry(Upload& upload, RemainingBudget& budget);
    void sendMesh(const std::shared_ptr<const world::Mesh>& mesh, MeshForm form, Upload& upload,
                  RemainingBudget& budget);
    bool texturesArrived(Upload& upload) const;

    ProblemLog m_problems;
    TextureCache m_textures;
    MeshCache m_meshes;
    ModelCache m_models{m_meshes};
    TerrainCache m_terrain;
    world::World m_world;
    std::map<LandblockId, GpuBlock> m_blocks;
    std::map<LandblockId, Upload> m_uploads;
    int m_framesSinceSweep = 0;
};

} // namespace ps::render
