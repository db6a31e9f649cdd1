#include "views/render/Renderer.h"

#include "core/world/Assets.h"
#include "views/render/gl/RenderTarget.h"
#include "views/render/passes/Compositor.h"

#include <QElapsedTimer>

namespace ps::render {
namespace {

std::chrono::microseconds lap(QElapsedTimer& timer) {
    const std::chrono::microseconds elapsed(timer.nsecsElapsed() / 1000);
    timer.start();
    return elapsed;
}

Daylight lightOf(const Scene& scene, const dat::Region& region) {
    if (scene.backdrop) {
        return studioLight(scene.camera.eye.frame, scene.backdrop->rgb());
    }
    Daylight day = daylightAt(region, scene.timeOfDay, scene.weather);
    return scene.fogOverride ? underFog(std::move(day), *scene.fogOverride) : day;
}

} // namespace

struct Renderer::Parts {
    Parts(std::shared_ptr<const world::Assets> sharedAssets, const GpuLimits& limits)
        : assets(std::move(sharedAssets)),
          world(gl, *assets, limits),
          plan(gl, world.textures()),
          target(gl),
          compositor(gl) {}

    void upload(const world::World& committed, LandblockId centre, const RemainingBudget& budget) {
        QElapsedTimer timer;
        timer.start();
        world.update(committed, centre, budget);
        statistics.uploadTime = lap(timer);
        countResources();
    }

    void countResources() {
        MeshCache& meshes = world.meshes();
        statistics.meshBytes = meshes.usedBytes();
        statistics.textureBytes = world.textures().bytes();
        statistics.gpuBytes = meshes.vertices().bytes() + meshes.indices().bytes() + statistics.textureBytes +
                              world.terrain().bytes() + target.bytes() + compositor.bytes();
        statistics.meshes = meshes.count();
        statistics.textures = world.textures().count();
        statistics.gpuObjects = gl.liveObjects;
        statistics.queuedLandblocks = world.queuedBlocks();
        statistics.queuedTextures = world.textures().queued() + (world.terrain().artQueued() ? 1 : 0);
    }

    std::shared_ptr<const world::Assets> assets;
    Gl gl;
    GpuWorld world;
    FramePlan plan;
    RenderTarget target;
    Compositor compositor;
    FrameStatistics statistics;
};

Renderer::Renderer(std::shared_ptr<const world::Assets> assets, GpuLimits limits)
    : m_parts(std::make_unique<Parts>(std::move(assets), limits)) {}

Renderer::~Renderer() = default;

void Renderer::prepare(const world::World& world, LandblockId centre, const UploadBudget& budget) {
    m_parts->upload(world, centre, RemainingBudget(budget.time, budget.bytes));
}

void Renderer::prepareAll(const world::World& world, LandblockId centre) {
    m_parts->upload(world, centre, RemainingBudget());
}

bool Renderer::isUploaded(const world::LandblockSnapshot& snapshot) const {
    const GpuBlock* block = m_parts->world.block(snapshot.id);
    return block != nullptr && block->snapshot.get() == &snapshot;
}

bool Renderer::busy() const {
    return m_parts->statistics.queuedLandblocks + m_parts->statistics.queuedTextures > 0;
}

void Renderer::draw(const Scene& scene, QSize size) {
    if (size.isEmpty()) {
        return;
    }
    auto& [assets, gl, world, plan, target, compositor, statistics] = *m_parts;
    QElapsedTimer timer;
    timer.start();

    const float scale = std::clamp(scene.options.renderScale, 0.1F, 1.0F);
    const View view(scene.camera, (size * scale).expandedTo({1, 1}));
    const Daylight daylight = lightOf(scene, assets->region());
    const PlanInputs inputs{scene, view, daylight, *assets, gl.software ? 8.0F : 2.0F};
    world.beginFrame();
    planFrame(plan, world, inputs);
    statistics.gatherTime = lap(timer);

    GLint framebuffer = 0;
    gl.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    gl.drawCalls = gl.batches = gl.triangles = 0;
    target.bind(view.pixels(), scene.options.multisample && !gl.software ? std::min(gl.mostSamples, 4) : 0);
    compositor.draw(plan, inputs, world, scene.pixelRatio * scale);
    target.copyTo(framebuffer, size);
    statistics.submitTime = lap(timer);

    statistics.drawCalls = gl.drawCalls;
    statistics.batches = gl.batches;
    statistics.triangles = gl.triangles;
    statistics.cells = plan.cells;
    statistics.landblocks = plan.terrain.size();
    m_parts->countResources();
}

world::Problems Renderer::takeProblems() {
    return m_parts->world.problems().take();
}

const FrameStatistics& Renderer::statistics() const {
    return m_parts->statistics;
}

const std::string& Renderer::deviceName() const {
    return m_parts->gl.deviceName;
}

bool Renderer::isSoftware() const {
    return m_parts->gl.software;
}

} // namespace ps::render
