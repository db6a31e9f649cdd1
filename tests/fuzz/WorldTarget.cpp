#include "core/animation/Animator.h"
#include "core/animation/MotionLibrary.h"
#include "core/audit/reports/Reports.h"
#include "core/base/Error.h"
#include "core/base/QtText.h"
#include "core/dat/GameData.h"
#include "core/dat/records/Region.h"
#include "core/demo/figures/EachFigure.h"
#include "core/demo/kit/Land.h"
#include "core/effects/SeekableEffect.h"
#include "core/physics/Camera.h"
#include "core/physics/Placement.h"
#include "core/physics/Tick.h"
#include "core/visibility/Explanation.h"
#include "core/visibility/FloorPlan.h"
#include "core/visibility/PortalWalker.h"
#include "core/world/LandblockBuilder.h"
#include "core/world/Picking.h"
#include "core/world/Places.h"
#include "tests/fuzz/Target.h"
#include "tests/support/TestWorld.h"

#include <QFileInfo>

#include <random>

// Records are not checked against each other when they are read, so this target keeps their layout and spoils their
// values. An input is a list of edits to a small sound world.

namespace ps::fuzz {
namespace {

constexpr LandblockId hamlet(0x20, 0x20);
constexpr LandblockId crypt(0x01, 0x08);
constexpr DataId flameScript{0x3300F000};

struct Edit {
    std::uint8_t type;   ///< Chosen first, so that the types with many fields do not take all the edits.
    std::uint8_t recipe; ///< How `value` becomes the field's.
    std::uint16_t field;
    std::uint32_t value;
};

/// A number in a record.
struct Spot {
    dat::FileKind file = dat::FileKind::Portal;
    DataId record;
    std::size_t offset = 0;
    std::size_t size = 0;
    bool real = false;
};

void collectSpots(const dat::Entry& entry, const Field& field, std::vector<Spot>& spots) {
    if (field.children.empty() && field.size >= 1 && field.size <= 4) {
        spots.push_back({entry.file, entry.id, field.offset, field.size, std::holds_alternative<float>(field.value)});
    }
    for (const Field& child : field.children) {
        collectSpots(entry, child, spots);
    }
}

/// A script that makes sparks of `model`, fades, grows, spins, and calls itself.
void addFlame(demo::RecordFactory& factory, DataId model) {
    using dat::HookKind;
    const DataId sparks = factory.add(dat::ParticleEmitterInfo{.motion = dat::ParticleMotion::Swarm,
                                                               .hardwareModel = model,
                                                               .birthInterval = 0.1,
                                                               .maxParticles = 8,
                                                               .initialParticles = 2,
                                                               .totalSeconds = 2,
                                                               .lifespan = 1,
                                                               .a = {{0, 0, 1}, 1, 2}});
    factory.add(
        dat::PhysicsScript{flameScript,
                           {{0, {.kind = HookKind::CreateParticle, .detail = dat::CreateParticleHook{sparks}}},
                            {0.1, {.kind = HookKind::Transparent, .detail = dat::FadeHook{.end = 0.5F, .seconds = 1}}},
                            {0.2, {.kind = HookKind::Scale, .detail = dat::ScaleHook{2, 1}}},
                            {0.3, {.kind = HookKind::SetOmega, .detail = dat::SpinHook{{0, 0, 0.1F}}}},
                            {1, {.kind = HookKind::CallScript, .detail = dat::CallScriptHook{flameScript, 1}}}}});
}

void furnish(test::TestWorld& made) {
    demo::RecordFactory& factory = made.factory();
    demo::addDoorFigure(factory);
    const DataId crate = made.block({{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 0.4F}});
    addFlame(factory, crate);
    const demo::Mesh post = demo::Mesh().box({{-0.2F, -0.2F, 0}, {0.2F, 0.2F, 2}}, made.stone());
    const DataId lamp = factory.prop({.mesh = post,
                                      .cylinders = {{.radius = 0.3F, .height = 2}},
                                      .lights = {demo::pointLight({0, 0, 2}, {1, 1, 1}, 1, 8)},
                                      .distantMesh = post});
    const DataId scene = factory.add(dat::Scene{.objects = {{.model = lamp, .displacement = {9, 9}, .maxScale = 2}}});
    factory.add(demo::plainRegion(factory, {{scene}}));
    demo::addTerrain(factory, hamlet, [](int east, int north) {
        return demo::LandPoint{static_cast<std::uint8_t>(east < 4 ? 10 : 6 + east),
                               dat::TerrainPoint::of(north < 7 ? 1 : 16, east == 5 ? 1 : 0, north == 3 ? 1 : 0)};
    });

    demo::Site outdoors(hamlet);
    outdoors.place(made.addHouse(outdoors, {{36, 36, 20.02F}}), crate, {{36, 38, 20.02F}});
    outdoors.placeOutdoors(lamp, {{36.5F, 42, 20}});
    made.add(outdoors);

    demo::Site rooms = made.rooms(crypt, {"##", "##"});
    rooms.place(CellId(crypt, 0x100), crate, {{5, 0, 0}});
    rooms.place(CellId(crypt, 0x100), lamp, {{3.5F, 1.7F, 0}});
    rooms.place(CellId(crypt, 0x101), demo::figure::door, {{7, 0, 0}, facing(90)});
    made.add(rooms);
}

struct SoundWorld {
    dat::DataBuilder records;
    std::vector<std::vector<Spot>> spotsByType;
    std::vector<DataId> ids;

    SoundWorld() {
        test::TestWorld made;
        furnish(made);
        records = made.factory().data();
        std::map<dat::RecordType, std::vector<Spot>> spots;
        const dat::GameData& data = made.assets()->data();
        for (const dat::FileKind file : {dat::FileKind::Portal, dat::FileKind::Cell}) {
            for (const dat::Entry& entry : data.entries(file)) {
                if (entry.type() != dat::RecordType::Iteration) {
                    collectSpots(entry, data.describe(entry), spots[entry.type()]);
                    ids.push_back(entry.id);
                }
            }
        }
        for (auto& [type, ofType] : spots) {
            spotsByType.push_back(std::move(ofType));
        }
    }
};

const SoundWorld& soundWorld() {
    static const SoundWorld world;
    return world;
}

std::uint32_t spoiltReal(const Edit& edit, float sound) {
    using Limits = std::numeric_limits<float>;
    constexpr std::array extremes{Limits::quiet_NaN(),
                                  Limits::infinity(),
                                  Limits::max(),
                                  1e19F,
                                  3e9F,
                                  9e5F,
                                  900.0F,
                                  1e-20F,
                                  Limits::denorm_min(),
                                  0.0F};
    const float sign = (edit.value & 0x80U) != 0 ? -1 : 1;
    switch (edit.recipe % 4) {
    case 0: return edit.value;
    case 1: return std::bit_cast<std::uint32_t>(sound + sign * static_cast<float>(edit.value % 128) / 8);
    default: return std::bit_cast<std::uint32_t>(sign * extremes[edit.value % extremes.size()]);
    }
}

std::uint32_t spoiltWhole(const Edit& edit, std::uint32_t sound) {
    constexpr std::array<std::uint32_t, 6> extremes{0, 0x7FFF, 0xFFFF, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};
    switch (edit.recipe % 4) {
    case 0: return edit.value;
    case 1: return sound + edit.value % 9 - 4;
    case 2: return extremes[edit.value % extremes.size()];
    default: return soundWorld().ids[edit.value % soundWorld().ids.size()].value;
    }
}

/// Gives the folder.
QString writeSpoiltWorld(ByteView input) {
    const SoundWorld& sound = soundWorld();
    dat::DataBuilder records = sound.records;
    for (Edit edit{}; input.size() >= sizeof edit; input = input.subspan(sizeof edit)) {
        std::memcpy(&edit, input.data(), sizeof edit);
        const std::vector<Spot>& spots = sound.spotsByType[edit.type % sound.spotsByType.size()];
        const Spot& spot = spots[edit.field % spots.size()];
        Bytes bytes = records.records(spot.file).at(spot.record);
        std::uint32_t word = 0;
        std::memcpy(&word, &bytes[spot.offset], spot.size);
        word = spot.real ? spoiltReal(edit, std::bit_cast<float>(word)) : spoiltWhole(edit, word);
        std::memcpy(&bytes[spot.offset], &word, spot.size);
        records.addBytes(spot.file, spot.record, std::move(bytes));
    }
    QString path;
    for (const dat::FileKind file : {dat::FileKind::Portal, dat::FileKind::Cell}) {
        path = scratchFile(qstr(usualFileName(file)), dat::encodeDatFile(file, records.records(file)));
    }
    return QFileInfo(path).path();
}

void lookAndWalk(const world::World& world, const Position& start, const physics::BodyShape& shape) {
    physics::Body body = physics::place(start, shape, world).body;
    for (int tick = 0; tick < 16; ++tick) {
        const physics::Intent intent{.velocity = start.frame.forward() * 9.0F,
                                     .jump = tick == 10 ? std::optional(4.0F) : std::nullopt,
                                     .keepsMomentum = true};
        physics::tick(body, shape, intent, world);
        require(isFinite(body.position.frame) && isFinite(body.velocity), "a body stays finite");
    }
    const Position eye = physics::sweepCamera(physics::pointOnBody(body.position, shape, 1.6F, world),
                                              start.frame.forward() * -4.0F, world);
    require(isFinite(eye.frame), "the camera stays finite");
    visibility::PortalWalker walker;
    walker.walk(world, {eye});
    visibility::explain(walker.trace(world, {eye}), CellId(start.landblock(), 0x103));
    world::pick(world, eye.landblock(), {eye.frame.origin, eye.frame.forward()});
}

void openTheDoor(const std::shared_ptr<const world::Assets>& assets, const world::Model& door) {
    animation::Animator animator(std::make_shared<animation::MotionLibrary>(assets), demo::figure::doorMotions,
                                 door.defaultAnimation);
    std::vector<Frame> parts;
    animator.move({.forward = animation::MotionCommand::On});
    for (int i = 0; i < 6; ++i) {
        require(isFinite(animator.advance(0.3F).rootMotion), "root motion is finite");
        animation::Instant instant;
        animator.take(instant, 0.5F);
        instant.pose(door, parts);
    }
    animator.snapTo({.forward = animation::MotionCommand::Off});
}

void watchTheFlame(const std::shared_ptr<const world::Assets>& assets) {
    effects::EffectPlayer player(std::make_shared<effects::EffectLibrary>(assets), {}, 1);
    player.play(flameScript, 0);
    effects::SeekableEffect flame(std::move(player), {.position = {CellId(crypt, 0x100)}});
    for (const double seconds : {0.5, 2.5, 3600.0}) {
        effects::Particles particles;
        flame.skipTo(seconds);
        flame.show(particles);
        require(std::isfinite(flame.look().scale), "an effect leaves a finite scale");
        require(std::ranges::all_of(particles.looks, [](const auto& look) { return isFinite(look.frame); }),
                "a particle is at a finite place");
    }
}

bool runWorld(ByteView input) {
    const auto assets =
        std::make_shared<const world::Assets>(std::make_shared<const dat::GameData>(writeSpoiltWorld(input)));
    world::World world;
    bool whole = true;
    for (const LandblockId id : {hamlet, crypt}) {
        const world::SnapshotPtr block = world::LandblockBuilder(*assets, id).publish();
        world::preloadImages(*assets, *block);
        visibility::floorPlanOf(*block);
        whole = whole && block->problems.empty();
        world.commit(id, block);
    }
    const auto door = assets->model(demo::figure::door);
    openTheDoor(assets, *door);
    watchTheFlame(assets);
    lookAndWalk(world, {CellId(crypt, 0x100), {{2.5F, 1, 0}, facing(100)}}, physics::BodyShape::human());
    lookAndWalk(world, {CellId(crypt, 0x102), {{0, 7, 0}, facing(170)}}, physics::BodyShape::of(*door));
    lookAndWalk(world, {CellId::land(hamlet, 1, 1), {{36, 43, 20}, facing(180)}}, physics::BodyShape::human());
    for (const CellId cell : {CellId(crypt, 0x101), CellId(hamlet, 0x100), CellId::land(hamlet, 5, 3)}) {
        try {
            const Position spot = world::resolveLocation(world, {Location::Kind::InCell, {cell}});
            require(isFinite(spot.frame), "a spot to stand is finite");
        } catch (const Error&) {
            whole = false;
        }
    }
    const audit::AuditResult audited = audit::auditLandblocks(*assets, std::array{crypt, hamlet}, {.threads = 1});
    audit::htmlReport(*assets, audited);
    return whole;
}

std::vector<Bytes> worldSeeds() {
    std::mt19937 random(1);
    std::vector<Bytes> seeds;
    for (const std::size_t edits : {1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 8, 16, 32}) {
        std::ranges::generate(seeds.emplace_back(edits * sizeof(Edit)),
                              [&] { return static_cast<std::uint8_t>(random()); });
    }
    return seeds;
}

} // namespace

Target worldTarget() {
    return {"world", worldSeeds, runWorld};
}

} // namespace ps::fuzz
