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

void Picture::draw(QWidget& target, const std::optional<Position>& eye, float scale, const Layers& layers,
                   workbench::FrameReport& report) {
    const client::ClientState& state = *m_bench.state();
    Stopwatch watch;
    const FrameContext frame = context(eye.value_or(Position()), target.size().expandedTo({1, 1}));
    report.walk = watch.lap();

    render::Scene scene{.camera = frame.camera, .sight = &frame.sight};
    scene.seconds = (static_cast<double>(state.ticks) + frame.tickFraction) * physics::tickSeconds;
    scene.tunnel = eye ? cover() : 1;
    scene.pixelRatio = static_cast<float>(target.devicePixelRatio());
    scene.options.renderScale = scale;
    // Outdoors a slow device is held back by triangles more than by pixels, so the horizon closes in too.
    const float blocks = static_cast<float>(state.window.distance().farRadius) * scale;
    scene.options.farDistance = std::max(1.5F, blocks) * landblockSide;
    for (const auto& layer : layers) {
        layer->addToScene(scene, frame);
    }
    report.layers = watch.lap();

    render::Renderer& drawer = showsOther() ? *m_otherRenderer : m_renderer;
    drawer.draw(scene, frame.size * target.devicePixelRatio());
    watch.lap();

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
    report.layers += watch.lap();
    report.camera = frame.camera;
    report.renderer = drawer.statistics();
    report.renderScale = scale;
}

} // namespace ps::viewport
