#pragma once

#include "core/animation/Playlist.h"

#include <span>

namespace ps::animation {

/// Finds ways through a motion table, and writes them as a Playlist.
class Planner {
public:
    Planner(const MotionLibrary& library, const dat::MotionTable& table) : m_library(library), m_table(table) {}

    /// The cycle that shows `movement`: going forward, else sidestepping, else turning, else standing.
    Posture postureFor(const Movement& movement) const;

    /// Starts with what `cursor` has still to play once. True if that includes its present clip.
    bool carryOver(const Cursor& cursor, bool keepDispensable);

    void link(const Posture& from, const Posture& to);

    /// Out of `posture`, through the action and back. False, and nothing is added, if the table lacks it.
    bool act(const Posture& posture, MotionCommand action, float speed);

    /// Ends the list with the posture's cycle, and the sidestep and turn of `movement` laid over it.
    std::shared_ptr<const Playlist> finish(const Posture& posture, const Movement& movement);

private:
    MotionCommand defaultState(MotionCommand stance) const;
    const dat::Motion* cycle(MotionCommand stance, MotionCommand state) const;
    const dat::Motion* findLink(MotionCommand stance, MotionCommand from, MotionCommand to) const;

    void add(const dat::Motion* link, float speed, bool dispensable);
    void addOnce(std::span<const dat::AnimationClip> clips, float speed, bool dispensable);
    void leave(const Posture& posture);
    void enter(const Posture& posture);
    void leadIn(const Posture& posture);
    void changeStance(MotionCommand from, MotionCommand to);
    void overlay(const Posture& posture, MotionCommand modifier, float speed);
    void addDrift(const dat::Motion& motion, float speed);

    const MotionLibrary& m_library;
    const dat::MotionTable& m_table;
    Playlist m_list;
};

} // namespace ps::animation
