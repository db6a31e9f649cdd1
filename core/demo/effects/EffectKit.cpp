#include "core/demo/effects/EffectKit.h"

#include "core/base/Error.h"
#include "core/demo/kit/MeshRecords.h"

#include <cmath>
#include <limits>

namespace ps::demo {
namespace {

dat::Hook addSoundLoop(RecordFactory& factory, const dat::Hook& sound, float interval, float pause) {
    const DataId id = factory.nextId(dat::PhysicsScript::type);
    const dat::Hook again{.kind = dat::HookKind::CallScript, .detail = dat::CallScriptHook{id, pause}};
    factory.add(dat::PhysicsScript{id, {{0, sound}, {interval, again}}});
    return again;
}

} // namespace

DataId addDegradingModel(RecordFactory& factory, const Mesh& mesh, std::uint32_t mode, float range) {
    constexpr float unlimited = std::numeric_limits<float>::max();
    dat::GfxObj model = makeGfxObj(mesh.as(Role::Drawn));
    model.id = factory.nextId(dat::GfxObj::type);
    model.flags |= dat::GfxObj::HasDegrade;
    model.degrade = factory.add(dat::GfxObjDegradeInfo{
        .levels = {{model.id, mode, range, range, range}, {{}, 1, unlimited, unlimited, unlimited}}});
    return factory.add(std::move(model));
}

DataId addSprite(RecordFactory& factory, const SpriteDesign& design) {
    constexpr std::uint32_t facesViewer = 2;
    const Vec3 right(design.size.x, 0, 0);
    const Vec3 up(0, 0, design.size.y);
    Face card = Mesh().picture((right + up) / -2.0F, right, up, design.material).faces().front();
    for (Corner& corner : card.corners) {
        corner.normal = {0, 0, 1}; // so that smoke is as bright from every side
    }
    return addDegradingModel(factory, Mesh().add(card), facesViewer, design.range);
}

DataId addEmitter(RecordFactory& factory, const Spray& spray) {
    const Births& births = spray.births;
    const float spread = spray.life / 5;
    const bool streams = births.perSecond > 0;
    return factory.add(dat::ParticleEmitterInfo{
        .motion = spray.motion,
        .model = spray.sprite,
        .hardwareModel = spray.sprite,
        .birthInterval = streams ? 0.99 / births.perSecond : 0, // the game waits until it is exceeded
        .maxParticles = births.atOnce + static_cast<int>(std::ceil(births.perSecond * (spray.life + spread))),
        .initialParticles = births.atOnce,
        .totalParticles = streams ? 0 : births.atOnce,
        .totalSeconds = births.seconds,
        .lifespan = spray.life,
        .lifespanSpread = spread,
        .offset = spray.offset,
        .a = spray.a,
        .b = spray.b,
        .c = spray.c,
        .startScale = spray.scale.x,
        .finalScale = spray.scale.y,
        .scaleSpread = 0.2F * std::min(spray.scale.x, spray.scale.y),
        .startTranslucency = 1 - spray.opacity.x,
        .finalTranslucency = 1 - spray.opacity.y,
        .followsParent = spray.follows});
}

Spray burstOf(DataId sprite, Births births, float life, float speed, float fall) {
    return {.sprite = sprite,
            .births = births,
            .life = life,
            .motion = dat::ParticleMotion::Explode,
            .a = {{speed, 0, fall / 3}, 0.4F, 1},
            .b = exactly({0, 0, -fall}),
            .c = exactly(Vec3(1)),
            .scale = {1, 0.5F},
            .opacity = {1, 0.2F}};
}

dat::Hook emitting(DataId emitter, const Vec3& offset, std::int32_t part) {
    return {.kind = dat::HookKind::CreateParticle, .detail = dat::CreateParticleHook{emitter, part, {offset}}};
}

dat::Hook sounding(DataId wave, float volume, float priority) {
    return {.kind = dat::HookKind::SoundTweaked,
            .detail = dat::SoundHook{.wave = wave, .priority = priority, .volume = volume}};
}

DataId addScript(RecordFactory& factory, const std::vector<dat::Hook>& hooks) {
    dat::PhysicsScript script;
    for (const dat::Hook& hook : hooks) {
        script.steps.push_back({0, hook});
    }
    return factory.add(std::move(script));
}

dat::Hook keepPlaying(RecordFactory& factory, const sounds::Steady& sound, float volume) {
    dat::Hook first = addSoundLoop(factory, sounding(sound.wave, volume, 0.4F * volume), sound.interval, 0);
    std::get<dat::CallScriptHook>(first.detail).pause = 1; // so that neighbours are out of step
    return first;
}

dat::Hook playAtTimes(RecordFactory& factory, DataId wave, float least, float more, float volume) {
    return addSoundLoop(factory, sounding(wave, volume, 0.3F), least, more);
}

void giveScript(RecordFactory& factory, DataId setup, const std::vector<dat::Hook>& hooks) {
    auto record = recordMade<dat::Setup>(factory, setup);
    record.defaultScript = addScript(factory, hooks);
    factory.add(std::move(record));
}

void giveHooks(RecordFactory& factory, DataId animation, std::size_t frame, const std::vector<dat::Hook>& hooks) {
    auto record = recordMade<dat::Animation>(factory, animation);
    for (dat::Hook hook : hooks) {
        hook.direction = dat::HookDirection::Forward;
        record.frames.at(frame).hooks.push_back(hook);
    }
    factory.add(std::move(record));
}

DataId linkAnimation(RecordFactory& factory, DataId motions, animation::MotionCommand stance,
                     animation::MotionCommand from, animation::MotionCommand to) {
    const auto table = recordMade<dat::MotionTable>(factory, motions);
    const dat::MotionLinks* const links = dat::findById(
        table.links, dat::MotionTable::key(static_cast<std::uint32_t>(stance), static_cast<std::uint32_t>(from)));
    const dat::Motion* const link =
        links != nullptr ? dat::findById(links->targets, static_cast<std::uint32_t>(to)) : nullptr;
    if (link == nullptr) {
        throw Error("{} has no link to motion {:#x}", motions, static_cast<std::uint32_t>(to));
    }
    return link->clips.front().animation;
}

} // namespace ps::demo
