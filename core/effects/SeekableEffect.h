#pragma once

#include "core/effects/EffectPlayer.h"

#include <functional>

namespace ps::effects {

/// An effect on an object that nothing else moves, such as a static. How it looks depends on the time alone, and not
/// on the times that were sought before. Any time is quick to reach.
class SeekableEffect {
public:
    static constexpr double longest = 1e9;     ///< Seconds.
    static constexpr double longestHeard = 60; ///< Of the way that a seek goes, the last so many seconds give cues.

    struct Staging {
        Position position;
        std::vector<Frame> parts;         ///< Relative to the object, before scaling.
        std::vector<dat::Hook> opening;   ///< Performed at time zero.
        std::function<Vec3(double)> path; ///< If set, how far from `position` the object is at a time.
        std::function<void(double, std::vector<Frame>&)> pose; ///< If set, moves the parts to where they are at a time.
    };

    /// `player` is one that has not been updated, with whatever it is to play from time zero.
    SeekableEffect(EffectPlayer player, Staging staging);

    /// Gives what was passed on the way. Going back gives nothing.
    Cues seek(double seconds);

    /// As seek(), and quicker for giving nothing.
    void skipTo(double seconds);

    /// To before time zero, so that the next seek() gives what happens then too.
    void rewind();

    double time() const { return m_time; }
    const Position& position() const { return m_position; }
    std::span<const Frame> parts() const { return m_staging.parts; }
    ObjectLook look() const { return m_player.lookAt(m_time, m_staging.parts.size()); }
    void show(Particles& particles) const;
    const EffectPlayer& player() const { return m_player; }

private:
    void playTo(Updates last, Cues& cues);
    void passTo(Updates last);
    void stopAt(double time);
    Anchor moveTo(double time);

    Staging m_staging; ///< Its parts are as last posed.
    EffectPlayer m_fresh;
    EffectPlayer m_player;
    Updates m_updated = -1;
    double m_time = 0;
    Position m_position;
};

} // namespace ps::effects
