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

/// What a plan was made from.
struct Planned {
    const Scene& scene;
    QSize size;
    float scale = 1;
    View view;
    Daylight daylight;
};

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

    PlanInputs inputsOf(const Planned& made) const {
        return {made.scene, made.view, made.daylight, *assets, gl.software ? 8.0F : 2.0F};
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
    FrameStatistics statistics; ///< Planning leaves these alone, so they can be read meanwhile.
    std::optional<Planned> planned;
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
    plan(scene, size);
    drawPlanned();
}

void Renderer::plan(const Scene& scene, QSize size) {
    m_parts->planned.reset();
    if (size.isEmpty()) {
        return;
    }
    const float scale = std::clamp(scene.options.renderScale, 0.1F, 1.0F);
    const Planned& planned =
        m_parts->planned.emplace(Planned{scene, size, scale, View(scene.camera, (size * scale).expandedTo({1, 1})),
                                         lightOf(scene, m_parts->assets->region())});
    m_parts->world.beginFrame();
    planFrame(m_parts->plan, m_parts->world, m_parts->inputsOf(planned));
}

void Renderer::drawPlanned() {
    auto& [assets, gl, world, plan, target, compositor, statistics, planned] = *m_parts;
    if (!planned) {
        return;
    }
    const Scene& scene = planned->scene;
    QElapsedTimer timer;
    timer.start();
    world.sendStored();
    statistics.sendTime = lap(timer);
    GLint framebuffer = 0;
    gl.glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    gl.drawCalls = gl.batches = gl.triangles = 0;
    target.bind(planned->view.pixels(), scene.options.multisample && !gl.software ? std::min(gl.mostSamples, 4) : 0);
    compositor.draw(plan, m_parts->inputsOf(*planned), world, scene.pixelRatio * planned->scale);
    target.copyTo(framebuffer, planned->size);
    planned.reset();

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
