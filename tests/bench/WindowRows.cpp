#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/motion/MotionCommands.h"
#include "core/demo/DemoPopulation.h"
#include "core/demo/DemoWorld.h"
#include "core/server/LocalSource.h"
#include "tests/bench/LiveWindow.h"
#include "tests/bench/Rows.h"
#include "tests/bench/Sites.h"
#include "tests/bench/TimedApplication.h"
#include "tests/support/DemoData.h"
#include "views/viewport/Viewport.h"

#include <QProcess>

namespace ps::bench {
namespace {

double inSeconds(std::chrono::microseconds time) {
    return std::chrono::duration<double>(time).count();
}

/// The GUI thread's processor time from each picture to the next.
struct FrameCosts {
    Samples own; ///< The sum of the four below.
    Samples ticks;
    Samples uploads;
    Samples scene;
    Samples panels;
    Samples driver;
};

FrameCosts costOfFrames(LiveWindow& live, const std::function<void()>& play) {
    auto& application = dynamic_cast<TimedApplication&>(*QCoreApplication::instance());
    FrameCosts costs;
    application.takeCosts();
    const QObject listening;
    double last = threadClock();
    QObject::connect(&live.view(), &workbench::ViewState::frameDrawn, &listening, [&] {
        const workbench::FrameReport& frame = live.view().lastFrame();
        const EventCosts events = application.takeCosts();
        const double whole = threadClock() - last;
        last += whole;
        // The frame's own figures are wall time, so they are capped by the processor time that they are part of.
        const double between = whole - events.refreshing;
        const double ticks = std::min(between, inSeconds(frame.events));
        const double uploads = std::min(between - ticks, inSeconds(frame.renderer.uploadTime));
        const double scene =
            std::min(events.viewport, inSeconds(frame.walk + frame.layers + frame.renderer.gatherTime));
        const double own = between + scene + events.widgets;
        costs.own.add(own);
        costs.ticks.add(ticks);
        costs.uploads.add(uploads);
        costs.scene.add(scene);
        costs.panels.add(between - ticks - uploads + events.widgets);
        costs.driver.add(whole - own);
    });
    play();
    return costs;
}

void printFrameCosts(const Run& run, const std::string& work, const FrameCosts& costs) {
    run.table.print(work, costs.own, Unit::Seconds, Target{.limit = 2e-3, .percentile = 99});
    run.table.print("  ticks and events at the frame's start", costs.ticks, Unit::Seconds);
    run.table.print("  uploads, with the driver's copying", costs.uploads, Unit::Seconds);
    run.table.print("  portal walk, layers and culling", costs.scene, Unit::Seconds);
    run.table.print("  panels, bars and events between frames", costs.panels, Unit::Seconds);
    run.table.print("  not counted: OpenGL calls, and Qt composing the window", costs.driver, Unit::Seconds);
}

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

/// The share of one core that the whole process takes, once it has settled.
double shareOfCore() {
    passTime(0.7);
    const double before = processClock();
    const double elapsed = timeOnce([] { passTime(1.5); });
    return (processClock() - before) / elapsed;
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
    const SharedAssets assets = openAssets(run.folder);
    const Position start = spotOutdoors(*assets, mainTown(*assets), 4, 7);
    const std::vector<Position> tour = grandTour(*assets, 6);
    LiveWindow live(run.folder, Location{Location::Kind::Exact, start});
    const int panels = live.openEveryPanel();
    live.drawUntil([&] { return live.session().present().playing(); });
    passTime(1);

    int borders = 0;
    const FrameCosts running = costOfFrames(live, [&] { borders = runAcrossLandblocks(live); });
    printFrameCosts(run, fmt::format("GUI thread a frame, {} panels, over {}", panels, counted(borders, "border")),
                    running);
    const auto travel = [&] {
        for (const Position& stop : tour) {
            live.teleport(stop);
        }
    };
    printFrameCosts(run, fmt::format("GUI thread a frame, {} panels, teleporting", panels), costOfFrames(live, travel));
    live.closeEveryPanel();
    passTime(0.3);
    run.table.print("GUI thread a frame, panels closed, teleporting", costOfFrames(live, travel).own, Unit::Seconds,
                    Target{.limit = 2e-3, .percentile = 99});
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
    passTime(0.5); // for the last, sharp picture
    run.table.print("  paused, every panel open", shareOfCore(), Unit::Percent, idle);
    live.session().resume();
    live.window().showMinimized();
    run.table.print("  running and minimised, so every panel hidden", shareOfCore(), Unit::Percent, idle);
}

} // namespace ps::bench
