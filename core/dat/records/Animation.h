#pragma once

#include "core/dat/records/Hooks.h"

namespace ps::dat {

/// Where every part is, each relative to the object and not to its parent part.
struct Pose {
    std::vector<Frame> parts;
    std::vector<Hook> hooks;
};

struct Animation {
    static constexpr RecordType type = RecordType::Animation;
    enum Flags : std::uint32_t { HasRootMotion = 1 };

    DataId id;
    std::uint32_t flags = 0;
    std::uint32_t partCount = 0;
    std::vector<Frame> rootMotion; ///< How the object moves in each frame; or empty.
    std::vector<Pose> frames;
};

/// A run of an animation's frames.
struct AnimationClip {
    DataId animation;
    std::int32_t lowFrame = 0;
    std::int32_t highFrame = -1; ///< -1 for the last.
    float frameRate = 30;        ///< Negative plays backwards.
};

struct Motion {
    enum Flags : std::uint8_t { HasVelocity = 1, HasOmega = 2 };

    std::uint32_t id = 0;    ///< Its key; see MotionTable.
    std::uint8_t traits = 0; ///< 1: clears the modifiers; 2: only entered from the style's default.
    std::uint8_t flags = 0;
    std::vector<AnimationClip> clips;
    Vec3 velocity{0};
    Vec3 omega{0};
};

/// The ways out of one cycle.
struct MotionLinks {
    std::uint32_t id = 0;        ///< MotionTable::key() of the style and the motion that is left.
    std::vector<Motion> targets; ///< Each id is the whole command that is entered.
};

struct StyleDefault {
    std::uint32_t id = 0; ///< The style, such as 0x8000003D.
    std::uint32_t motion = 0;
};

struct MotionTable {
    static constexpr RecordType type = RecordType::MotionTable;
    static constexpr std::uint32_t key(std::uint32_t style, std::uint32_t motion) {
        return style << 16 | (motion & 0xFFFFFF);
    }

    DataId id;
    std::uint32_t defaultStyle = 0;
    std::vector<StyleDefault> styleDefaults;
    std::vector<Motion> cycles;    ///< By key().
    std::vector<Motion> modifiers; ///< By key(), with style 0 for those of any style.
    std::vector<MotionLinks> links;
};

void layout(Archive& io, Pose& pose, std::size_t partCount);
void layout(Archive& io, Animation& animation);
void layout(Archive& io, MotionTable& table);

} // namespace ps::dat
