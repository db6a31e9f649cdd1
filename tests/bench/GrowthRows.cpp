#include "core/audit/Audit.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/client/Client.h"
#include "core/client/objects/Posing.h"
#include "core/content/ContentLoader.h"
#include "core/visibility/PortalWalker.h"
#include "core/world/LandblockBuilder.h"
#include "tests/bench/Rows.h"
#include "tests/bench/Traffic.h"
#include "tests/support/DemoData.h"
#include "tests/support/TestWorld.h"

#include <QFile>

namespace ps::bench {
namespace {

/// "About ten times" is taken to allow this, since the larger case also outgrows the processor's caches.
constexpr double mostGrowth = 13;

void printGrowth(const Run& run, const std::string& work, double small, double large) {
    run.table.print(fmt::format("{} ({}, {})", work, inUnit(small, Unit::Seconds), inUnit(large, Unit::Seconds)),
                    large / small, Unit::Times, Target{mostGrowth});
}

struct MazeCosts {
    double build = 0;
    double walk = 0;
    double audit = 0;
};

MazeCosts costsOfMaze(std::size_t side) {
    constexpr std::array blocks{LandblockId(0x40, 0x40)};
    test::TestWorld made;
    made.add(made.rooms(blocks[0], test::mazePlan(side)));
    const world::Assets& assets = *made.assets();
    const world::World world = made.load(blocks[0]);
    visibility::PortalWalker walker;
    Samples walks;
    for (const Position& spot : spotsIn(*world.landblock(blocks[0]), 1000)) {
        walks.add(timeOnce([&] { walker.walk(world, {atEyeHeight(spot)}); }));
    }
    return {timeRuns(9, [&] { world::LandblockBuilder(assets, blocks[0]).publish(); }).median(), walks.median(),
            timeRuns(3, [&] { audit::auditLandblocks(assets, blocks, {.threads = 1}); }).median()};
}

double costOfCapture(const SharedAssets& assets, std::size_t bytes) {
    const QTemporaryDir folder;
    writeCrowdedCapture(folder.filePath("crowd.pcap"), bytes);
    return timeRuns(3, [&] { readReplay(assets, folder.filePath("crowd.pcap")); }).median();
}

double costOfCrowd(const SharedAssets& assets, int count) {
    client::ClientState state = enterWorld(assets, test::demoPlace("Town green"))->state();
    const client::Client rules(assets);
    for (const net::CreateObject& other : crowdAround(state, count)) {
        rules.apply(state, {client::event::Message{net::Message::from(other)}, state.time, state.time});
    }
    std::vector<client::PosedObject> posed;
    const auto tickAndPose = [&] {
        rules.apply(state, {client::event::Tick{}, state.time, state.time + client::tickLength});
        client::poseObjects(state, 0.5F, posed);
    };
    const double cost = timeRuns(100, tickAndPose).median();
    const auto hasMoved = [&](const client::PosedObject& one) {
        return one.object->previous != one.object->position();
    };
    if (std::ranges::count_if(posed, hasMoved) < count / 2) {
        throw Error("the crowd is not running");
    }
    return cost;
}

/// Each file has a weenie, and a landblock with ten instances of it.
double costOfContent(int files) {
    const QTemporaryDir folder;
    for (int id = 1; id <= files; ++id) {
        std::string text = fmt::format("DELETE FROM weenie WHERE class_Id = {0};\n"
                                       "INSERT INTO weenie VALUES ({0}, 'thing{0}', 1);\n"
                                       "DELETE FROM landblock_instance WHERE landblock = {0};\n",
                                       id);
        for (int row = 0; row < 10; ++row) {
            text +=
                fmt::format("INSERT INTO weenie_properties_int VALUES ({0}, {1}, 5);\n"
                            "INSERT INTO landblock_instance VALUES ({2}, {0}, {3}, 1.5, 2, 3, 1, 0, 0, 0, False);\n",
                            id, row, 0x70000000 | id << 12 | row, id << 16 | 0x100);
        }
        QFile file(folder.filePath(qformat("{}.sql", id)));
        if (!file.open(QIODevice::WriteOnly) || file.write(text.data(), std::ssize(text)) < 0) {
            throw Error("cannot write {}", file.fileName());
        }
    }
    return timeRuns(3, [&] { content::loadContent({folder.path()}); }).median();
}

} // namespace

void measureGrowth(const Run& run) {
    const MazeCosts small = costsOfMaze(24);
    const MazeCosts large = costsOfMaze(76);
    Table::printNote("Ten times the dungeon, from 1,151 cells to 11,551:");
    printGrowth(run, "Build", small.build, large.build);
    printGrowth(run, "Portal walk", small.walk, large.walk);
    printGrowth(run, "Audit", small.audit, large.audit);

    const auto assets = std::make_shared<const world::Assets>(test::demoData());
    printGrowth(run, "Read a capture of 2 MB, then 20", costOfCapture(assets, 2'000'000),
                costOfCapture(assets, 20'000'000));
    printGrowth(run, "Load 3,000 files of content, then 30,000", costOfContent(3000), costOfContent(30'000));
    printGrowth(run, "Tick and pose 100 runners, then 1,000", costOfCrowd(assets, 100), costOfCrowd(assets, 1000));
}

} // namespace ps::bench
