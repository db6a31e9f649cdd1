#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/motion/MotionCommands.h"
#include "core/demo/DemoPopulation.h"
#include "core/demo/DemoWorld.h"
#include "core/server/LocalSource.h"
#include "tests/bench/FrameCosts.h"
#include "tests/bench/LiveWindow.h"
#include "tests/bench/Rows.h"
#include "tests/bench/Sites.h"
#include "tests/bench/world/BusyWorld.h"
#include "tests/support/DemoData.h"
#include "views/viewport/Viewport.h"

#include <QProcess>

namespace ps::bench {
namespace {

/// Far faster than a character can, hopping so as not to stick. Gives how many borders were crossed.
int runAcrossLandblocks(LiveWindow& live) {
    const client::ClientState& state = live.session().present();
    int borders = 0;
    LandblockId block = state.position().landblock();
    for (int leg = 0; leg < 8; ++leg) {
        const auto heading = static_cast<float>(leg % 2 * 20);
        live.session().post(client::command::Move{{heading, 50, physics::ticksPerSecond, 5.0F}});
        live.drawUntil([&, end = state.ticks + physics::ticksPerSecond] {
            const LandblockId before = std::exchange(block, state.position().landblock());
            borders += before != block ? 1 : 0;
            return state.ticks >= end;
        });
    }
    return borders;
}

double shareOfCoreOver(double seconds) {
    const double before = processClock();
    const double elapsed = timeOnce([seconds] { passTime(seconds); });
    return (processClock() - before) / elapsed;
}

/// The share of one core that the whole process takes, once it has settled. In software the pictures that follow the
/// opening of every panel can take seconds. What has not settled after ten is measured as it is.
double shareOfCore() {
    const double end = wallClock() + 10;
    while (shareOfCoreOver(0.7) > 0.1 && wallClock() < end) {
    }
    return shareOfCoreOver(1.5);
}

} // namespace

void showFirstPicture(const Run& run) {
    const LiveWindow live(run.folder, std::nullopt);
    fmt::print("{}\n", wallClock());
}

void measureStart(const Run& run) {
    Samples times;
    for (int i = 0; i < 6; ++i) {
        QProcess process;
        const double start = wallClock();
        process.start(QCoreApplication::applicationFilePath(), {"--data", run.folder, "--child", "first-picture"});
        if (!process.waitForFinished(-1) || process.exitCode() != 0 || process.exitStatus() != QProcess::NormalExit) {
            throw Error("no first picture: {}", process.readAllStandardError().toStdString());
        }
        if (i > 0) { // the first fills the driver's shader cache
            times.add(process.readAllStandardOutput().trimmed().toDouble() - start);
        }
    }
    run.table.print("Start to first picture of the dungeon", times, Unit::Seconds, Target{0.5});
}

void measureGuiThread(const Run& run) {
    const Target everyFrame{.limit = 2e-3, .percentile = 99};
    const SharedAssets assets = openAssets(run.folder);
    const std::vector<Position> tour = grandTour(*assets, 6);
    std::vector<Position> stops = tour;
    stops.push_back(spotOutdoors(*assets, mainTown(*assets), 4, 7));
    LiveWindow live(busyWorld(assets, stops), workbench::Clock::Real);
    const int panels = live.openEveryPanel();
    passTime(2);
    const FrameCosts standing = costOfFrames(live, [] { passTime(8); });
    printFrameCosts(run,
                    fmt::format("GUI thread a frame, {} panels, among {}", panels,
                                counted(std::ssize(live.session().state().objects), "object")),
                    standing, everyFrame);

    int borders = 0;
    const FrameCosts running = costOfFrames(live, [&] { borders = runAcrossLandblocks(live); });
    printFrameCosts(run, fmt::format("GUI thread a frame, {} panels, over {}", panels, counted(borders, "border")),
                    running, everyFrame);
    const auto travel = [&] {
        for (const Position& stop : tour) {
            live.teleport(stop);
        }
    };
    printFrameCosts(run, fmt::format("GUI thread a frame, {} panels, teleporting", panels), costOfFrames(live, travel),
                    everyFrame);
    live.closeEveryPanel();
    passTime(0.3);
    run.table.print("GUI thread a frame, panels closed, teleporting", costOfFrames(live, travel).own, Unit::Seconds,
                    everyFrame);
}

void measureFrameRate(const Run& run) {
    LiveWindow live(demo::demoWorldFolder(), std::nullopt);
    for (const char* place : {"Great hall", "Town square"}) {
        live.teleport(test::demoPlace(place));
        live.session().post(client::command::Steer{{.turn = 1}});
        passTime(2); // for the quality to settle
        Samples intervals;
        Samples scales;
        live.drawUntil([&, end = wallClock() + 4] {
            intervals.add(inSeconds(live.view().lastFrame().interval));
            scales.add(live.view().lastFrame().renderScale);
            return wallClock() > end;
        });
        const QSize size = live.window().viewport().size();
        run.table.print(fmt::format("Demo, turning in the {}, viewport {}x{}", place, size.width(), size.height()),
                        static_cast<double>(intervals.size()) / intervals.sum(), Unit::FramesPerSecond, Target{20});
        run.table.print(fmt::format("  from frame to frame, at {:.0f}% scale", 100 * scales.median()), intervals,
                        Unit::Seconds);
    }
}

void measureIdling(const Run& run) {
    const Target idle{0.02};
    {
        const SharedAssets assets = openAssets(run.folder);
        const session::Session bare(assets, server::loopbackSource(demo::hostedWorld(assets)));
        run.table.print("Share of a core: client and local server, no window", shareOfCore(), Unit::Percent);
    }
    LiveWindow live(run.folder, std::nullopt);
    live.openEveryPanel();
    live.drawUntil([&] { return live.session().present().playing(); });
    live.session().pause();
    run.table.print("  paused, every panel open", shareOfCore(), Unit::Percent, idle);
    live.session().resume();
    live.window().showMinimized();
    run.table.print("  running and minimised, so every panel hidden", shareOfCore(), Unit::Percent, idle);
}

} // namespace ps::bench
