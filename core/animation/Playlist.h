#pragma once

#include "core/animation/Animator.h"
#include "core/dat/records/Animation.h"

namespace ps::animation {

/// A run of frames that exist, at a rate that is a number.
struct Clip {
    std::shared_ptr<const dat::Animation> animation;
    int low = 0;
    int high = 0;
    float rate = 0;           ///< Frames a second. Negative plays from `high` down.
    bool dispensable = false; ///< A start or a stop, which the next change of movement may cut short.

    int length() const { return high - low + 1; }

    /// The frame that is shown after `count` others.
    int frameAfter(int count) const { return rate < 0 ? high - count : low + count; }
};

/// Clips to play once, then clips to repeat. Never changed once it plays.
struct Playlist {
    std::vector<Clip> clips;
    std::size_t loopStart = 0;
    Vec3 velocity{0}; ///< Added to the frames' own root motion.
    Vec3 omega{0};    ///< Radians a second.

    /// Appends one of a motion's clips, unless its animation is missing.
    void add(const MotionLibrary& library, const dat::AnimationClip& clip, float speed, bool dispensable = false);
};

/// Plays on for `seconds`, or up to the start of the loop. Gives the seconds that are left.
float play(Cursor& cursor, float seconds, Progress& progress, FiredHooks* fired = nullptr);

/// Adds the hooks of the clips that are still to be played once.
void foresee(const Cursor& cursor, Progress& progress);

/// Moves `frames` towards the cursor's pose by `weight`. Parts that it does not animate go towards their rest.
void blendPose(const Cursor& cursor, const world::Model& model, float weight, std::vector<Frame>& frames);

} // namespace ps::animation
