#include "core/client/motion/MotionCommands.h"
#include "core/session/Journal.h"
#include "core/session/Replay.h"
#include "tests/bench/Rows.h"
#include "tests/bench/Traffic.h"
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
    const auto session = enterWorld(assets, tour.back());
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

Samples timeSeeks(session::Session& session) {
    std::mt19937 random(1);
    const client::Time length = session.present().time;
    return timeRuns(
        100, [&] { session.seek(session.journal().numberAt(length * static_cast<int>(random() % 10'000) / 10'000)); });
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

void measureSeeking(const Run& run) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("hour.psrec");
    recordAnHour(openAssets(run.folder), path);
    std::unique_ptr<session::Session> session;
    const double reading = timeOnce([&] { session = readReplay(openAssets(run.folder), path); });
    const client::ClientState& end = session->present();
    run.table.print(fmt::format("Seek in a recording of {} minutes and {} teleports",
                                end.ticks / (60 * std::int64_t{physics::ticksPerSecond}), end.teleport->number - 1),
                    timeSeeks(*session), Unit::Seconds, Target{.limit = 0.2, .percentile = 100});
    run.table.print("  reading its " + counted(end.event, "event") + " first", reading, Unit::Seconds);
}

} // namespace ps::bench
