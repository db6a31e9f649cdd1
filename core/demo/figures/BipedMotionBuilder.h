#pragma once

#include "core/demo/figures/Gaits.h"

namespace ps::demo {

/// Makes a biped's animations and the motion table that plays them.
class BipedMotionBuilder {
public:
    using Command = animation::MotionCommand;

    /// `walkSpeed` is in metres a second.
    BipedMotionBuilder(RecordFactory& factory, const Biped& biped, DataId motionTable, float walkSpeed);

    /// A stance with all that any creature does in it: stand, move, flinch and die. The first is the default, and
    /// each later one is linked to it.
    void addStance(Command stance, const BipedPose& standing);

    // These add to the latest stance.
    void addAction(Command action, const Gesture& gesture);
    void addHeldState(Command state, const Gesture& gesture) { addHeldStates({state}, gesture); }
    void addHeldStates(const std::vector<Command>& states, const Gesture& gesture);

    /// Adds the table, and gives a Setup that plays it and rests in the default stance.
    dat::Setup finish(DataId setup);

private:
    void addFall();
    DataId record(const Gesture& gesture, const BipedPose& standing);
    dat::AnimationClip loop(BipedPose (*gait)(BipedPose, float), int frames,
                            const std::vector<TimedSound>& sounds = {});

    RecordFactory& m_factory;
    const Biped& m_biped;
    Skeleton m_skeleton;
    MotionTableBuilder m_motions;
    float m_walkSpeed;
    Command m_usualStance = Command::None;
    BipedPose m_usualPose;
    Command m_stance = Command::None;
    BipedPose m_standing;
};

} // namespace ps::demo
