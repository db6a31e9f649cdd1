#pragma once

#include "core/animation/Motion.h"
#include "core/base/Archive.h"
#include "core/dat/records/Effects.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/demo/sounds/Sounds.h"

// What the effects are made with.

namespace ps::demo {

/// A picture that turns to the viewer, centred on its origin.
struct SpriteDesign {
    Material material;
    Vec2 size{0.2F};  ///< Metres. The game hides small scales early, so this is near the size that is seen.
    float range = 64; ///< Its emitters are hidden further away.
};

DataId addSprite(RecordFactory& factory, const SpriteDesign& design);

/// A GfxObj whose degrade table has it until `range`, in that mode, and then nothing.
DataId addDegradingModel(RecordFactory& factory, const Mesh& mesh, std::uint32_t mode, float range);

/// When particles appear.
struct Births {
    float perSecond = 0; ///< At most 30: the game makes one an update.
    float seconds = 0;   ///< Zero for ever.
    int atOnce = 0;
};

/// An emitter, in fewer words than its record.
struct Spray {
    DataId sprite;
    Births births;
    float life = 1; ///< Seconds, give or take a fifth.
    dat::ParticleMotion motion = dat::ParticleMotion::GlobalVelocity;
    dat::RandomVector offset; ///< Across its direction.
    dat::RandomVector a;
    dat::RandomVector b;
    dat::RandomVector c;
    Vec2 scale{1};      ///< At birth and at death.
    Vec2 opacity{1, 0}; ///< Likewise.
    bool follows = false;
};

DataId addEmitter(RecordFactory& factory, const Spray& spray);

inline dat::RandomVector upward(float least, float most) {
    return {{0, 0, 1}, least, most};
}

inline dat::RandomVector exactly(const Vec3& vector) {
    return {vector, 1, 1};
}

/// Offsets, in a level ring and in a ball.
inline dat::RandomVector inRing(float inner, float outer) {
    return upward(inner, outer);
}

inline dat::RandomVector inBall(float inner, float outer) {
    return {Vec3(0), inner, outer};
}

/// Flies out every way from one point, at up to `speed`, and sinks by `fall` metres in its first second.
Spray burstOf(DataId sprite, Births births, float life, float speed, float fall);

dat::Hook emitting(DataId emitter, const Vec3& offset, std::int32_t part = dat::wholeObject);
dat::Hook sounding(DataId wave, float volume = 1, float priority = 0.8F);

/// All at its start.
DataId addScript(RecordFactory& factory, const std::vector<dat::Hook>& hooks);

/// Starts a script that plays the wave and then calls itself, for ever.
dat::Hook keepPlaying(RecordFactory& factory, const sounds::Steady& sound, float volume = 1);

/// Plays the wave now and then: after `least` seconds and up to `more`.
dat::Hook playAtTimes(RecordFactory& factory, DataId wave, float least, float more, float volume = 1);

/// A record that the factory has. Adding it again replaces it.
template <class T>
T recordMade(RecordFactory& factory, DataId id) {
    return decodeLayout<T>(factory.data().records(dat::homeOf(T::type)).at(id));
}

void giveScript(RecordFactory& factory, DataId setup, const std::vector<dat::Hook>& hooks);

/// They fire as that frame is played forwards.
void giveHooks(RecordFactory& factory, DataId animation, std::size_t frame, const std::vector<dat::Hook>& hooks);

/// The animation by which a motion table goes from one motion of a stance to another.
DataId linkAnimation(RecordFactory& factory, DataId motions, animation::MotionCommand stance,
                     animation::MotionCommand from, animation::MotionCommand to);

} // namespace ps::demo
