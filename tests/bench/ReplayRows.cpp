#include "core/client/motion/MotionCommands.h"
#include "core/demo/DemoWorld.h"
#include "core/presentation/objects/ObjectEffectsHistory.h"
#include "core/session/Journal.h"
#include "core/session/Replay.h"
#include "tests/bench/LiveWindow.h"
#include "tests/bench/Rows.h"
#include "tests/bench/Traffic.h"
#include "tests/bench/world/BusyWorld.h"
#include "tests/support/DemoData.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <random>

namespace ps::bench {
namespace {

/// Running about, with a teleport every minute.
void recordAnHour(const SharedAssets& assets, const QString& path) {
    constexpr int ticksInLeg = 2 * physics::ticksPerSecond;
    const std::vector<Position> tour = grandTour(*assets, 60);
    const auto session = enterWorld(busyWorld(assets, tour));
    session->post(client::command::Steer{{.forward = 1}});
    for (const Position& stop : tour) {
        askForTeleport(*session, stop);
        for (int leg = 0; leg < 30; ++leg) {
            session->post(client::command::Face{static_cast<float>(leg * 137 % 360)});
            runSessionFor(*session, ticksInLeg);
        }
    }
    session::saveRecording(path, session->journal(), assets->data().identity());
}

Samples timeSeeks(session::Session& session, presentation::ObjectEffectsHistory& effects) {
    std::mt19937 random(1);
    const client::Time length = session.present().time;
    return timeRuns(100, [&] {
        session.seek(session.journal().numberAt(length * static_cast<int>(random() % 10'000) / 10'000));
        effects.shown();
    });
}

} // namespace

void measureCapture(const Run& run) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("crowd.pcap");
    writeCrowdedCapture(path, 100'000'000);
    Samples times;
    for (int i = 0; i < 3; ++i) {
        session::Replay replay;
        times.add(timeOnce([&] { replay = session::openReplay(path, *test::demoData()); }));
    }
    run.table.print("Open a capture of " + inUnit(static_cast<double>(QFileInfo(path).size()), Unit::Bytes), times,
                    Unit::Seconds, Target{2});
}

void measureReplaying(const Run& run) {
    const Target quick{40e6};
    const QTemporaryDir folder;
    const QString path = folder.filePath("crowd.pcap");
    writeCrowdedCapture(path, 20'000'000);
    const auto bytes = static_cast<double>(QFileInfo(path).size());
    const SharedAssets assets = openAssets(demo::demoWorldFolder());
    run.table.print("Replay a capture of 50 runners to its end",
                    bytes / timeRuns(3, [&] { readReplay(assets, path); }).median(), Unit::BytesPerSecond, quick);

    LiveWindow live(demo::demoWorldFolder(), std::nullopt);
    const double inWindow = timeOnce([&] {
        live.bench().openReplay(path);
        live.drawUntil([&] { return live.session().fullyRead(); });
    });
    run.table.print("  in the window, while it plays", bytes / inWindow, Unit::BytesPerSecond, quick);
}

void measureSeeking(const Run& run) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("hour.psrec");
    recordAnHour(openAssets(run.folder), path);
    const SharedAssets assets = openAssets(run.folder);
    session::Session session(assets, session::openReplay(path, assets->data()).source);
    presentation::ObjectEffectsHistory effects(session);
    session.pause();
    const double reading = timeOnce([&] { runSessionUntil(session, [&] { return session.fullyRead(); }); });
    const client::ClientState& end = session.present();
    run.table.print(fmt::format("Seek in a recording of {} minutes and {} teleports",
                                end.ticks / (60 * std::int64_t{physics::ticksPerSecond}), end.teleport->number - 1),
                    timeSeeks(session, effects), Unit::Seconds, Target{.limit = 30e-3, .percentile = 100});
    run.table.print("  reading its " + counted(end.event, "event") + " first", reading, Unit::Seconds);
    run.table.print("  the heap then", static_cast<double>(heapBytes()), Unit::Bytes);
}

} // namespace ps::bench
