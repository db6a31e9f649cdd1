#pragma once

#include "core/animation/Motion.h"
#include "core/demo/kit/RecordFactory.h"
#include "core/server/SoundCues.h"

namespace ps::demo {

// What the figures are made with.

Quat aboutX(float degrees);
Quat aboutY(float degrees);
Quat aboutZ(float degrees);

/// The sine of a number of whole turns.
float swing(float turns);

/// An ellipsoid.
Mesh blob(const Vec3& centre, const Vec3& radii, const Material& material, int sides = 10);

/// A cone.
Mesh spike(const Vec3& base, const Vec3& tip, float radius, const Material& material);

/// Hangs from the origin, rounded at both ends so that joints show no gap.
Mesh limb(float length, float topRadius, float middleRadius, float bottomRadius, const Material& material);

/// Blotches of two colours: cloth, leather, hide, stone.
Material mottled(RecordFactory& factory, std::uint32_t dark, std::uint32_t light, float repeat = 0.5F);

/// A GfxObj for each mesh, and a Setup of them that rests in `pose`.
dat::Setup assemble(RecordFactory& factory, DataId id, const std::vector<Mesh>& parts, const std::vector<Frame>& pose);

/// Of one part, which rests in the frame `lying`.
dat::Setup itemSetup(RecordFactory& factory, DataId id, const Mesh& mesh, const Frame& lying);

/// Gives the parts' frames at a time from 0 to 1.
using Poser = std::function<std::vector<Frame>(float time)>;

enum class Playing {
    Once,   ///< The last frame is at time 1.
    Looped, ///< The frame after the last would be.
};

dat::Animation animate(int frames, Playing playing, const Poser& poser);

namespace sound_cue = server::sound_cue;

/// A cue of the figure's SoundTable, at a time from 0 to 1.
struct TimedSound {
    float time = 0;
    std::uint32_t cue = 0;
    dat::HookDirection direction = dat::HookDirection::Forward;
};

/// Hooks each to its frame, or to the one beside it if that is the last to play, where no hook fires.
dat::Animation withSounds(dat::Animation animation, const std::vector<TimedSound>& sounds);

/// Two feet in turn, the first at that time, whichever way the cycle plays.
std::vector<TimedSound> footsteps(float first);

/// Of a door or a lid, whose animation opens it and, played backwards, shuts it.
std::vector<TimedSound> hingeSounds();

/// Writes a motion table.
class MotionTableBuilder {
public:
    using Command = animation::MotionCommand;

    explicit MotionTableBuilder(DataId id) : m_table{id} {}

    /// The first stance is the default.
    void stance(Command stance, Command standing);
    void cycle(Command stance, Command state, const dat::AnimationClip& clip, const Vec3& velocity = Vec3(0),
               const Vec3& omega = Vec3(0));

    /// Played once, before the latest cycle repeats.
    void leadIn(const dat::AnimationClip& clip);
    void modifier(Command state, const Vec3& velocity, const Vec3& omega);
    void link(Command stance, Command from, Command to, const dat::AnimationClip& clip);

    const dat::MotionTable& table() const { return m_table; }

private:
    dat::MotionTable m_table;
};

inline dat::AnimationClip backwards(DataId animation) {
    return {animation, 0, -1, -30};
}

inline dat::AnimationClip frozenAt(DataId animation, int frame) {
    return {animation, frame, frame, 0};
}

} // namespace ps::demo
