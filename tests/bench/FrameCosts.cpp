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
        const double gathering = std::min(between - ticks - uploads, inSeconds(frame.walk + frame.layers));
        // Waiting for the planner takes no processor time, but holds the thread up all the same.
        const double painting = std::min(events.viewport, inSeconds(frame.painting)) + inSeconds(frame.heldUp);
        const double sending = std::min(events.viewport, inSeconds(frame.renderer.sendTime));
        const double own = between + painting + sending + events.widgets;
        const double scene = gathering + painting;
        costs.own.add(own);
        costs.ticks.add(ticks);
        costs.uploads.add(uploads + sending);
        costs.scene.add(scene);
        costs.panels.add(between - ticks - uploads - gathering + events.widgets);
        costs.planning.add(inSeconds(frame.planning));
        costs.driver.add(whole - own);
    });
    play();
    return costs;
}

void printFrameCosts(const Run& run, const std::string& work, const FrameCosts& costs, const Target& target) {
    run.table.print(work, costs.own, Unit::Seconds, target);
    run.table.print("  ticks and events at the frame's start", costs.ticks, Unit::Seconds);
    run.table.print("  uploads, with the driver's copying", costs.uploads, Unit::Seconds);
    run.table.print("  portal walk, gathering the scene, and painting over it", costs.scene, Unit::Seconds);
    run.table.print("  panels, bars and events between frames", costs.panels, Unit::Seconds);
    run.table.print("  not counted: OpenGL calls, and Qt composing the window", costs.driver, Unit::Seconds);
    run.table.print("  on the planner's thread: poses, particles and culling", costs.planning, Unit::Seconds);
}

} // namespace ps::bench
