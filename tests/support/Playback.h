#pragma once

#include "core/animation/Animator.h"
#include "core/physics/Body.h"

namespace ps::test {

/// What an Animator did over some ticks.
struct Playback {
    Frame way;
    std::vector<bool> ethereal;
    int blows = 0;
};

inline Playback playFor(animation::Animator& animator, int ticks) {
    Playback playback;
    for (int tick = 0; tick < ticks; ++tick) {
        const animation::Progress progress = animator.advance(physics::tickSeconds);
        playback.way = playback.way.toParent(progress.rootMotion);
        playback.blows += progress.struck ? 1 : 0;
        if (progress.ethereal) {
            playback.ethereal.push_back(*progress.ethereal);
        }
    }
    return playback;
}

} // namespace ps::test
