#include "core/session/Journal.h"
#include "core/world/LandblockBuilder.h"
#include "core/world/Places.h"
#include "tests/bench/LiveWindow.h"
#include "tests/bench/Rows.h"
#include "tests/bench/Traffic.h"
#include "tests/bench/world/BusyWorld.h"
#include "tests/support/TestWorld.h"
#include "views/render/Offscreen.h"

#include <QAction>
#include <QOpenGLContext>

#include <random>

namespace ps::bench {
namespace {

constexpr double mostHeap = 400e6;
constexpr QSize thumbnail(64, 48);

Samples drawCallsFrom(render::Offscreen& offscreen, const world::World& world, const std::vector<Position>& feet) {
    Samples calls;
    for (const Position& spot : feet) {
        offscreen.pictureThroughPortals(world, {.camera = {atEyeHeight(spot)}}, {1000, 650});
        calls.add(static_cast<double>(offscreen.renderer().statistics().drawCalls));
    }
    return calls;
}

/// As the High view distance loads it.
world::World landscapeAround(const world::Assets& assets, LandblockId centre) {
    world::World world;
    for (const LandblockId block : streaming::landblocksAround(centre, 12)) {
        const world::Detail detail = block.distanceTo(centre) <= 4 ? world::Detail::Full : world::Detail::Terrain;
        world.commit(block, world::LandblockBuilder(assets, block, detail).publish());
    }
    return world;
}

void teleportTo(session::Session& session, const Position& destination) {
    const client::ClientState& state = session.present();
    askForTeleport(session, destination);
    runSessionUntil(session,
                    [&, last = state.teleport->number] { return state.teleport->number > last && state.playing(); });
}

/// The most of each over some teleports.
struct Footprint {
    double heap = 0;
    double gpuBytes = 0;
    double gpuObjects = 0;

    void add(const render::FrameStatistics& renderer) {
        heap = std::max(heap, static_cast<double>(heapBytes()));
        gpuBytes = std::max(gpuBytes, static_cast<double>(renderer.gpuBytes));
        gpuObjects = std::max(gpuObjects, static_cast<double>(renderer.gpuObjects));
    }
};

/// Sealed rooms, each with an image and a finely cut mesh that no other shares.
void addGalleries(test::TestWorld& made, std::span<const LandblockId> blocks, int roomsInEach) {
    constexpr std::uint32_t side = 512;
    demo::RecordFactory& factory = made.factory();
    demo::Enclosure room = demo::boxRoom({{-5, -5, 0}, {5, 5, 4}}, made.stone(), made.stone(), made.stone());
    room.mesh = room.mesh.subdivided(0.3F);
    const demo::SharedStructure plain = demo::addStructure(factory, room);
    dat::RenderSurface image{.width = side, .height = side, .format = dat::PixelFormat::Dxt1};
    image.pixels.resize(side * side / 2);
    std::ranges::generate(image.pixels, [random = std::mt19937(1)]() mutable { return std::uint8_t(random()); });
    for (const LandblockId block : blocks) {
        demo::Site site(block);
        for (int i = 0; i < roomsInEach; ++i) {
            const DataId texture = factory.add(dat::SurfaceTexture{.images = {factory.add(image)}});
            auto painted = std::make_shared<demo::Structure>(*plain);
            std::ranges::fill(painted->surfaces,
                              factory.add(dat::Surface{.flags = dat::Surface::Textured, .texture = texture}));
            site.addCell(painted, {Vec3(12 * i, 0, 0)});
        }
        made.add(site);
    }
}

} // namespace

void measureDrawCalls(const Run& run) {
    const SharedAssets assets = openAssets(run.folder);
    render::Offscreen offscreen(assets);
    offscreen.renderer();
    const auto [major, minor] = QOpenGLContext::currentContext()->format().version();

    const LandblockId dungeon = mainDungeon(*assets);
    world::World indoors;
    world::loadAround(indoors, *assets, dungeon);
    run.table.print(fmt::format("Draw calls in the dungeon, OpenGL {}.{}", major, minor),
                    drawCallsFrom(offscreen, indoors, spotsIn(*indoors.landblock(dungeon), 40)), Unit::Count,
                    Target{.limit = 60, .percentile = 100});

    const LandblockId town = mainTown(*assets);
    std::vector<Position> spots(8, spotOutdoors(*assets, town, 4, 3));
    for (std::size_t i = 0; i < spots.size(); ++i) {
        spots[i].frame.orientation = facing(45 * static_cast<float>(i));
    }
    run.table.print(fmt::format("Draw calls in town at far radius 12, OpenGL {}.{}", major, minor),
                    drawCallsFrom(offscreen, landscapeAround(*assets, town), spots), Unit::Count,
                    Target{.limit = 300, .percentile = 100});
}

void measureTeleportMemory(const Run& run) {
    const SharedAssets assets = openAssets(run.folder);
    const std::vector<Position> tour = grandTour(*assets, 100);
    LiveWindow live(busyWorld(assets, tour), workbench::Clock::Simulated);
    live.bench().actions().find("window.viewport-only")->trigger();
    live.window().resize(thumbnail);
    session::Session& session = live.session();

    // The history grows by design until it reaches its bound, so get there first.
    runSessionUntil(session, [&] { return session.journal().earliest() > 0; });

    std::array<Footprint, 10> laps;
    for (Footprint& lap : laps) {
        for (const Position& stop : tour) {
            teleportTo(session, stop);
            runSessionFor(session, 12 * physics::ticksPerSecond); // objects are remembered for 25 s after they are left
            live.drawUntil([] { return true; });
            lap.add(live.view().lastFrame().renderer);
        }
    }
    const Footprint& early = laps[1];
    const Footprint& late = laps.back();
    const Target flat{1.05};
    run.table.print("Heap at most, over 1,000 teleports to 100 places",
                    std::ranges::max(laps, {}, &Footprint::heap).heap, Unit::Bytes, Target{mostHeap});
    const auto compare = [&](const char* what, double Footprint::* figure, Unit unit) {
        run.table.print(fmt::format("  {}, lap 10 to lap 2 ({}, {})", what, inUnit(late.*figure, unit),
                                    inUnit(early.*figure, unit)),
                        late.*figure / early.*figure, Unit::Times, flat);
    };
    compare("heap", &Footprint::heap, Unit::Bytes);
    compare("GPU memory", &Footprint::gpuBytes, Unit::Bytes);
    compare("GPU objects", &Footprint::gpuObjects, Unit::Count);
}

void measureTextureMemory(const Run& run) {
    constexpr int roomsInEach = 6;
    constexpr double bytesOnDisk = 512.0 * 512 / 2;
    const std::vector<LandblockId> blocks = streaming::landblocksAround({0x40, 0x40}, 2);
    test::TestWorld made;
    addGalleries(made, blocks, roomsInEach);
    render::Offscreen offscreen(made.assets());
    for (const LandblockId block : blocks) {
        offscreen.pictureThroughPortals(made.load(block), {.camera = {{{block, CellId::firstIndoor}, {{0, 0, 2}}}}},
                                        thumbnail);
    }
    const render::FrameStatistics& drawn = offscreen.renderer().statistics();
    run.table.print(fmt::format("GPU memory of {} DXT images to their size on disk", drawn.textures),
                    static_cast<double>(drawn.textureBytes) / (static_cast<double>(drawn.textures) * bytesOnDisk),
                    Unit::Times, Target{1.5});
}

void measureArtMemory(const Run& run) {
    constexpr int roomsInEach = 6;
    const std::vector<LandblockId> blocks = streaming::landblocksAround({0x40, 0x40}, 5);
    const QTemporaryDir folder;
    {
        test::TestWorld made;
        addGalleries(made, blocks, roomsInEach);
        made.factory().data().write(folder.path());
    }
    const SharedAssets assets = openAssets(folder.path());
    render::Offscreen offscreen(assets);
    Footprint most;
    for (const LandblockId block : blocks) {
        world::World world;
        world::loadAround(world, *assets, block);
        offscreen.pictureThroughPortals(world, {.camera = {{{block, CellId::firstIndoor}, {{0, 0, 2}}}}}, thumbnail);
        most.add(offscreen.renderer().statistics());
    }
    run.table.print(fmt::format("Heap at most, among {} unlike rooms and images", blocks.size() * roomsInEach),
                    most.heap, Unit::Bytes, Target{mostHeap});
    for (const world::CacheStatistics& cache : assets->statistics()) {
        run.table.print(fmt::format("  {} cache, keeping {} of {}", cache.name, cache.entries, cache.misses),
                        static_cast<double>(cache.bytes), Unit::Bytes, Target{static_cast<double>(cache.limit)});
    }
    run.table.print("  GPU memory at most", most.gpuBytes, Unit::Bytes);
}

} // namespace ps::bench
