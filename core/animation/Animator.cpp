#include "core/animation/Animator.h"

#include "core/animation/MotionLibrary.h"
#include "core/animation/Planner.h"
#include "core/world/Model.h"

#include <algorithm>
#include <cmath>

namespace ps::animation {
namespace {

constexpr float fadeSeconds = 0.15F;

/// Speeds come from a server.
float usableSpeed(float speed) {
    constexpr float fastest = 50;
    return std::isfinite(speed) ? std::clamp(speed, -fastest, fastest) : 0;
}

Quat turnBy(const Vec3& radians) {
    const float angle = glm::length(radians);
    return angle > 0 ? Quat(std::cos(angle / 2), radians * (std::sin(angle / 2) / angle)) : Quat(1, 0, 0, 0);
}

} // namespace

void Moment::fadeFrom(const Cursor& pose) {
    // A pose that was replaced before any time passed has never been seen.
    if (echoes[0].secondsLeft < fadeSeconds) {
        echoes = {Echo{pose, fadeSeconds}, echoes[0]};
    }
}

void Moment::pass(float seconds, Progress& progress, FiredHooks* fired) {
    while (seconds > 0) {
        const bool linking = !cursor.inLoop();
        const float left = play(cursor, seconds, progress, fired);
        for (Echo& echo : echoes) {
            echo.secondsLeft -= seconds - left;
            if (echo.secondsLeft <= 0) {
                echo = {};
            }
        }
        if (linking && cursor.inLoop()) {
            const std::size_t last = cursor.playlist->loopStart - 1;
            fadeFrom({cursor.playlist, last, cursor.playlist->clips[last].length() - 1});
        }
        seconds = left;
    }
}

bool Moment::still() const {
    const Playlist* const list = cursor.playlist.get();
    if (echoes[0].secondsLeft > 0 || !cursor.inLoop()) {
        return false;
    }
    return list == nullptr || (list->velocity == Vec3(0) && list->omega == Vec3(0) &&
                               (cursor.clip >= list->clips.size() || list->clips[cursor.clip].rate == 0));
}

void Instant::pose(const world::Model& model, std::vector<Frame>& frames, std::size_t mostParts) const {
    if (const world::Placement* const held = placement != 0 ? model.placement(placement) : nullptr) {
        frames = held->frames;
        return;
    }
    Moment moment = from;
    Progress unused;
    moment.pass(secondsOn, unused);

    // From the oldest pose to the newest, each covers those before as far as the last of them has faded.
    frames.resize(std::min(model.parts.size(), mostParts));
    float weight = 1;
    for (const Moment::Echo* const echo : {&moment.echoes.back(), &moment.echoes.front()}) {
        if (echo->secondsLeft > 0) {
            blendPose(echo->pose, model, weight, frames);
            weight = glm::smoothstep(0.0F, 1.0F, 1 - echo->secondsLeft / fadeSeconds);
        }
    }
    blendPose(moment.cursor, model, weight, frames);
}

Animator::Animator(std::shared_ptr<const MotionLibrary> library, DataId motionTable, DataId defaultAnimation)
    : m_library(std::move(library)), m_table(m_library->table(motionTable)) {
    if (m_table) {
        Planner planner(*m_library, *m_table);
        m_posture = planner.postureFor(m_movement);
        m_movement.stance = m_posture.stance;
        m_now.cursor.playlist = planner.finish(m_posture, m_movement);
    } else if (defaultAnimation) {
        Playlist loop;
        loop.add(*m_library, {defaultAnimation}, 1);
        m_now.cursor.playlist = std::make_shared<const Playlist>(std::move(loop));
    }
    m_before = m_now;
    noteStillness();
}

void Animator::switchTo(std::shared_ptr<const Playlist> playlist, bool continuesClip) {
    if (continuesClip) {
        m_now.cursor = {std::move(playlist), 0, m_now.cursor.frame, m_now.cursor.phase};
    } else {
        m_now.fadeFrom(m_now.cursor);
        m_now.cursor = {std::move(playlist)};
    }
}

void Animator::move(const Movement& movement) {
    const bool acts = isAction(movement.forward);
    const Movement wanted{movement.stance != MotionCommand::None ? movement.stance : m_movement.stance,
                          acts ? MotionCommand::None : movement.forward, acts ? 1 : usableSpeed(movement.forwardSpeed),
                          usableSpeed(movement.sidestepSpeed), usableSpeed(movement.turnSpeed)};
    if (m_table && wanted != m_movement) {
        Planner planner(*m_library, *m_table);
        const Posture posture = planner.postureFor(wanted);
        const bool sameCycle = posture.stance == m_posture.stance && posture.state == m_posture.state &&
                               (posture.speed < 0) == (m_posture.speed < 0);
        const bool dies = !sameCycle && posture.state == MotionCommand::Dead;
        const bool continues = !dies && planner.carryOver(m_now.cursor, sameCycle);
        if (!sameCycle) {
            planner.link(m_posture, posture);
        }
        std::shared_ptr<const Playlist> playlist = planner.finish(posture, wanted);

        // A change of speed alone keeps the stride.
        Cursor& cursor = m_now.cursor;
        const std::size_t loopLength = cursor.playlist->clips.size() - cursor.playlist->loopStart;
        if (sameCycle && cursor.inLoop() && playlist->clips.size() == loopLength) {
            cursor.clip -= cursor.playlist->loopStart;
            cursor.playlist = std::move(playlist);
        } else {
            switchTo(std::move(playlist), continues);
        }
        m_posture = posture;
        noteStillness();
    }
    m_movement = wanted;
    if (acts) {
        perform(movement.forward, movement.forwardSpeed);
    }
}

Progress Animator::snapTo(const Movement& movement) {
    move(movement);
    Progress passed;
    foresee(m_now.cursor, passed);
    const std::shared_ptr<const Playlist> playlist = m_now.cursor.playlist;
    m_now = {m_now.cursor.inLoop() ? m_now.cursor : Cursor{playlist, playlist->loopStart}};
    m_before = m_now;
    m_lastSeconds = 0;
    noteStillness();
    return {.ethereal = passed.ethereal};
}

bool Animator::perform(MotionCommand action, float speed) {
    if (!m_table) {
        return false;
    }
    Planner planner(*m_library, *m_table);
    const bool continues = planner.carryOver(m_now.cursor, true);
    if (!planner.act(m_posture, action, usableSpeed(speed))) {
        return false;
    }
    switchTo(planner.finish(m_posture, m_movement), continues);
    noteStillness();
    return true;
}

Progress Animator::advance(float seconds) {
    constexpr float longest = 10;
    m_before = m_now;
    m_lastSeconds = seconds > 0 ? std::min(seconds, longest) : 0;
    Progress progress;
    m_now.pass(m_lastSeconds, progress);
    noteStillness();
    m_firings += progress.hooked ? 1 : 0;
    if (const Playlist* const list = m_now.cursor.playlist.get()) {
        progress.rootMotion.origin += list->velocity * m_lastSeconds;
        progress.rootMotion.orientation = progress.rootMotion.orientation * turnBy(list->omega * m_lastSeconds);
    }
    return progress;
}

void Animator::firedHooks(FiredHooks& hooks) const {
    Moment moment = m_before;
    Progress unused;
    moment.pass(m_lastSeconds, unused, &hooks);
}

void Animator::take(Instant& instant, float fraction) const {
    instant.from = m_before;
    instant.secondsOn = m_lastSeconds * std::clamp(fraction, 0.0F, 1.0F);
}

bool Animator::busy() const {
    return !m_now.cursor.inLoop();
}

} // namespace ps::animation
