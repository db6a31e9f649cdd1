#include "views/panels/performance/PerformancePanel.h"

#include "core/base/QtText.h"
#include "core/session/Journal.h"
#include "core/session/Session.h"
#include "core/world/Assets.h"
#include "views/panels/Extensions.h"
#include "views/panels/performance/Plot.h"
#include "views/workbench/ViewState.h"
#include "views/workbench/Workbench.h"
#include "views/workbench/widgets/Labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace ps::panels {
namespace {

using workbench::Tone;

QString plottedCount(float count) {
    return qstr(withThousands(std::llround(count)));
}

Plot* makeFrameTimePlot() {
    auto* plot = new Plot("Frame",
                          {{"Events", Tone::Good},
                           {"Uploads", Tone::Warning},
                           {"Walk", Tone::Special},
                           {"Layers", Tone::Pending},
                           {"Culling", Tone::Bad},
                           {"Driver", Tone::Info},
                           {"Window", Tone::Muted}},
                          2, [](float time) { return qformat("{:.{}f} ms", time, time < 10 ? 2 : 1); });
    plot->setToolTip("The time that each frame takes. Culling includes poses and particles, and is done on "
                     "another thread. Driver is submitting to OpenGL, which in software also "
                     "draws. Window is painting the panels and showing the result.");
    return plot;
}

Plot::Column frameTimeColumn(const workbench::FrameReport& frame) {
    const std::array phases{frame.events,   frame.renderer.uploadTime + frame.renderer.sendTime,
                            frame.walk,     frame.layers + frame.painting,
                            frame.planning, frame.renderer.submitTime};
    const auto milliseconds = [](auto time) { return std::chrono::duration<float, std::milli>(time).count(); };
    Plot::Column column{};
    float rest = milliseconds(frame.total);
    for (std::size_t i = 0; i < phases.size(); ++i) {
        column[i] = milliseconds(phases[i]);
        rest -= column[i];
    }
    column[phases.size()] = std::max(0.0F, rest);
    return column;
}

Plot* makeQueuePlot() {
    auto* plot = new Plot(
        "Queued",
        {{"Events", Tone::Good}, {"Builds", Tone::Info}, {"Uploads", Tone::Warning}, {"Textures", Tone::Special}}, 8,
        plottedCount);
    plot->setToolTip("Events not yet applied, landblocks being built, and landblocks and textures on their way to "
                     "the GPU.");
    return plot;
}

Plot::Column queueColumn(const session::Session& session, const render::FrameStatistics& renderer) {
    const auto builds = std::ranges::count_if(session.present().window.blocks(),
                                              [](const auto& block) { return block.second.pending.has_value(); });
    return {static_cast<float>(session.waitingCount()), static_cast<float>(builds),
            static_cast<float>(renderer.queuedLandblocks), static_cast<float>(renderer.queuedTextures)};
}

Plot* makeMemoryPlot() {
    auto* plot = new Plot(
        "Memory", {{"GPU", Tone::Info}, {"Caches", Tone::Warning}, {"World", Tone::Good}, {"History", Tone::Special}},
        16 << 20, [](float bytes) { return qstr(byteSize(static_cast<unsigned long long>(bytes))); });
    plot->setToolTip("Buffers and textures on the GPU, decoded geometry and images, the loaded landblocks, and the "
                     "journal of events.");
    return plot;
}

Plot::Column memoryColumn(const session::Session& session, const render::FrameStatistics& renderer) {
    std::size_t cached = 0;
    for (const world::CacheStatistics& cache : session.assets()->statistics()) {
        cached += cache.bytes;
    }
    std::size_t loaded = 0;
    for (const world::SnapshotPtr& block : session.state().world.landblocks()) {
        loaded += block->bytes;
    }
    return {static_cast<float>(renderer.gpuBytes), static_cast<float>(cached), static_cast<float>(loaded),
            static_cast<float>(session.journal().bytes())};
}

} // namespace

PerformancePanel::PerformancePanel(workbench::Workbench& bench)
    : Panel(bench),
      m_times(makeFrameTimePlot()),
      m_drawCalls(new Plot("Draw calls", {{"Calls", Tone::Info}}, 16, plottedCount)),
      m_queues(makeQueuePlot()),
      m_memory(makeMemoryPlot()),
      m_picture(workbench::plainLabel({}, workbench::LabelStyle::Muted)) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(8);
    for (Plot* plot : plots()) {
        column->addWidget(plot, plot == m_times ? 2 : 1);
    }
    m_picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column->addWidget(m_picture);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    body().addWidget(scroll);

    connect(&bench.view(), &workbench::ViewState::frameDrawn, this, &PerformancePanel::sampleFrame);
    connect(&bench, &workbench::Workbench::sessionEnding, this,
            [this] { std::ranges::for_each(plots(), &Plot::clear); });
}

void PerformancePanel::sampleFrame() {
    const session::Session* session = bench().session();
    if (!session || !isExposed()) {
        return;
    }
    const workbench::FrameReport& frame = bench().view().lastFrame();
    m_times->add(frameTimeColumn(frame));
    m_drawCalls->add({static_cast<float>(frame.renderer.drawCalls)});
    m_queues->add(queueColumn(*session, frame.renderer));
    m_memory->add(memoryColumn(*session, frame.renderer));
    invalidate();
}

void PerformancePanel::refresh() {
    if (m_times->columns().empty()) {
        showEmpty("No frames yet", "Each frame that the viewport draws while this panel is open is plotted here.");
        return;
    }
    const workbench::FrameReport& frame = bench().view().lastFrame();
    m_picture->setText(qformat("{} · {} · {:.0f}% scale",
                               counted(static_cast<long long>(frame.renderer.triangles), "triangle"),
                               counted(static_cast<long long>(frame.renderer.cells), "cell"), frame.renderScale * 100));
    m_times->update();
    bench().refreshes().add(*m_memory, [this] { // all four would not fit one turn
        for (Plot* plot : {m_drawCalls, m_queues, m_memory}) {
            plot->update();
        }
    });
}

void addPerformance(Extensions& extensions) {
    extensions.panels.push_back(
        {.id = "performance", .title = "Performance", .make = workbench::makerOf<PerformancePanel>(extensions.bench)});
}

} // namespace ps::panels
