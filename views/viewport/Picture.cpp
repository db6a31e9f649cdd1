#include "views/viewport/Picture.h"

#include "core/base/QtText.h"
#include "core/client/travel/Gate.h"
#include "core/session/Session.h"
#include "views/viewport/Stopwatch.h"
#include "views/workbench/Workbench.h"

#include <QPainter>
#include <QWidget>

namespace ps::viewport {

Picture::Picture(workbench::Workbench& bench, const OtherWorld& other)
    : m_bench(bench), m_assets(bench.data().assets), m_renderer(m_assets), m_other(other) {}

void Picture::uploadOther(Uploads amount, LandblockId centre) {
    if (m_otherAssets != m_other.assets) {
        m_otherRenderer = m_other.assets ? std::make_unique<render::Renderer>(m_other.assets) : nullptr;
        m_otherAssets = m_other.assets;
    }
    if (m_otherRenderer && amount == Uploads::All) {
        m_otherRenderer->prepareAll(m_other.world, centre);
    } else if (m_otherRenderer) {
        m_otherRenderer->prepare(m_other.world, centre, {.time = std::chrono::milliseconds(m_other.shown ? 16 : 4)});
    }
}

std::vector<world::SnapshotPtr> Picture::upload(Uploads amount) {
    using namespace std::chrono_literals;
    dropBegun();
    const client::ClientState& state = *m_bench.state();
    const LandblockId centre = state.window.centre().value_or(LandblockId());
    if (amount == Uploads::All) {
        m_renderer.prepareAll(state.world, centre);
    } else {
        // Portal space hides a hitch, and in software a frame is long anyway.
        const std::chrono::microseconds time = state.playing() ? 1ms : 8ms;
        m_renderer.prepare(state.world, centre, {.time = m_renderer.isSoftware() ? 4 * time : time});
    }
    uploadOther(amount, centre);
    for (const world::Problem& problem : m_renderer.takeProblems()) {
        m_bench.log().add(qstr(problem.message), workbench::Tone::Warning);
    }
    std::vector<world::SnapshotPtr> uploaded = m_bench.session()->awaitedUploads();
    std::erase_if(uploaded, [this](const world::SnapshotPtr& block) { return !m_renderer.isUploaded(*block); });
    return uploaded;
}

float Picture::cover() const {
    const workbench::ViewState& view = m_bench.view();
    if (view.coverLifted() || view.cameraMode() == workbench::CameraMode::Free) {
        return 0;
    }
    return client::portalSpaceCover(*m_bench.state(), m_bench.session()->tickFraction());
}

FrameContext Picture::context(const Position& eye, QSize size) const {
    const world::World& world = showsOther() ? m_other.world : m_bench.state()->world;
    const render::Camera camera{showsOther() && eye.cell ? world.locate(eye).value_or(eye)
                                                         : eye}; // its cells may differ
    return {.world = world,
            .sight = m_bench.view().walk(world, {camera.eye, camera.fieldOfView, size.width(), size.height()}),
            .camera = camera,
            .projection = render::Projection(camera, size),
            .size = size,
            .tickFraction = m_bench.session()->tickFraction(),
            .covered = !eye.cell || cover() >= 1};
}

void Picture::begin(const Framing& framing, const Layers& layers, workbench::FrameReport& report) {
    dropBegun();
    const client::ClientState& state = *m_bench.state();
    Stopwatch watch;
    const FrameContext frame = context(framing.eye.value_or(Position()), framing.size.expandedTo({1, 1}));
    report.walk = watch.lap();

    render::Scene scene{.camera = frame.camera, .sight = &frame.sight};
    scene.seconds = (static_cast<double>(state.ticks) + frame.tickFraction) * physics::tickSeconds;
    scene.tunnel = framing.eye ? cover() : 1;
    scene.pixelRatio = static_cast<float>(framing.pixelRatio);
    scene.options.renderScale = framing.scale;
    // Outdoors a slow device is held back by triangles more than by pixels, so the horizon closes in too.
    const float blocks = static_cast<float>(state.window.distance().farRadius) * framing.scale;
    scene.options.farDistance = std::max(1.5F, blocks) * landblockSide;
    scene.particles = std::move(m_spareParticles);
    for (const auto& layer : layers) {
        layer->addToScene(scene, frame);
    }
    if (scene.sight != nullptr) {
        m_sight = *scene.sight;
        scene.sight = &m_sight;
    }
    report.layers = watch.lap();

    Begun& begun = m_begun.emplace(Begun{framing, state.ticks, frame.tickFraction,
                                         showsOther() ? m_otherRenderer.get() : &m_renderer, std::move(scene)});
    const auto plan = [&begun, pixels = frame.size * framing.pixelRatio] {
        const Stopwatch planning;
        begun.scene.workOutParticles();
        begun.drawer->plan(begun.scene, pixels);
        begun.planning = planning.elapsed();
    };
    m_planner.start(plan);
}

bool Picture::isBegunFor(const QWidget& target) const {
    return m_begun && m_begun->framing.size == target.size() &&
           m_begun->framing.pixelRatio == target.devicePixelRatio();
}

void Picture::draw(QWidget& target, const Layers& layers, workbench::FrameReport& report) {
    Stopwatch watch;
    m_planner.finish();
    report.heldUp += watch.lap();
    if (!m_begun) {
        return;
    }
    m_begun->drawer->drawPlanned();
    report.planning = m_begun->planning;
    report.camera = m_begun->scene.camera;
    report.renderer = m_begun->drawer->statistics();
    report.renderScale = m_begun->framing.scale;
    watch.lap();

    for (const auto& layer : layers) {
        layer->sceneDrawn(m_begun->scene);
    }
    FrameContext frame = context(m_begun->framing.eye.value_or(Position()), target.size().expandedTo({1, 1}));
    if (m_bench.state()->ticks == m_begun->ticks) { // else the fraction is of the tick that has come since
        frame.tickFraction = m_begun->tickFraction;
    }
    dropBegun();
    QPainter painter(&target);
    for (const auto& layer : layers) {
        painter.save();
        layer->paint(painter, frame);
        painter.restore();
    }
    SignColumn signs(frame.size);
    for (const auto& layer : layers) {
        layer->paintSigns(painter, frame, signs);
    }
    report.painting = watch.lap();
}

void Picture::dropBegun() {
    m_planner.finish();
    if (m_begun) {
        m_spareParticles = std::move(m_begun->scene.particles);
        m_spareParticles.clear();
        m_begun.reset();
    }
}

} // namespace ps::viewport
