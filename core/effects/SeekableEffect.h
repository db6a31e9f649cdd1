#pragma once

#include "core/effects/EffectPlayer.h"

#include <functional>

namespace ps::effects {

/// An effect on an object that nothing else moves, such as a static. How it looks depends on the time alone, and not
/// on the times that were sought before.
class SeekableEffect {
public:
    static constexpr double longest = 24 * 3600; ///< Seconds.

    struct Staging {
        Position position;
        std::vector<Frame> parts;         ///< Relative to the object, before scaling.
        std::vector<dat::Hook> opening;   ///< Performed at time zero.
        std::function<Vec3(double)> path; ///< If set, how far from `position` the object is at a time.
    };

    /// `player` is one that has not been updated, with whatever it is to play from time zero.
    SeekableEffect(EffectPlayer player, Staging staging);

    /// Gives what was passed on the way. Going back plays everything again from the start, and gives nothing.
    Cues seek(double seconds);

    /// To before time zero, so that the next seek() gives what happens then too.
    void rewind();

    double time() const { return m_time; }
    Position position() const;
    ObjectLook look() const { return m_player.lookAt(m_time, m_staging.parts.size()); }
    void show(Particles& particles) const;
    const EffectPlayer& player() const { return m_player; }

private:
    Anchor anchorAt(double time, const Quat& orientation) const;
    Anchor presentAnchor() const;

    Staging m_staging;
    EffectPlayer m_fresh;
    EffectPlayer m_player;
    Quat m_orientation; ///< At the last update.
    std::int64_t m_updates = 0;
    double m_time = 0;
};

} // namespace ps::effects
