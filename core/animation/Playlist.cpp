#include "core/animation/Playlist.h"

#include "core/animation/MotionLibrary.h"
#include "core/base/Lanes.h"
#include "core/world/Model.h"

#include <algorithm>
#include <cmath>

namespace ps::animation {
namespace {

/// Frames are close together, so the straight way between two turns is as good as the arc.
inline Frame between(const Frame& from, const Frame& to, float share) {
    const float sign = glm::dot(from.orientation, to.orientation) < 0 ? -1 : 1;
    return {glm::mix(from.origin, to.origin, share),
            glm::normalize(from.orientation * (1 - share) + to.orientation * (share * sign))};
}

/// As between() for each, but with a frame's numbers side by side: nearly every part in every picture comes here.
void allBetween(std::span<const Frame> from, std::span<const Frame> to, float share, std::span<Frame> frames) {
    for (std::size_t part = 0; part < frames.size(); ++part) {
        const Lanes first = lanesOf(from[part].orientation);
        const Lanes second = lanesOf(to[part].orientation);
        const Lanes sum = first * (1 - share) + second * std::copysign(share, sumOf(first * second));
        const float square = sumOf(sum * sum);
        frames[part].origin = toVec3(lanesOf(from[part].origin) * (1 - share) + lanesOf(to[part].origin) * share);
        frames[part].orientation = toQuat(square > 0 ? sum / std::sqrt(square) : Lanes{0, 0, 0, 1});
    }
}

/// Those of the frame that is left after `count` others. The game never leaves a clip's last frame, and so fires none
/// of its hooks. Ethereal does fire there: the demo's doors are solid again by it, in recordings too.
void fireHooks(const Clip& clip, int count, Progress& progress, FiredHooks* fired = nullptr) {
    const bool last = count + 1 == clip.length();
    const auto direction = clip.rate < 0 ? dat::HookDirection::Backward : dat::HookDirection::Forward;
    for (const dat::Hook& hook : clip.animation->frames[clip.frameAfter(count)].hooks) {
        if ((hook.direction != dat::HookDirection::Both && hook.direction != direction) ||
            (last && hook.kind != dat::HookKind::Ethereal)) {
            continue;
        }
        const auto* const setting = std::get_if<dat::SwitchHook>(&hook.detail);
        if (hook.kind == dat::HookKind::Ethereal && setting != nullptr) {
            progress.ethereal = setting->on;
        }
        if (const auto* const spin = std::get_if<dat::SpinHook>(&hook.detail)) {
            progress.omega = spin->omega;
        }
        progress.struck = progress.struck || hook.kind == dat::HookKind::Attack;
        progress.hooked = true;
        if (fired != nullptr) {
            fired->push_back(&hook);
        }
    }
}

void addRootMotion(const Clip& clip, int frame, float share, Frame& motion) {
    if (static_cast<std::size_t>(frame) >= clip.animation->rootMotion.size()) {
        return;
    }
    Frame step = between({}, clip.animation->rootMotion[frame], share);
    if (clip.rate < 0) {
        const Quat& turn = step.orientation;
        step = {step.toLocal(Vec3(0)), Quat(turn.w, -turn.x, -turn.y, -turn.z)};
    }
    motion = motion.toParent(step);
}

/// The pose that the one at the cursor leads to. The last before the loop is held, and faded out of.
const dat::Pose& followingPose(const Cursor& cursor) {
    const Playlist& list = *cursor.playlist;
    const Clip& clip = list.clips[cursor.clip];
    if (cursor.frame + 1 < clip.length()) {
        return clip.animation->frames[clip.frameAfter(cursor.frame + 1)];
    }
    if (cursor.clip + 1 == list.loopStart) {
        return clip.animation->frames[clip.frameAfter(cursor.frame)];
    }
    const Clip& next = list.clips[cursor.clip + 1 < list.clips.size() ? cursor.clip + 1 : list.loopStart];
    return next.animation->frames[next.frameAfter(0)];
}

} // namespace

void Playlist::add(const MotionLibrary& library, const dat::AnimationClip& clip, float speed, bool dispensable) {
    constexpr float fastest = 1000;
    std::shared_ptr<const dat::Animation> animation = library.animation(clip.animation);
    const float rate = clip.frameRate * speed;
    if (!animation || animation->frames.empty() || !std::isfinite(rate)) {
        return;
    }
    const int last = static_cast<int>(animation->frames.size()) - 1;
    const int low = std::clamp(clip.lowFrame, 0, last);
    const int high = clip.highFrame < 0 ? last : std::clamp(clip.highFrame, low, last);
    clips.push_back({std::move(animation), low, high, std::clamp(rate, -fastest, fastest), dispensable});
}

bool Cursor::inLoop() const {
    return !playlist || clip >= playlist->loopStart;
}

float play(Cursor& cursor, float seconds, Progress& progress, FiredHooks* fired) {
    // Without it a clip of 30 frames a second would now and then take two ticks over a frame.
    constexpr float rounding = 1e-4F;
    if (!cursor.playlist) {
        return 0;
    }
    const Playlist& list = *cursor.playlist;
    while (seconds > 0 && cursor.clip < list.clips.size() && list.clips[cursor.clip].rate != 0) {
        const Clip& clip = list.clips[cursor.clip];
        const int frame = clip.frameAfter(cursor.frame);
        const float wanted = seconds * std::abs(clip.rate);
        const float share = std::min(wanted, 1 - cursor.phase);
        addRootMotion(clip, frame, share, progress.rootMotion);
        seconds = wanted - share < rounding ? 0 : seconds - share / std::abs(clip.rate);
        cursor.phase += share;
        if (cursor.phase < 1 - rounding) {
            break;
        }
        fireHooks(clip, cursor.frame, progress, fired);
        cursor.phase = 0;
        if (++cursor.frame < clip.length()) {
            continue;
        }
        cursor.frame = 0;
        if (++cursor.clip == list.loopStart) {
            return seconds;
        }
        cursor.clip = cursor.clip < list.clips.size() ? cursor.clip : list.loopStart;
    }
    return 0;
}

void foresee(const Cursor& cursor, Progress& progress) {
    for (Cursor at = cursor; !at.inLoop(); ++at.clip, at.frame = 0) {
        const Clip& clip = at.playlist->clips[at.clip];
        for (int count = at.frame; count < clip.length(); ++count) {
            fireHooks(clip, count, progress);
        }
    }
}

void blendPose(const Cursor& cursor, const world::Model& model, float weight, std::vector<Frame>& frames) {
    std::span<const Frame> shown;
    std::span<const Frame> following;
    if (cursor.playlist && cursor.clip < cursor.playlist->clips.size()) {
        const Clip& clip = cursor.playlist->clips[cursor.clip];
        shown = clip.animation->frames[clip.frameAfter(cursor.frame)].parts;
        following = followingPose(cursor).parts;
    }
    const std::size_t plain =
        cursor.phase > 0 && weight >= 1 ? std::min({shown.size(), following.size(), frames.size()}) : 0;
    allBetween(shown, following, cursor.phase, std::span(frames).first(plain));
    for (std::size_t part = plain; part < frames.size(); ++part) {
        Frame frame = part < shown.size() ? shown[part] : model.parts[part].frame;
        if (part < following.size() && cursor.phase > 0) {
            frame = between(frame, following[part], cursor.phase);
        }
        frames[part] = weight < 1 ? between(frames[part], frame, weight) : frame;
    }
}

} // namespace ps::animation
