#pragma once

#include "core/world/Problem.h"
#include "views/render/Scene.h"

#include <chrono>

namespace ps::world {
class Assets;
class World;
struct LandblockSnapshot;
} // namespace ps::world

namespace ps::render {

/// What one frame may spend on uploads. At least one is always made, so that any budget gets there.
struct UploadBudget {
    std::chrono::microseconds time{1000};
    std::size_t bytes = std::size_t{8} << 20;
};

/// In bytes of GPU memory, or zero for what suits the device. Only a single picture that needs more goes beyond them.
struct GpuLimits {
    std::size_t meshes = 0;
    std::size_t textures = 0;
};

/// Of the last prepare() and draw().
struct FrameStatistics {
    std::size_t drawCalls = 0;
    std::size_t batches = 0; ///< Runs of triangles. From OpenGL 4.3 one call draws many.
    std::size_t triangles = 0;
    std::size_t cells = 0;
    std::size_t landblocks = 0;

    std::size_t meshBytes = 0;
    std::size_t textureBytes = 0;
    std::size_t gpuBytes = 0; ///< Those, the terrain and the framebuffer.
    std::size_t meshes = 0;
    std::size_t textures = 0;
    std::size_t gpuObjects = 0;

    std::size_t queuedLandblocks = 0;
    std::size_t queuedTextures = 0;

    std::chrono::microseconds uploadTime{0};
    std::chrono::microseconds sendTime{0};   ///< Uploading the meshes that only drawing found to be missing.
    std::chrono::microseconds submitTime{0}; ///< In the driver, which in software does the drawing too.
};

/// Draws the world with OpenGL 3.3 core. It belongs to one context, which must be current whenever it is made,
/// prepared, drawn with or destroyed. For a new context, make a new one.
class Renderer {
public:
    /// Throws an Error if the context cannot do.
    explicit Renderer(std::shared_ptr<const world::Assets> assets, GpuLimits limits = {});
    ~Renderer();

    /// Makes `world` the one that is drawn: frees what has left it and uploads some of what is new, nearest to
    /// `centre` first. Call it once a frame. A replaced landblock is drawn until its successor is ready.
    void prepare(const world::World& world, LandblockId centre, const UploadBudget& budget = {});

    /// The same with no budget, waiting for every texture to be decoded. Not for the window.
    void prepareAll(const world::World& world, LandblockId centre);

    /// Whether this very snapshot is on the GPU, textures and all.
    bool isUploaded(const world::LandblockSnapshot& snapshot) const;

    /// Whether uploads remain, so that more frames are needed even if nothing moves.
    bool busy() const;

    /// Fills the bound framebuffer, which needs no depth or stencil and must have no samples. `size` is in device
    /// pixels. A QPainter can follow at once.
    void draw(const Scene& scene, QSize size);

    // The two halves of draw(). Any thread may plan, with no context; meanwhile only busy(), statistics() and the
    // device's traits may be asked for. The scene must stay as it is, and nothing be prepared, until it is drawn.
    void plan(const Scene& scene, QSize size);
    void drawPlanned();

    /// The records that got a placeholder since the last call. Each is named only once.
    world::Problems takeProblems();

    const FrameStatistics& statistics() const;
    const std::string& deviceName() const;
    bool isSoftware() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace ps::render
