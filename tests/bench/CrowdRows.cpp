#include "core/base/Error.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Effects.h"
#include "core/demo/DemoWorld.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/kit/RecordFactory.h"
#include "tests/bench/FrameCosts.h"
#include "tests/bench/Traffic.h"
#include "tests/bench/world/BusyWorld.h"
#include "tests/support/DemoData.h"
#include "views/panels/emitters/EmitterLayer.h"
#include "views/viewport/Viewport.h"

#include <QTimer>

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

std::vector<net::CreateObject> sparklingCrowd(const session::Session& session) {
    std::vector<net::CreateObject> crowd = crowdInRanks(session.state(), crowdSize);
    for (net::CreateObject& figure : crowd) {
        figure.physics.setup = sparklingFigure;
    }
    return crowd;
}

} // namespace

void measureCrowd(const Run& run) {
    const QTemporaryDir folder;
    writeSparklingWorld(folder.path());
    Position green = test::demoPlace("Town green");
    green.frame.orientation = facing(180); // away from the houses, which would hide the crowd
    LiveWindow live(folder.path(), Location{Location::Kind::Exact, green});
    live.bench().showLayout(workbench::Layout::Play);
    live.drawUntil([&] { return live.session().present().playing(); });

    std::vector<net::CreateObject> crowd = sparklingCrowd(live.session());
    for (const net::CreateObject& figure : crowd) {
        emit live.session().source().received(net::Message::from(figure));
    }
    // Each one's position comes once a second.
    constexpr std::size_t roundsInSecond = 20;
    QTimer server;
    server.callOnTimeout([&, round = std::size_t{0}]() mutable {
        for (std::size_t i = round++ % roundsInSecond; i < crowd.size(); i += roundsInSecond) {
            emit live.session().source().received(nextPositionOf(crowd[i]));
        }
    });
    server.start(1000 / roundsInSecond);
    passTime(3);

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

void measureArrival(const Run& run) {
    const SharedAssets assets = openAssets(run.folder);
    LiveWindow live(run.folder, Location{Location::Kind::Exact, spotOutdoors(*assets, mainTown(*assets), 4, 1)});
    live.bench().showLayout(workbench::Layout::Play);
    live.drawUntil([&] { return live.session().present().playing(); });
    passTime(2); // for the landscape to arrive

    std::vector<net::Message> messages;
    for (int kind = 0; net::CreateObject & figure : crowdInRanks(live.session().state(), crowdSize)) {
        figure.physics.setup = figureIn(*assets, kind++);
        figure.physics.motionTable = demo::figure::motionsOf(*figure.physics.setup);
        messages.push_back(net::Message::from(figure));
    }
    const std::size_t before = live.session().state().objects.size();
    const FrameCosts costs = costOfFrames(live, [&] {
        for (const net::Message& message : messages) {
            emit live.session().source().received(message);
        }
        live.drawUntil([&] {
            return live.session().state().objects.size() >= before + crowdSize &&
                   live.view().lastFrame().renderer.queuedTextures == 0;
        });
        passTime(0.5);
    });
    printFrameCosts(run, "GUI thread a frame, as 300 figures of new kinds arrive", costs,
                    Target{.limit = 8e-3, .percentile = 100});
}

} // namespace ps::bench
