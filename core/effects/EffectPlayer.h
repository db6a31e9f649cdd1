#pragma once

#include "core/effects/Agenda.h"
#include "core/effects/Alterations.h"
#include "core/effects/Emitter.h"

namespace ps::dat {
struct Animation;
}

namespace ps::effects {

/// What hooks may ask of the object that they play on.
struct Owner {
    float scale = 1;
    DataId scriptTable;
    DataId soundTable;
    std::uint32_t defaultEffect = 0; ///< What a DefaultScript hook plays from the table. The server names it.
    float defaultIntensity = 0;
    bool onlyHeard = false; ///< Then it makes no emitters.
};

/// A sound that won its roll, to be played at the object.
struct Sound {
    double time = 0;
    DataId wave;
    float volume = 1;
    float priority = 1;

    bool operator==(const Sound&) const = default;
};

/// What happened that a picture cannot show.
struct Cues {
    std::vector<Sound> sounds;
    std::vector<dat::Hook> others; ///< Blows, an animation's end, and scripts for what the object holds.
};

/// Plays one object's physics scripts, and the hooks of its animations.
///
/// A value: copies go their own ways, and the same seed and calls give the same result on every platform. Times are
/// seconds on any clock that does not go back. No record can make it hold or do more than the limits below.
class EffectPlayer {
public:
    static constexpr std::size_t mostEmitters = 256;
    static constexpr std::size_t mostParticles = 20'000;
    static constexpr std::size_t mostWaitingScripts = 64;
    static constexpr std::size_t mostStepsAnUpdate = 256;

    EffectPlayer(std::shared_ptr<const EffectLibrary> library, const Owner& owner, std::uint64_t seed);

    /// It begins at `now`, or when those before it have ended. Its steps are taken by update().
    void play(DataId script, double now);

    /// The same for the script that the owner's table has for it, if any.
    void playEffect(std::uint32_t effect, float intensity, double now);

    /// Performs the hooks of an animation that goes round from time zero, a frame at each update, as a static's does.
    void repeat(std::shared_ptr<const dat::Animation> animation);

    /// Whether its direction lets an animation's hook fire is for the caller to say.
    void perform(const dat::Hook& hook, double now, const Anchor& anchor, Cues& cues);

    /// Call it at each multiple of `updateInterval`. That can be left out while the player is idle.
    void update(double now, const Anchor& anchor, Cues& cues);

    /// As update() at each multiple of `updateInterval` since the last one, up to `now`, on an object that stands
    /// still. It gives no cues, and hours take next to no time.
    void skipTo(double now, const Anchor& anchor);

    /// The same on one that moves. The course may ask scaleAt() and turnAt() for the times that it is given.
    void skipTo(double now, const Course& course);

    // These take any time from the last update on, so that frames between updates are smooth.
    void show(double now, const Anchor& anchor, Particles& particles) const;
    ObjectLook lookAt(double now, std::size_t partCount) const;
    void lookAt(double now, std::size_t partCount, ObjectLook& look) const; ///< Uses its memory again.
    float scaleAt(double now) const { return m_alterations.scaleAt(now); }
    Quat turnAt(double now) const { return m_alterations.turnAt(now); }

    /// Nothing more will happen unless something is played.
    bool isIdle(double now) const;

    /// Whether the update at `now` may look at its anchor's parts, which take far longer to find than its position.
    bool needsParts(double now) const;

    std::span<const Emitter> emitters() const { return m_emitters; }
    std::size_t alive() const; ///< Particles.

    /// The records that could not be played, or not in full.
    const world::Problems& problems() const { return m_problems; }

private:
    void takeSteps(double now, const Anchor& anchor, Cues& cues);
    void performFrame(double now, const Anchor& anchor, Cues& cues);
    Updates nextBusyUpdate() const;
    void skipEmitters(Updates last, const Course& course);
    void postpone(Updates delay);
    Random roll(double now);
    void call(const dat::CallScriptHook& hook, double now);
    void createEmitter(const dat::CreateParticleHook& hook, bool blocking, double now, const Anchor& anchor);
    void endEmitter(std::uint32_t name, bool atOnce);
    void sound(const dat::SoundChoice& choice, double now, Cues& cues);
    void soundFromTable(std::uint32_t kind, double now, Cues& cues);
    bool hasRoomFor(DataId script);
    void complain(dat::RecordType type, DataId record, std::string_view fault);

    std::shared_ptr<const EffectLibrary> m_library;
    Owner m_owner;
    std::uint64_t m_seed;
    Agenda m_agenda;
    std::shared_ptr<const dat::Animation> m_animation; ///< Null unless it has hooks.
    std::vector<Emitter> m_emitters;
    Updates m_updated = -1;
    Updates m_rolledIn = -1;
    std::uint32_t m_rolls = 0;          ///< In that update.
    std::size_t m_initialParticles = 0; ///< Made by the hooks of the present update.

    // For skipTo(), which resets them.
    Updates m_lingers = 0; ///< For how long the hooks performed since may show, even once they are performed again.
    std::size_t m_work = 0;

    Alterations m_alterations;
    world::Problems m_problems;
};

} // namespace ps::effects
