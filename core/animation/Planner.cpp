#include "core/animation/Planner.h"

#include "core/base/Plausible.h"

namespace ps::animation {
namespace {

std::uint32_t codeOf(MotionCommand command) {
    return static_cast<std::uint32_t>(command);
}

std::uint32_t keyOf(MotionCommand stance, MotionCommand state) {
    return dat::MotionTable::key(codeOf(stance), codeOf(state));
}

bool isLocomotion(MotionCommand state) {
    using enum MotionCommand;
    return state == WalkForward || state == RunForward || state == SidestepRight || state == TurnRight ||
           state == Falling;
}

} // namespace

MotionCommand Planner::defaultState(MotionCommand stance) const {
    const dat::StyleDefault* const found = dat::findById(m_table.styleDefaults, codeOf(stance));
    return found != nullptr ? MotionCommand{found->motion} : MotionCommand::None;
}

const dat::Motion* Planner::cycle(MotionCommand stance, MotionCommand state) const {
    const dat::Motion* const own = dat::findById(m_table.cycles, keyOf(stance, state));
    return own != nullptr ? own : dat::findById(m_table.cycles, keyOf(MotionCommand{m_table.defaultStyle}, state));
}

/// A link listed under no state serves every state of the stance.
const dat::Motion* Planner::findLink(MotionCommand stance, MotionCommand from, MotionCommand to) const {
    for (const MotionCommand state : {from, MotionCommand::None}) {
        const dat::MotionLinks* const links = dat::findById(m_table.links, keyOf(stance, state));
        if (const dat::Motion* const found = links != nullptr ? dat::findById(links->targets, codeOf(to)) : nullptr) {
            return found;
        }
    }
    return nullptr;
}

Posture Planner::postureFor(const Movement& movement) const {
    const bool known = defaultState(movement.stance) != MotionCommand::None;
    const MotionCommand stance = known ? movement.stance : MotionCommand{m_table.defaultStyle};
    const MotionCommand standing = defaultState(stance);
    if (movement.forward != standing && cycle(stance, movement.forward) != nullptr) {
        return {stance, movement.forward, movement.forwardSpeed};
    }
    if (movement.sidestepSpeed != 0 && cycle(stance, MotionCommand::SidestepRight) != nullptr) {
        return {stance, MotionCommand::SidestepRight, movement.sidestepSpeed};
    }
    if (movement.turnSpeed != 0 && cycle(stance, MotionCommand::TurnRight) != nullptr) {
        return {stance, MotionCommand::TurnRight, movement.turnSpeed};
    }
    return {stance, standing, 1};
}

bool Planner::carryOver(const Cursor& cursor, bool keepDispensable) {
    // A server can send motions faster than they play. The latest are the ones that leave things as they should be.
    constexpr std::size_t longestQueue = 16;
    if (cursor.inLoop()) {
        return false;
    }
    const Playlist& list = *cursor.playlist;
    bool keptPresent = false;
    for (std::size_t i = cursor.clip; i < list.loopStart; ++i) {
        if (list.loopStart - i <= longestQueue && (keepDispensable || !list.clips[i].dispensable)) {
            m_list.clips.push_back(list.clips[i]);
            keptPresent = keptPresent || i == cursor.clip;
        }
    }
    return keptPresent;
}

void Planner::add(const dat::Motion* link, float speed, bool dispensable) {
    if (link != nullptr) {
        addOnce(link->clips, speed, dispensable);
    }
}

void Planner::addOnce(std::span<const dat::AnimationClip> clips, float speed, bool dispensable) {
    for (const dat::AnimationClip& clip : clips) {
        // One that stood still would never end.
        if (clip.frameRate * speed != 0) {
            m_list.add(m_library, clip, speed, dispensable);
        }
    }
}

// A state that plays backwards is entered by its way out, played backwards, and left by its way in.

void Planner::leave(const Posture& posture) {
    const MotionCommand standing = defaultState(posture.stance);
    if (posture.state != standing) {
        add(posture.speed < 0 ? findLink(posture.stance, standing, posture.state)
                              : findLink(posture.stance, posture.state, standing),
            posture.speed < 0 ? -1 : 1, isLocomotion(posture.state));
    }
}

void Planner::enter(const Posture& posture) {
    const MotionCommand standing = defaultState(posture.stance);
    if (posture.state != standing) {
        add(posture.speed < 0 ? findLink(posture.stance, posture.state, standing)
                              : findLink(posture.stance, standing, posture.state),
            posture.speed, isLocomotion(posture.state));
    }
}

/// Only the last clip of a cycle repeats. Those before it are played once, each time the cycle is taken up.
void Planner::leadIn(const Posture& posture) {
    if (const dat::Motion* const loop = cycle(posture.stance, posture.state); loop != nullptr && !loop->clips.empty()) {
        addOnce(std::span(loop->clips).first(loop->clips.size() - 1), posture.speed, true);
    }
}

void Planner::changeStance(MotionCommand from, MotionCommand to) {
    if (const dat::Motion* const direct = findLink(from, defaultState(from), to)) {
        add(direct, 1, false);
        return;
    }
    const MotionCommand usual{m_table.defaultStyle};
    add(findLink(from, defaultState(from), usual), 1, false);
    add(findLink(usual, defaultState(usual), to), 1, false);
}

void Planner::link(const Posture& from, const Posture& to) {
    const bool plain = from.stance == to.stance && from.speed >= 0 && to.speed >= 0;
    if (const dat::Motion* const direct = plain ? findLink(from.stance, from.state, to.state) : nullptr) {
        const bool stopping = isLocomotion(from.state) && to.state == defaultState(to.stance);
        add(direct, to.speed, stopping || isLocomotion(to.state));
    } else {
        leave(from);
        if (from.stance != to.stance) {
            changeStance(from.stance, to.stance);
        }
        enter(to);
    }
    leadIn(to);
}

bool Planner::act(const Posture& posture, MotionCommand action, float speed) {
    const dat::Motion* const direct = isAction(action) ? findLink(posture.stance, posture.state, action) : nullptr;
    if (direct != nullptr) {
        add(direct, speed, false);
        leadIn(posture);
        return true;
    }
    const dat::Motion* const fromStanding = findLink(posture.stance, defaultState(posture.stance), action);
    if (fromStanding == nullptr) {
        return false;
    }
    leave(posture);
    add(fromStanding, speed, false);
    if (!isAction(action)) {
        leave({posture.stance, action, 1});
    }
    enter(posture);
    leadIn(posture);
    return true;
}

void Planner::addDrift(const dat::Motion& motion, float speed) {
    if (isPlausible(motion.velocity * speed) && isPlausible(motion.omega * speed)) {
        m_list.velocity += motion.velocity * speed;
        m_list.omega += motion.omega * speed;
    }
}

void Planner::overlay(const Posture& posture, MotionCommand modifier, float speed) {
    if (speed == 0 || posture.state == modifier) {
        return;
    }
    for (const MotionCommand stance : {posture.stance, MotionCommand::None, MotionCommand{m_table.defaultStyle}}) {
        if (const dat::Motion* const found = dat::findById(m_table.modifiers, keyOf(stance, modifier))) {
            addDrift(*found, speed);
            return;
        }
    }
}

std::shared_ptr<const Playlist> Planner::finish(const Posture& posture, const Movement& movement) {
    constexpr std::uint8_t shutsOutModifiers = 1;
    m_list.loopStart = m_list.clips.size();
    if (const dat::Motion* const loop = cycle(posture.stance, posture.state)) {
        if (!loop->clips.empty()) {
            m_list.add(m_library, loop->clips.back(), posture.speed);
        }
        addDrift(*loop, posture.speed);
        if ((loop->traits & shutsOutModifiers) == 0) {
            overlay(posture, MotionCommand::SidestepRight, movement.sidestepSpeed);
            overlay(posture, MotionCommand::TurnRight, movement.turnSpeed);
        }
    }
    return std::make_shared<const Playlist>(std::move(m_list));
}

} // namespace ps::animation
