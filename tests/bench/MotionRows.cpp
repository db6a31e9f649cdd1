#include "core/audit/routes/Route.h"
#include "core/audit/routes/Signposts.h"
#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/visibility/PortalWalker.h"
#include "core/world/Places.h"
#include "tests/bench/Rows.h"
#include "tests/bench/Sites.h"
#include "tests/support/ConformanceKit.h"

#include <QJsonArray>

namespace ps::bench {
namespace {

struct Walk {
    Position start;
    std::vector<physics::Intent> ticks;

    void addLeg(float heading, float speed, int length, std::optional<float> jump) {
        physics::Intent intent{headingVector(heading) * speed, heading};
        for (int tick = 0; tick < length; ++tick) {
            intent.jump = tick == 0 ? jump : std::nullopt;
            ticks.push_back(intent);
        }
    }
};

float numberIn(const QJsonValue& row, const char* key) {
    return static_cast<float>(row[key].toDouble());
}

Position poseIn(const QJsonValue& row) {
    return {parseCellId(row["cell"].toString().toStdString()),
            {{numberIn(row, "x"), numberIn(row, "y"), numberIn(row, "z")},
             facing(numberIn(row, "heading"), numberIn(row, "pitch"))}};
}

/// The kit's walks and poses belong to its reference world, where peers were measured.
SharedAssets referenceWorld() {
    return openAssets(test::conformancePath("worlds/reference"));
}

std::vector<Position> dungeonSpots(const world::Assets& assets, std::size_t count) {
    const LandblockId dungeon = mainDungeon(assets);
    world::World world;
    world::loadAround(world, assets, dungeon);
    return spotsIn(*world.landblock(dungeon), count);
}

std::vector<Walk> kitWalks() {
    std::vector<Walk> walks;
    for (const QJsonObject& row : test::conformanceRows("expected/walks.jsonl")) {
        walks.push_back({poseIn(row["start"])});
        for (const auto& entry : row["legs"].toArray()) {
            const QJsonObject leg = entry.toObject();
            walks.back().addLeg(numberIn(leg, "heading"), numberIn(leg, "speed"), leg["ticks"].toInt(),
                                leg.contains("jump") ? std::optional(numberIn(leg, "jump")) : std::nullopt);
        }
    }
    return walks;
}

std::vector<Walk> generatedWalks(const world::Assets& assets) {
    std::vector<Walk> walks;
    for (const Position& start : dungeonSpots(assets, 53)) {
        walks.push_back({start});
        walks.back().addLeg(start.frame.heading(), 4, 60, std::nullopt);
        walks.back().addLeg(start.frame.heading() + 110, 4, 60, 4.0F);
    }
    return walks;
}

void printTicks(const Run& run, const world::Assets& assets, const std::vector<Walk>& walks, const char* origin,
                std::optional<Target> meanTarget) {
    constexpr physics::BodyShape shape = physics::BodyShape::human();
    world::World world;
    std::vector<physics::Body> starts;
    std::size_t ticks = 0;
    for (const Walk& walk : walks) {
        world::loadAround(world, assets, walk.start.landblock());
        starts.push_back(physics::place(walk.start, shape, world).body);
        ticks += walk.ticks.size();
    }
    const auto walkAll = [&](const auto& afterTick) {
        for (std::size_t i = 0; i < walks.size(); ++i) {
            physics::Body body = starts[i];
            for (const physics::Intent& intent : walks[i].ticks) {
                physics::tick(body, shape, intent, world);
                afterTick();
            }
        }
    };
    const double mean = timeRuns(50, [&] { walkAll([] {}); }).median() / static_cast<double>(ticks);
    Samples single;
    double last = wallClock();
    walkAll([&] {
        single.add(wallClock() - last);
        last = wallClock();
    });
    run.table.print(fmt::format("One physics tick, over {} {} walks", walks.size(), origin), single, Unit::Seconds);
    run.table.print("  their mean", mean, Unit::Seconds, meanTarget);
}

void printRoute(const Run& run, const world::Assets& assets, const char* origin) {
    const std::vector<Position> spots = dungeonSpots(assets, 53);
    world::World world;
    world::loadAround(world, assets, spots.front().landblock());
    const audit::routes::Signposts signs(world, spots.front().landblock(), spots.front());
    const Position farthest = std::ranges::max(spots, {}, [&signs](const Position& spot) {
        return signs.in(spot.cell) != nullptr ? signs.metresLeft(spot.cell, spot.frame.origin) : 0.0F;
    });

    audit::routes::Route route;
    const Samples times = timeRuns(
        5, [&] { route = audit::routes::findRoute(assets, {{.position = farthest}, {.position = spots.front()}}); });
    run.table.print(route.found ? fmt::format("A route of {:.0f} m across the {} dungeon", route.length, origin)
                                : fmt::format("A search of the {} dungeon that finds no route", origin),
                    times, Unit::Seconds, Target{1});
}

/// Each pose's median. They take turns, so that none is timed just after itself.
Samples timePoses(const std::vector<Position>& poses, const std::function<void(const visibility::Eye&)>& look) {
    std::vector<Samples> byPose(poses.size());
    for (int pass = 0; pass < 25; ++pass) {
        for (std::size_t i = 0; i < poses.size(); ++i) {
            byPose[i].add(timeOnce([&] { look({poses[i]}); }));
        }
    }
    Samples times;
    for (const Samples& pose : byPose) {
        times.add(pose.median());
    }
    return times;
}

void printPortalWalks(const Run& run, const world::Assets& assets, const std::vector<Position>& poses,
                      const char* origin) {
    world::World world;
    for (const Position& pose : poses) {
        world::loadAround(world, assets, pose.landblock());
    }
    visibility::PortalWalker walker;
    const Samples walks = timePoses(poses, [&](const visibility::Eye& eye) { walker.walk(world, eye); });
    run.table.print(fmt::format("Portal walk, over {} {} poses", poses.size(), origin), walks, Unit::Seconds,
                    Target{30e-6});
    run.table.print("  the worst pose", walks.worst(), Unit::Seconds, Target{120e-6});
    const Samples traces = timePoses(poses, [&](const visibility::Eye& eye) { walker.trace(world, eye); });
    run.table.print("  the worst with every route traced, for the Visibility panel", traces.worst(), Unit::Seconds);
}

} // namespace

void measureTicks(const Run& run) {
    const SharedAssets assets = openAssets(run.folder);
    printTicks(run, *assets, generatedWalks(*assets), "generated", std::nullopt);
    if (haveConformanceKit()) {
        printTicks(run, *referenceWorld(), kitWalks(), "reference", Target{3.1e-6 / 2});
    }
}

void measureRoute(const Run& run) {
    printRoute(run, *openAssets(run.folder), "main");
    if (haveConformanceKit()) {
        printRoute(run, *referenceWorld(), "reference");
    }
}

void measurePortalWalks(const Run& run) {
    const SharedAssets assets = openAssets(run.folder);
    std::vector<Position> poses = dungeonSpots(*assets, 303);
    std::ranges::transform(poses, poses.begin(), atEyeHeight);
    printPortalWalks(run, *assets, poses, "generated");
    if (haveConformanceKit()) {
        poses.clear();
        std::ranges::transform(test::conformanceRows("sight/sight.jsonl"), std::back_inserter(poses), poseIn);
        printPortalWalks(run, *referenceWorld(), poses, "reference");
    }
}

} // namespace ps::bench
