// Portals, lifestones and crystals; casting, bolts, and what spells do to a body.

#include "core/demo/art/Props.h"
#include "core/demo/effects/EachEffect.h"
#include "core/demo/figures/Biped.h"
#include "core/demo/figures/Figures.h"
#include "core/demo/figures/Motions.h"
#include "core/server/EffectCues.h"

#include <numbers>

namespace ps::demo {
namespace {

/// Drawn in from twice `offset`. The game scales a hook's offset too, so it must be emitted at a part's origin.
Spray drawnIn(DataId sprite, Births births, float life, const dat::RandomVector& offset) {
    return {.sprite = sprite,
            .births = births,
            .life = life,
            .motion = dat::ParticleMotion::Implode,
            .offset = offset,
            .a = exactly({0.85F * std::numbers::pi_v<float> / life, 0, 0}),
            .c = exactly(Vec3(1)),
            .scale = {0.4F, 0.9F},
            .opacity = {0.2F, 1},
            .follows = true};
}

/// Winds about the upright, starting on the side that the sign of `radius` gives.
Spray helix(DataId sprite, Births births, float life, float radius, float climb, float turnsASecond) {
    const float omega = 2 * std::numbers::pi_v<float> * turnsASecond;
    return {.sprite = sprite,
            .births = births,
            .life = life,
            .motion = dat::ParticleMotion::Swarm,
            .a = upward(0.9F * climb / life, 1.1F * climb / life),
            .b = {{omega, omega, 0}, 0.85F, 1.15F},
            .c = {{radius, radius, 0}, 0.9F, 1.1F},
            .scale = {1, 0.6F},
            .opacity = {1, 0.15F},
            .follows = true};
}

/// Stars that flash here and there, and drift up.
Spray sparkle(DataId sprite, Births births, const dat::RandomVector& offset, float rise) {
    return {.sprite = sprite,
            .births = births,
            .life = 1.2F,
            .offset = offset,
            .a = upward(0.4F * rise, rise),
            .scale = {1, 0.25F},
            .opacity = {1, 0.3F}};
}

Spray flash(DataId sprite, float life, const Vec2& scale, float opacity = 1) {
    return {.sprite = sprite,
            .births = {.atOnce = 1},
            .life = life,
            .motion = dat::ParticleMotion::Still,
            .scale = scale,
            .opacity = {opacity, 0},
            .follows = true};
}

/// Left behind by what moves.
Spray wake(DataId sprite, float seconds, float life, float spread, const Vec2& scale) {
    return {.sprite = sprite,
            .births = {.perSecond = 30, .seconds = seconds},
            .life = life,
            .offset = inBall(0, spread),
            .a = upward(-0.2F, 0.4F),
            .scale = scale};
}

struct BoltDesign {
    DataId cloud;
    Vec2 cloudScale;
    DataId spark;
    Glitter glitter;
    DataId impact;
};

std::vector<dat::ScriptCue> boltCues(RecordFactory& factory, const BoltDesign& bolt) {
    constexpr std::uint32_t trailEmitters = 4;
    const auto emitter = [&](const Spray& spray) { return addEmitter(factory, spray); };
    const DataId cloud = emitter(wake(bolt.cloud, 0, 0.3F, 0.04F, bolt.cloudScale));
    const DataId sparks = emitter(wake(bolt.spark, 0, 0.6F, 0.2F, {1.1F, 0.4F}));

    // It flies half a metre between births, so emitters one behind another fill the gaps.
    std::vector<dat::Hook> launch{emitting(cloud, Vec3(0)), emitting(cloud, {0, -0.17F, 0}),
                                  emitting(cloud, {0, -0.34F, 0}), emitting(sparks, Vec3(0))};
    std::vector<dat::Hook> explode;
    for (std::uint32_t name = 1; name <= trailEmitters; ++name) {
        std::get<dat::CreateParticleHook>(launch.at(name - 1).detail).emitter = name;
        explode.push_back({.kind = dat::HookKind::StopParticle, .detail = dat::EmitterHook{name}});
    }
    launch.push_back(sounding(sounds::spellLaunch));
    Spray billows = burstOf(bolt.cloud, {.atOnce = 9}, 0.5F, 1.8F, -0.8F);
    billows.scale = Vec2(1, 1.8F) * bolt.cloudScale.x;
    billows.opacity = {0.9F, 0};
    explode.insert(explode.end(),
                   {emitting(emitter(billows), Vec3(0)),
                    emitting(emitter(flash(bolt.glitter.glow, 0.3F, {2, 3.6F})), Vec3(0)),
                    emitting(emitter(burstOf(bolt.glitter.star, {.atOnce = 26}, 0.7F, 3.4F, 2.5F)), Vec3(0)),
                    sounding(bolt.impact)});
    return {cueOf(factory, server::effect_cue::launch, launch), cueOf(factory, server::effect_cue::explode, explode)};
}

/// Writes the scripts for a body of one height. They all end by themselves.
class BodyMagic {
public:
    BodyMagic(RecordFactory& factory, float height) : m_factory(factory), m_height(height) {}

    /// Two strands that wind up the body.
    std::vector<dat::Hook> raise(const Glitter& colour) { return strands(colour, 0.05F, 1, sounds::enchant); }
    std::vector<dat::Hook> lower(const Glitter& colour) { return strands(colour, 1.05F, -1, sounds::enchant); }

    std::vector<dat::Hook> heal(const Glitter& colour, const Glitter& second) {
        const Births births{.perSecond = 30, .seconds = 0.8F, .atOnce = 5};
        return {from(0.15F, sparkle(colour.star, births, inRing(0.3F, 0.6F), 0.8F * m_height)),
                from(0.45F, sparkle(second.star, {10, 0.8F}, inRing(0.3F, 0.5F), 0.5F * m_height)), halo(colour),
                sounding(sounds::heal)};
    }

    /// Rings that close on the body.
    std::vector<dat::Hook> shield(const Glitter& colour) {
        std::vector<dat::Hook> hooks{halo(colour), sounding(sounds::enchant)};
        Spray ring = drawnIn(colour.star, {.atOnce = 22}, 1.2F, inRing(0.5F, 0.52F));
        ring.a.direction.x /= 1.7F;
        ring.scale = {1, 0.6F};
        ring.opacity = {1, 0.2F};
        for (const float share : {0.3F, 0.6F, 0.9F}) {
            ring.b = exactly({0, 0, share * m_height / (ring.life * ring.life)});
            hooks.push_back(from(0, ring));
        }
        return hooks;
    }

    std::vector<dat::Hook> dispel(const Glitter& colour) {
        return {from(0.6F, burstOf(colour.star, {.atOnce = 36}, 0.9F, 2, 0)), halo(colour), sounding(sounds::enchant)};
    }

    std::vector<dat::Hook> fizzle(const Sprites& sprites) {
        Spray smoke = burstOf(sprites.smoke, {.atOnce = 6}, 1.3F, 0.45F, -0.3F);
        smoke.scale = {0.35F, 0.9F};
        smoke.opacity = {0.8F, 0};
        const Vec3 hands(0.15F, 0.5F, 0.8F * m_height);
        return {emitting(addEmitter(m_factory, smoke), hands),
                emitting(addEmitter(m_factory, burstOf(sprites.ember, {.atOnce = 14}, 0.7F, 1.4F, 2.4F)), hands),
                sounding(sounds::fizzle)};
    }

    std::vector<dat::Hook> levelUp(const Sprites& sprites) {
        std::vector<dat::Hook> hooks = strands(sprites.gold, 0, 1.3F, sounds::levelUp);
        Spray ring = burstOf(sprites.gold.star, {.atOnce = 40}, 1, 2, 0);
        ring.a.least = 0.95F;
        ring.c = exactly({1, 1, 0});
        hooks.push_back(from(0.08F, ring));
        for (const Glitter& colour : {sprites.gold, sprites.white}) {
            Spray shower = burstOf(colour.star, {.perSecond = 30, .seconds = 1.3F}, 1.4F, 1.1F, 2.2F);
            shower.a = {{1.1F, 0, 2.6F}, 0.6F, 1};
            hooks.push_back(from(1.05F, shower));
        }
        return hooks;
    }

    /// What clings to someone fresh from portal space.
    std::vector<dat::Hook> arrive(const Glitter& colour) {
        return {from(0.7F, sparkle(colour.star, {20, 0.5F, 14}, inBall(0.35F, 0.65F), -0.9F))};
    }

private:
    dat::Hook from(float shareOfHeight, const Spray& spray) {
        return emitting(addEmitter(m_factory, spray), {0, 0, shareOfHeight * m_height});
    }

    dat::Hook halo(const Glitter& colour) { return from(0.6F, flash(colour.glow, 1, Vec2(1.3F, 2) * m_height, 0.8F)); }

    std::vector<dat::Hook> strands(const Glitter& colour, float start, float climb, DataId wave) {
        std::vector<dat::Hook> hooks{halo(colour), sounding(wave)};
        for (const float radius : {-0.55F, 0.55F}) {
            hooks.push_back(from(start, helix(colour.star, {30, 0.7F}, 1.3F, radius, climb * m_height, 1.3F)));
        }
        return hooks;
    }

    RecordFactory& m_factory;
    float m_height;
};

} // namespace

void addMagicFixtures(RecordFactory& factory, const Art& art, const Sprites& sprites) {
    const auto emitter = [&](const Spray& spray) { return addEmitter(factory, spray); };
    constexpr std::int32_t portalDisc = 0;
    const Births steady{.perSecond = 6};
    giveScript(
        factory, figure::portal,
        {emitting(emitter(drawnIn(sprites.violet.star, {15}, 1.8F, {{0, 1, 0}, 0.6F, 0.85F})), Vec3(0), portalDisc),
         emitting(emitter(helix(sprites.violet.star, steady, 3, 0.95F, 2.6F, 0.45F)), {0, 0, 0.05F}),
         emitting(emitter(helix(sprites.white.star, steady, 3, -0.95F, 2.6F, 0.45F)), {0, 0, 0.05F}),
         keepPlaying(factory, sounds::portalHum)});

    constexpr std::int32_t lifestoneCrystal = 1;
    Spray pulse = flash(sprites.blue.glow, 2.4F, {1.4F, 3.2F}, 0.6F);
    pulse.births = {.perSecond = 0.8F};
    giveScript(
        factory, figure::lifestone,
        {emitting(emitter(sparkle(sprites.white.star, {5}, inBall(0.35F, 0.7F), 0.1F)), Vec3(0), lifestoneCrystal),
         emitting(emitter(sparkle(sprites.blue.star, steady, inRing(0.3F, 0.55F), 1.4F)), {0, 0, 0.8F}),
         emitting(emitter(pulse), Vec3(0), lifestoneCrystal), keepPlaying(factory, sounds::lifestoneHum)});

    for (const auto& [crystals, colour] :
         {std::pair(art.lamps.amethysts, sprites.violet), {art.lamps.aquamarines, sprites.blue}}) {
        giveScript(factory, crystals,
                   {emitting(emitter(sparkle(colour.star, {4}, inBall(0.5F, 1.2F), 0.2F)), {0, 0, 1.3F}),
                    playAtTimes(factory, sounds::drip, 5, 20, 0.5F)});
    }
}

void addCastingEffects(RecordFactory& factory, const Sprites& sprites) {
    using enum animation::MotionCommand;
    const auto gesture = [&](animation::MotionCommand command) {
        return linkAnimation(factory, figure::avatarMotions, Magic, Ready, command);
    };
    Spray glow = flash(sprites.blue.glow, 0.3F, {0.6F, 1}, 0.7F);
    glow.births = {.perSecond = 15, .seconds = 0.55F};
    const DataId shine = addEmitter(factory, glow);
    const DataId gather = addEmitter(factory, drawnIn(sprites.blue.star, {30, 0.4F, 4}, 0.4F, inBall(0.2F, 0.3F)));
    const DataId trail = addEmitter(factory, wake(sprites.blue.star, 0.45F, 0.5F, 0.08F, {0.9F, 0.3F}));
    for (const std::int32_t hand : {Biped::rightHandPart, Biped::leftHandPart}) {
        giveHooks(factory, gesture(motion::powerUp), 1,
                  {emitting(shine, Vec3(0), hand), emitting(gather, Vec3(0), hand)});
    }
    giveHooks(factory, gesture(motion::powerUp), 1, {sounding(sounds::spellWindUp)});
    for (const animation::MotionCommand cast : {motion::castAhead, motion::castOnSelf}) {
        giveHooks(factory, gesture(cast), 1,
                  {emitting(shine, Vec3(0), Biped::rightHandPart), emitting(trail, Vec3(0), Biped::rightHandPart)});
    }
}

std::vector<dat::ScriptCue> fireBoltCues(RecordFactory& factory, const Sprites& sprites) {
    return boltCues(factory, {sprites.blaze, {0.85F, 0.3F}, sprites.ember, sprites.gold, sounds::fireImpact});
}

std::vector<dat::ScriptCue> frostBoltCues(RecordFactory& factory, const Sprites& sprites) {
    return boltCues(factory, {sprites.mist, {0.45F, 0.2F}, sprites.blue.star, sprites.blue, sounds::frostImpact});
}

std::vector<dat::ScriptCue> spellCues(RecordFactory& factory, const Sprites& sprites, float height) {
    namespace sent = server::effect_cue;
    constexpr std::uint32_t unhide = 0x75; // which the client plays by itself
    BodyMagic body(factory, height);
    return {cueOf(factory, spell_cue::attributeUpRed, body.raise(sprites.red)),
            cueOf(factory, spell_cue::attributeUpPurple, body.raise(sprites.violet)),
            cueOf(factory, spell_cue::attributeDownPurple, body.lower(sprites.violet)),
            cueOf(factory, spell_cue::skillUpGreen, body.raise(sprites.green)),
            cueOf(factory, spell_cue::healthUpRed, body.heal(sprites.red, sprites.white)),
            cueOf(factory, spell_cue::regenerationUpRed, body.heal(sprites.gold, sprites.red)),
            cueOf(factory, spell_cue::shieldUpGrey, body.shield(sprites.white)),
            cueOf(factory, spell_cue::dispelAll, body.dispel(sprites.white)),
            cueOf(factory, sent::spellLearnt, body.raise(sprites.violet)),
            cueOf(factory, sent::fizzle, body.fizzle(sprites)),
            cueOf(factory, sent::levelUp, body.levelUp(sprites)),
            cueOf(factory, unhide, body.arrive(sprites.violet))};
}

} // namespace ps::demo
