#include "core/demo/art/Props.h"
#include "core/demo/effects/EachEffect.h"
#include "core/demo/figures/Figures.h"

namespace ps::demo {
namespace {

/// Tongues that rise from a bed of that radius. `size` 1 suits a torch.
Spray tongues(DataId sprite, float size, float radius, float perSecond) {
    return {.sprite = sprite,
            .births = {.perSecond = perSecond, .atOnce = 2},
            .life = 0.4F + 0.12F * size,
            .motion = dat::ParticleMotion::LocalVelocityGlobalAcceleration,
            .offset = inRing(0, radius),
            .a = upward(0.15F * size, 0.35F * size),
            .b = upward(0.6F, 1.8F),
            .scale = {size, 0.45F * size},
            .opacity = {0.8F, 0}};
}

/// They wander as they rise.
Spray flyingEmbers(const Sprites& sprites, float perSecond, float radius, float speed) {
    return {.sprite = sprites.ember,
            .births = {.perSecond = perSecond},
            .life = 1.8F,
            .motion = dat::ParticleMotion::Swarm,
            .offset = inRing(0, radius),
            .a = upward(0.6F * speed, speed),
            .b = {{3, 4, 0}, -1, 1},
            .c = {{0.09F, 0.09F, 0}, -1, 1},
            .scale = {1, 0.5F},
            .opacity = {1, 0.3F}};
}

/// The wind blows east by north.
Spray driftingSmoke(const Sprites& sprites) {
    return {.sprite = sprites.smoke,
            .births = {.perSecond = 2.5F},
            .life = 6,
            .motion = dat::ParticleMotion::GlobalVelocityGlobalAccelerationSpin,
            .offset = inRing(0, 0.08F),
            .a = upward(0.7F, 0.9F),
            .b = {{0.2F, 0.06F, -0.06F}, 0.7F, 1.2F},
            .scale = {0.55F, 2.8F},
            .opacity = {0.55F, 0}};
}

void addChimneySmoke(RecordFactory& factory, const Materials& with, const Sprites& sprites) {
    factory.prop({Mesh().lathe({{0.14F, 0}, {0, 0}}, 6, with.iron).as(Role::Drawn)}, lively::chimneySmoke);
    giveScript(factory, lively::chimneySmoke, {emitting(addEmitter(factory, driftingSmoke(sprites)), {0, 0, 0.1F})});
}

/// It burns only while it is On, so each round of that animation starts emitters that last one round.
void addBeaconFire(RecordFactory& factory, const Sprites& sprites) {
    using enum animation::MotionCommand;
    constexpr std::int32_t firePart = 1;
    const auto table = recordMade<dat::MotionTable>(factory, figure::motionsOf(figure::beacon));
    const DataId burning = dat::findById(table.cycles, dat::MotionTable::key(static_cast<std::uint32_t>(NonCombat),
                                                                             static_cast<std::uint32_t>(On)))
                               ->clips.front()
                               .animation;
    const float seconds = static_cast<float>(recordMade<dat::Animation>(factory, burning).frames.size()) / 30;
    Spray flames = tongues(sprites.blaze, 3, 0.5F, 10);
    flames.life = 1.2F;
    flames.births.atOnce = 0;
    Spray sparks = flyingEmbers(sprites, 10, 0.8F, 2.6F);
    sparks.scale = {2.4F, 1.2F};
    Spray smoke = driftingSmoke(sprites);
    smoke.scale = {1.4F, 4};
    smoke.opacity = {0.3F, 0};
    for (auto [spray, height] : {std::pair(flames, 1.1F), {sparks, 1.6F}, {smoke, 2.8F}}) {
        spray.births.seconds = seconds;
        giveHooks(factory, burning, 0, {emitting(addEmitter(factory, spray), {0, 0, height}, firePart)});
    }
    giveHooks(factory, burning, 0, {sounding(sounds::fire.wave)});
}

} // namespace

void addFires(RecordFactory& factory, const Art& art, const Sprites& sprites) {
    const auto emitter = [&](const Spray& spray) { return addEmitter(factory, spray); };
    const Lamps& lamps = art.lamps;

    // A dungeon has hundreds of torches within earshot, so they are silent.
    const Vec3 wick(0, -0.38F, 2.72F);
    giveScript(factory, lamps.torch,
               {emitting(emitter(tongues(sprites.flame, 1, 0.05F, 15)), wick),
                emitting(emitter(flyingEmbers(sprites, 1, 0.08F, 0.7F)), wick)});
    giveScript(factory, lamps.coldTorch, {emitting(emitter(tongues(sprites.coldFlame, 1, 0.05F, 15)), wick)});

    const DataId blazing = emitter(tongues(sprites.flame, 1.9F, 0.26F, 15));
    const DataId sparks = emitter(flyingEmbers(sprites, 5, 0.35F, 1.3F));
    const dat::Hook roar = keepPlaying(factory, sounds::fire, 0.7F);
    giveScript(factory, lamps.brazier, {emitting(blazing, {0, 0, 1.48F}), emitting(sparks, {0, 0, 1.4F}), roar});
    giveScript(factory, lamps.furnace,
               {emitting(blazing, {-0.7F, -0.55F, 1.16F}), emitting(blazing, {0, -0.55F, 1.2F}),
                emitting(blazing, {0.7F, -0.55F, 1.16F}), emitting(sparks, {-0.5F, -0.7F, 1}),
                emitting(sparks, {0.5F, -0.7F, 1}), roar});
    giveScript(factory, lamps.hearth,
               {emitting(emitter(tongues(sprites.flame, 1.3F, 0.17F, 15)), {0, -0.33F, 0.33F}),
                emitting(emitter(flyingEmbers(sprites, 2, 0.15F, 0.55F)), {0, -0.3F, 0.3F}),
                keepPlaying(factory, sounds::fire, 0.3F)});

    addChimneySmoke(factory, art.materials, sprites);
    addBeaconFire(factory, sprites);
}

} // namespace ps::demo
