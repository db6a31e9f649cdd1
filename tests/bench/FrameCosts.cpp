#include "tests/bench/FrameCosts.h"

#include "tests/bench/TimedApplication.h"

namespace ps::bench {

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

void printFrameCosts(const Run& run, const std::string& work, const FrameCosts& costs, const Target& target) {
    run.table.print(work, costs.own, Unit::Seconds, target);
    run.table.print("  ticks and events at the frame's start", costs.ticks, Unit::Seconds);
    run.table.print("  uploads, with the driver's copying", costs.uploads, Unit::Seconds);
    run.table.print("  portal walk, layers and culling", costs.scene, Unit::Seconds);
    run.table.print("  panels, bars and events between frames", costs.panels, Unit::Seconds);
    run.table.print("  not counted: OpenGL calls, and Qt composing the window", costs.driver, Unit::Seconds);
}

} // namespace ps::bench
