#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Effects.h"
#include "core/demo/DemoWorld.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/kit/RecordFactory.h"
#include "tests/bench/FrameCosts.h"
#include "tests/bench/Traffic.h"
#include "tests/support/DemoData.h"
#include "views/panels/emitters/EmitterLayer.h"
#include "views/viewport/Viewport.h"

#include <QAction>

namespace ps::bench {
namespace {

constexpr int crowdSize = 300;
constexpr DataId sparklingFigure{0x0200F000};

/// The demo world, with a copy of its avatar that trails 17 sparks.
void writeSparklingWorld(const QString& folder) {
    const dat::GameData& plain = *test::demoData();
    const dat::Entry firstEmitter =
        plain.entries(dat::FileKind::Portal, {DataId(0x32000000), DataId(0x32FFFFFF)}).at(0);
    const auto sprite = plain.read<dat::ParticleEmitterInfo>(firstEmitter.id);
    dat::DataBuilder data = demo::makeDemoWorld();
    const DataId sparks =
        data.add(dat::ParticleEmitterInfo{.id = DataId(0x3200F000),
                                          .motion = dat::ParticleMotion::LocalVelocityGlobalAccelerationSpin,
                                          .hardwareModel = sprite.hardwareModel,
                                          .birthInterval = 0.1,
                                          .maxParticles = 20,
                                          .lifespan = 1.7,
                                          .offset = {{0, 0, 1}, 0, 0.3F},
                                          .a = {{0, 0, 1}, 1, 2},
                                          .b = {{0, 0, -1}, 0.5F, 1},
                                          .c = {{0, 1, 0}, -2, 2},
                                          .finalTranslucency = 0.9F});
    const dat::Hook start{.kind = dat::HookKind::CreateParticle, .detail = dat::CreateParticleHook{sparks, 0}};
    auto figure = plain.read<dat::Setup>(demo::figure::avatar);
    figure.id = sparklingFigure;
    figure.defaultScript = data.add(dat::PhysicsScript{DataId(0x3300F000), {{0, start}}});
    data.add(std::move(figure));
    data.write(folder);
}

/// In ranks before the player, so that all are in the picture and within range of their particles.
std::vector<net::CreateObject> sparklingCrowd(const session::Session& session) {
    constexpr int abreast = 15;
    std::vector<net::CreateObject> crowd = crowdAround(session.state(), crowdSize);
    const Position player = session.state().position();
    for (int i = 0; net::CreateObject & figure : crowd) {
        const int rank = i / abreast;
        const Vec3 ahead(i++ % abreast - abreast / 2, 16 + rank, 0);
        const Position beside{player.cell, {player.frame.toParent(ahead)}};
        figure.physics.position->cell = session.state().world.locate(beside).value_or(beside).cell;
        figure.physics.position->frame.origin = beside.frame.origin;
        figure.physics.setup = sparklingFigure;
    }
    return crowd;
}

} // namespace

void measureCrowd(const Run& run) {
    constexpr int seconds = 16;
    const QTemporaryDir folder;
    const QString capture = folder.filePath("crowd.pcap");
    writeSparklingWorld(folder.path());
    const auto recorded = enterWorld(openAssets(folder.path()), test::demoPlace("Town green"));
    writeCaptureOfCrowd(capture, *recorded, sparklingCrowd(*recorded), seconds);

    LiveWindow live(folder.path(), std::nullopt);
    live.bench().openReplay(capture);
    live.bench().showLayout(workbench::Layout::Play);
    live.closeEveryPanel();
    runSessionUntil(live.session(), [&] { return live.session().fullyRead(); });
    live.session().seek(live.session().journal().numberAt(live.session().present().time - std::chrono::seconds(9)));
    live.session().resume();
    passTime(1);

    const panels::ShownEmitters& emitters = live.window().viewport().findLayer<panels::EmitterLayer>()->shown();
    std::size_t particles = 0;
    for (const effects::ParticleGroup& group : emitters.all()) {
        particles += group.count;
    }
    const auto figures = std::ranges::count_if(live.session().state().objects, [](const auto& entry) {
        return entry.second.model->id == sparklingFigure && !entry.second.animator.still();
    });
    printFrameCosts(run,
                    fmt::format("GUI thread a frame, {} and {}", counted(figures, "running figure"),
                                counted(static_cast<long long>(particles), "particle")),
                    costOfFrames(live, [] { passTime(6); }), Target{2e-3});
}

} // namespace ps::bench
