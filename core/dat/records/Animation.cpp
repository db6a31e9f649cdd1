#include "core/dat/records/Animation.h"

#include "core/dat/records/Encodings.h"

namespace ps::dat {

void layout(Archive& io, Pose& pose, std::size_t partCount) {
    io.items("parts", pose.parts, partCount);
    io.list<std::uint32_t>("hooks", pose.hooks);
}

void layout(Archive& io, Animation& animation) {
    io.field("id", animation.id);
    animation.flags |= flagIf(!animation.rootMotion.empty(), Animation::HasRootMotion);
    io.hex("flags", animation.flags);
    if (!animation.frames.empty()) {
        animation.partCount = static_cast<std::uint32_t>(animation.frames.front().parts.size());
    }
    io.field("partCount", animation.partCount);
    const std::size_t frameCount = io.count<std::uint32_t>(animation.frames.size());
    io.items("rootMotion", animation.rootMotion, (animation.flags & Animation::HasRootMotion) != 0 ? frameCount : 0);
    io.items("frames", animation.frames, frameCount,
             [&](Pose& pose) { io.group({}, [&] { layout(io, pose, animation.partCount); }); });
}

void layout(Archive& io, AnimationClip& clip) {
    io.field("animation", clip.animation);
    io.field("lowFrame", clip.lowFrame);
    io.field("highFrame", clip.highFrame);
    io.field("frameRate", clip.frameRate);
}

void layout(Archive& io, Motion& motion) {
    io.hex("id", motion.id);
    const std::size_t clipCount = io.count<std::uint8_t>(motion.clips.size());
    io.hex("traits", motion.traits);
    motion.flags |= flagIf(motion.velocity != Vec3(0), Motion::HasVelocity);
    motion.flags |= flagIf(motion.omega != Vec3(0), Motion::HasOmega);
    io.hex("flags", motion.flags);
    io.align();
    io.items("clips", motion.clips, clipCount);
    optionalField(io, "velocity", (motion.flags & Motion::HasVelocity) != 0, motion.velocity);
    optionalField(io, "omega", (motion.flags & Motion::HasOmega) != 0, motion.omega);
}

void layout(Archive& io, MotionLinks& links) {
    io.hex("id", links.id);
    io.list<std::uint32_t>("targets", links.targets);
}

void layout(Archive& io, StyleDefault& style) {
    io.hex("id", style.id);
    io.hex("motion", style.motion);
}

void layout(Archive& io, MotionTable& table) {
    io.field("id", table.id);
    io.hex("defaultStyle", table.defaultStyle);
    io.list<std::uint32_t>("styleDefaults", table.styleDefaults);
    io.list<std::uint32_t>("cycles", table.cycles);
    io.list<std::uint32_t>("modifiers", table.modifiers);
    io.list<std::uint32_t>("links", table.links);
}

} // namespace ps::dat
